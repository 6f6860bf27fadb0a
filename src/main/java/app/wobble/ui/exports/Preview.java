package app.wobble.ui.exports;

import app.wobble.export.Export;
import app.wobble.render.surface.RasterSurface;
import java.util.Locale;
import javafx.animation.AnimationTimer;
import javafx.beans.binding.Bindings;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows any frame of an export as it will come out, or plays them all. */
final class Preview {

    private final PreviewPainter painter = new PreviewPainter(this::display, this::fail);
    private final Player player = new Player();

    @FXML
    private VBox all;

    @FXML
    private StackPane stage;

    @FXML
    private ImageView view;

    @FXML
    private Label failure;

    @FXML
    private HBox transport;

    @FXML
    private ToggleButton play;

    @FXML
    private FontIcon playIcon;

    @FXML
    private Slider position;

    @FXML
    private Label clock;

    private PreviewPainter.@Nullable Subject subject;

    @FXML
    void initialize() {
        view.fitWidthProperty().bind(Bindings.max(1, stage.widthProperty().subtract(4)));
        view.fitHeightProperty().bind(Bindings.max(1, stage.heightProperty().subtract(4)));
        play.selectedProperty().addListener((property, before, playing) -> setPlaying(playing));
        position.valueProperty().addListener((property, before, now) -> {
            if (before.intValue() != now.intValue()) {
                repaint();
            }
        });
    }

    void show(Export export, Footage footage, boolean fresh) {
        subject = new PreviewPainter.Subject(export, footage, fresh);
        position.setMax(export.count() - 1);
        transport.setVisible(export.count() > 1);
        all.setDisable(false);
        repaint();
    }

    /** Leaves the last picture, dimmed. */
    void stop() {
        subject = null;
        play.setSelected(false);
        painter.rest();
        all.setDisable(true);
    }

    private void setPlaying(boolean playing) {
        playIcon.setIconLiteral(playing ? "mdi2p-pause" : "mdi2p-play");
        player.lastTick = System.nanoTime();
        if (playing) {
            player.start();
        } else {
            player.stop();
        }
    }

    private void repaint() {
        if (subject != null) {
            painter.paint(new PreviewPainter.Wish(subject, (int) position.getValue()));
        }
    }

    private void display(PreviewPainter.Painted painted) {
        position.setMax(painted.count() - 1);
        clock.setText(String.format(Locale.ROOT, "%.2f s", painted.time()));
        RasterSurface surface = painted.surface();
        int width = surface.width();
        WritableImage image = new WritableImage(width, surface.height());
        image.getPixelWriter()
                .setPixels(
                        0, 0, width, surface.height(), PixelFormat.getIntArgbPreInstance(), surface.data(), 0, width);
        view.setImage(image);
        failure.setVisible(false);
    }

    private void fail(String message) {
        play.setSelected(false);
        failure.setText(message);
        failure.setVisible(true);
    }

    /** It waits for each picture, and slows down rather than leap where the scene is heavy. */
    private final class Player extends AnimationTimer {
        private static final double LONGEST_STEP = 0.1;

        private long lastTick;

        @Override
        public void handle(long pulse) {
            if (subject != null && !painter.busy() && !position.isPressed()) {
                long now = System.nanoTime();
                double seconds = Math.min(LONGEST_STEP, (now - lastTick) / 1e9);
                lastTick = now;
                double next = position.getValue() + seconds * subject.export().fps();
                position.setValue(position.getValue() >= position.getMax() ? 0 : next);
            }
        }
    }
}
