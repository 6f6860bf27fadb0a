package app.wobble.ui.exports;

import app.wobble.export.Clip;
import app.wobble.export.Export;
import app.wobble.render.surface.RasterSurface;
import app.wobble.scene.frame.Frame;
import java.util.Locale;
import javafx.animation.AnimationTimer;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows any frame of an export as it will come out, or plays them all. */
final class Preview {
    /** Pixels: more than the preview has room for. */
    private static final int LONGEST_SIDE = 1280;

    private record Subject(Export export, Footage footage, boolean fresh) {}

    final VBox node = new VBox();

    private final ImageView view = new ImageView();
    private final Label failure = new Label();
    private final Slider position = new Slider();
    private final Label clock = new Label();
    private final FontIcon playIcon = new FontIcon("mdi2p-play");
    private final ToggleButton play = new ToggleButton("", playIcon);
    private final HBox transport = new HBox(play, position, clock);
    private final PreviewPainter painter = new PreviewPainter(this::display, this::fail);
    private final Player player = new Player();
    private @Nullable Subject subject;

    Preview() {
        view.setId("export-preview");
        view.setAccessibleText("Preview");
        view.setPreserveRatio(true);
        StackPane paper = new StackPane(view);
        paper.getStyleClass().add("paper");
        paper.setSnapToPixel(false);
        paper.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
        failure.getStyleClass().add("failure");
        failure.setVisible(false);
        StackPane stage = new StackPane(paper, failure);
        stage.setMinSize(0, 0);
        stage.setPrefSize(0, 0);
        view.fitWidthProperty().bind(Bindings.max(1, stage.widthProperty().subtract(4)));
        view.fitHeightProperty().bind(Bindings.max(1, stage.heightProperty().subtract(4)));
        VBox.setVgrow(stage, Priority.ALWAYS);

        play.setId("export-play");
        play.setAccessibleText("Play the preview");
        play.getStyleClass().add("button-icon");
        play.selectedProperty().addListener((property, before, playing) -> setPlaying(playing));
        position.setId("export-position");
        position.setAccessibleText("Frame to preview");
        position.setBlockIncrement(1);
        position.valueProperty().addListener((property, before, now) -> {
            if (before.intValue() != now.intValue()) {
                repaint();
            }
        });
        HBox.setHgrow(position, Priority.ALWAYS);
        clock.getStyleClass().add("time");
        transport.getStyleClass().add("row");
        node.getStyleClass().add("preview");
        node.getChildren().addAll(stage, transport);
    }

    void show(Export export, Footage footage, boolean fresh) {
        subject = new Subject(export, footage, fresh);
        position.setMax(export.clip().count() - 1);
        transport.setVisible(export.clip().count() > 1);
        node.setDisable(false);
        repaint();
    }

    /** Leaves the last picture, dimmed. */
    void stop() {
        subject = null;
        play.setSelected(false);
        painter.rest();
        node.setDisable(true);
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
            Clip clip = subject.export().clip();
            double time = clip.from() + Math.floor(position.getValue()) / clip.fps();
            clock.setText(String.format(Locale.ROOT, "%.2f s", time));
            painter.paint(new PreviewPainter.Wish(
                    subject.footage(),
                    subject.fresh(),
                    (int) Math.round(time * Frame.PER_SECOND),
                    subject.export().picture().reducedTo(LONGEST_SIDE, LONGEST_SIDE)));
        }
    }

    private void display(RasterSurface surface) {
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
                double next =
                        position.getValue() + seconds * subject.export().clip().fps();
                position.setValue(position.getValue() >= position.getMax() ? 0 : next);
            }
        }
    }
}
