package app.wobble.ui.canvas;

import app.wobble.editor.Notifier;
import javafx.animation.PauseTransition;
import javafx.util.Duration;
import org.controlsfx.control.NotificationPane;

/** Slides a message over the top of the canvas, and away again when there has been time to read it. */
public final class Notices extends NotificationPane implements Notifier {
    private static final String SUCCESS = "good-news";

    private final PauseTransition readingTime = new PauseTransition(Duration.seconds(8));

    @Override
    public void warn(String message) {
        getStyleClass().remove(SUCCESS);
        post(message);
    }

    @Override
    public void confirm(String message) {
        if (!getStyleClass().contains(SUCCESS)) {
            getStyleClass().add(SUCCESS);
        }
        post(message);
    }

    private void post(String message) {
        setText(message);
        show();
        readingTime.setOnFinished(event -> hide());
        readingTime.playFromStart();
    }
}
