package app.wobble.ui.shell;

import app.wobble.playback.Playback;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import app.wobble.ui.Workbench;
import java.util.Locale;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** The status bar: what the tool does, the real speed of a run that lags, and the size of the scene. */
final class StatusController {
    /** A run lags below this share of the speed that was asked for. */
    private static final double LAGGING = 0.9;

    private final Workbench bench;

    @FXML
    private HBox statusBar;

    @FXML
    private Label toolName;

    @FXML
    private Label hint;

    @FXML
    private Label pace;

    @FXML
    private Label counts;

    StatusController(Workbench bench) {
        this.bench = bench;
    }

    @FXML
    void initialize() {
        bench.onRefresh(() -> {
            boolean playing = bench.editor.playMode().isOn();
            toolName.setText(playing ? "Play mode" : bench.toolbox.kind().title());
            hint.setText(
                    playing
                            ? "The keys belong to the scene. Drag a body to throw it. Esc ends."
                            : bench.toolbox.kind().hint());
        });
        bench.onPaint(this::showFigures);
    }

    /** In a narrow window the counts give way, so that the hint stays whole. */
    private void showFigures() {
        Playback playback = bench.editor.playback();
        boolean lags = playback.playing() && playback.realSpeed() < LAGGING * playback.speed();
        pace.setText(lags ? String.format(Locale.ROOT, "Running at %.2f×", playback.realSpeed()) : "");
        counts.setText(countsOf(playback.latest()));
        double needed = statusBar.getChildren().stream()
                .mapToDouble(label -> label.prefWidth(-1) + statusBar.getSpacing())
                .sum();
        counts.setVisible(
                needed + statusBar.getInsets().getLeft() + statusBar.getInsets().getRight() <= statusBar.getWidth());
    }

    private static String countsOf(Frame frame) {
        long particles =
                frame.presentBodies().mapToLong(BodyFrame::particleCount).sum();
        long ends = frame.presentBodies()
                .mapToLong(body ->
                        body.topology().springs().length + body.topology().sticks().length)
                .sum();
        return counted(particles, "particle") + " · "
                + counted(frame.intactLinks().size() + ends / 2, "spring");
    }

    private static String counted(long count, String thing) {
        return String.format(Locale.ROOT, "%,d %s%s", count, thing, count == 1 ? "" : "s");
    }
}
