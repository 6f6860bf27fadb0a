package app.wobble.ui.files;

import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The questions that the window asks. */
public interface Dialogs {
    enum Answer {
        SAVE,
        DISCARD,
        CANCEL
    }

    enum Clash {
        OVERWRITE,
        SAVE_AS,
        CANCEL
    }

    enum Leftover {
        RECOVER,
        DISCARD,
        LATER
    }

    /** The same dialogs, over another window. */
    Dialogs over(Stage window);

    /** Starts in the folder of {@code near}, if that is given. */
    Optional<Path> chooseFileToOpen(@Nullable Path near);

    Optional<Path> chooseFileToImport(@Nullable Path near);

    Optional<Path> chooseFileToSave(@Nullable Path near, String suggestedName);

    Answer askToSave(String documentName);

    /** Asks what to do with a file that has changed on disk since it was opened or saved. */
    Clash askToOverwrite(Path file);

    Leftover askToRecover(String documentName, @Nullable Path file, Instant copiedAt);

    /** Tells of a fault in Wobble itself, and returns whether the user wants to save the scene now. */
    boolean showFault(String summary, String details);

    void showError(String heading, String message);

    void showWarning(String heading, String message);
}
