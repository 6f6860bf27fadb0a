package app.wobble.ui.timeline;

import app.wobble.editor.Editor;
import app.wobble.render.Layer;
import app.wobble.ui.Workbench;
import app.wobble.ui.canvas.LayerSwitches;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The bar over the canvas: play, speed and time, and what is shown. */
public final class TransportController {
    public static final List<Double> SPEEDS = List.of(0.1, 0.25, 0.5, 1.0, 2.0, 4.0);

    private final Workbench bench;
    private final Editor editor;

    @FXML
    private FontIcon playIcon;

    @FXML
    private ChoiceBox<String> speed;

    @FXML
    private Label clock;

    @FXML
    private HBox layers;

    TransportController(Workbench bench) {
        this.bench = bench;
        editor = bench.editor;
    }

    private static String title(double speed) {
        return BigDecimal.valueOf(speed).stripTrailingZeros() + "×";
    }

    @FXML
    void initialize() {
        SPEEDS.forEach(each -> speed.getItems().add(title(each)));
        speed.getSelectionModel().select(SPEEDS.indexOf(1.0));
        speed.setOnAction(
                event -> editor.setSpeed(SPEEDS.get(speed.getSelectionModel().getSelectedIndex())));
        Stream.of(Layer.PARTICLES, Layer.SPRINGS, Layer.HULL)
                .map(layer -> LayerSwitches.button(layer, bench))
                .forEach(layers.getChildren()::add);
        bench.onRefresh(this::refresh);
        bench.onPaint(this::showTime);
    }

    @FXML
    void reset() {
        bench.run(editor::reset);
    }

    @FXML
    void playOrPause() {
        bench.playOrPause();
    }

    @FXML
    void step() {
        bench.run(editor::stepOnce);
    }

    @FXML
    void stepBack() {
        bench.run(editor::stepBack);
    }

    /** On two lines, which fit the narrowest window. */
    private void showTime() {
        String time = String.format(Locale.ROOT, "%.2f s", editor.frame().time());
        clock.setText(
                editor.playback().playing()
                        ? time
                        : time + "\nframe " + editor.frame().number());
    }

    private void refresh() {
        speed.getSelectionModel().select(SPEEDS.indexOf(editor.playback().speed()));
        playIcon.setIconCode(editor.playback().playing() ? MaterialDesignP.PAUSE : MaterialDesignP.PLAY);
    }
}
