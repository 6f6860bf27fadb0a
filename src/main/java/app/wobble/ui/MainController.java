package app.wobble.ui;

import app.wobble.editor.Document;
import app.wobble.playback.Playback;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.Locale;
import java.util.Objects;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import org.controlsfx.control.NotificationPane;
import org.jspecify.annotations.Nullable;

/** The window's body: connects its parts, and keeps the banner and the status bar up to date. */
final class MainController {
    private static final Duration NOTICE_TIME = Duration.seconds(8);

    private final Workbench bench;
    private @Nullable Document announced;

    @FXML
    private ToolPalette palette;

    @FXML
    private SceneView canvas;

    @FXML
    private NotificationPane notices;

    @FXML
    private HBox banner;

    @FXML
    private Label bannerText;

    @FXML
    private Label toolName;

    @FXML
    private Label hint;

    @FXML
    private Label figures;

    MainController(Workbench bench) {
        this.bench = bench;
    }

    @FXML
    void initialize() {
        palette.connect(bench);
        canvas.connect(bench);
        bench.setCanvas(canvas);
        PauseTransition fade = new PauseTransition(NOTICE_TIME);
        fade.setOnFinished(event -> notices.hide());
        bench.onNotice(message -> {
            hideBanner();
            notices.setText(message);
            notices.show();
            fade.playFromStart();
        });
        bench.editor.beforeOpen(notices::hide);
        bench.onRefresh(this::refresh);
        bench.onPaint(() -> figures.setText(figures()));
        Platform.runLater(canvas::requestFocus);
    }

    @FXML
    void hideBanner() {
        banner.setVisible(false);
    }

    private void refresh() {
        toolName.setText(bench.toolbox.kind().title());
        hint.setText(bench.toolbox.kind().hint());
        Document document = bench.editor.document();
        if (document != announced) {
            announced = document;
            String description = Objects.requireNonNullElse(document.scene().description(), "")
                    .strip()
                    .lines()
                    .findFirst()
                    .orElse("");
            bannerText.setText(description.length() > 300 ? description.substring(0, 300) + "…" : description);
            banner.setVisible(!description.isEmpty());
        } else if (document.undoName().isPresent()) {
            hideBanner();
        }
    }

    private String figures() {
        Playback playback = bench.editor.playback();
        Frame frame = playback.latest();
        long particles =
                frame.bodies().stream().mapToLong(BodyFrame::particleCount).sum();
        long springs = frame.intactLinks().size()
                + frame.bodies().stream()
                        .mapToLong(body -> (body.topology().springs().length
                                        + body.topology().sticks().length)
                                / 2)
                        .sum();
        String counts = counted(particles, "particle") + " · " + counted(springs, "spring");
        return playback.playing() && playback.realSpeed() < 0.9 * playback.speed()
                ? String.format(Locale.ROOT, "Running at %.2f× · %s", playback.realSpeed(), counts)
                : counts;
    }

    private static String counted(long count, String thing) {
        return String.format(Locale.ROOT, "%,d %s%s", count, thing, count == 1 ? "" : "s");
    }
}
