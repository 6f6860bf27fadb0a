package app.wobble.ui;

import app.wobble.ui.files.Dialogs;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import javafx.application.Platform;

/** Tells the user of a fault, once for each kind, since one in drawing would come back on every frame. */
final class UnexpectedErrors implements Thread.UncaughtExceptionHandler {
    private final Dialogs dialogs;
    private final Set<Class<?>> reported = new HashSet<>();

    UnexpectedErrors(Dialogs dialogs) {
        this.dialogs = dialogs;
    }

    @Override
    public void uncaughtException(Thread thread, Throwable fault) {
        if (reported.add(fault.getClass())) {
            String place = Arrays.stream(fault.getStackTrace())
                    .findFirst()
                    .map(frame -> "\nin " + frame)
                    .orElse("");
            Platform.runLater(() -> dialogs.showError(
                    "Something went wrong in Wobble",
                    "Your scene is still open and can be saved.\n\n" + fault + place));
        }
    }
}
