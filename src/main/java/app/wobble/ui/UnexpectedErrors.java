package app.wobble.ui;

import app.wobble.ui.files.Dialogs;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.application.Platform;

/** Stops the runs after a fault on any thread, tells the user, and offers to save. */
final class UnexpectedErrors implements Thread.UncaughtExceptionHandler {
    private final Dialogs dialogs;

    /** A fault in drawing comes back on every frame, so each gets one dialog and after that a notice. */
    private final Set<String> reported = new HashSet<>();

    /** @param dialogs for a fault that comes before any window has its controls */
    UnexpectedErrors(Dialogs dialogs) {
        this.dialogs = dialogs;
    }

    @Override
    public void uncaughtException(Thread thread, Throwable fault) {
        Platform.runLater(() -> report(fault));
    }

    private void report(Throwable fault) {
        Throwable cause = rootOf(fault);
        String summary = cause instanceof OutOfMemoryError ? "Wobble ran out of memory." : summaryOf(cause);
        List<MainWindow> windows = MainWindow.all();
        // A run that fails at each pulse would keep JavaFX from drawing anything, the dialog included.
        windows.forEach(window -> window.editor().playback().pause());
        if (!reported.add(
                cause.getClass() + " " + Arrays.stream(cause.getStackTrace()).findFirst())) {
            windows.forEach(window -> window.editor().notice("That went wrong again: " + summary));
        } else if (windows.isEmpty()) {
            dialogs.showError("Wobble could not start", summary);
        } else {
            StringWriter details = new StringWriter();
            fault.printStackTrace(new PrintWriter(details));
            windows.get(0).reportFault(summary, details.toString());
        }
    }

    private static Throwable rootOf(Throwable fault) {
        return fault.getCause() == null ? fault : rootOf(fault.getCause());
    }

    private static String summaryOf(Throwable cause) {
        String message = cause.getMessage();
        return message == null || message.isBlank()
                ? cause.getClass().getSimpleName()
                : message.lines().findFirst().orElseThrow();
    }
}
