package app.wobble.ui.canvas;

import javafx.animation.PauseTransition;
import javafx.util.Duration;
import org.controlsfx.control.NotificationPane;

/** Slides a message over the top of the canvas, and away again when there has been time to read it. */
public final class Notices extends NotificationPane {
    private final PauseTransition readingTime = new PauseTransition(Duration.seconds(8));

    public void post(String message) {
        setText(message);
        show();
        readingTime.setOnFinished(event -> hide());
        readingTime.playFromStart();
    }
}
