package app.wobble.ui.files;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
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

    Optional<Path> choosePicture(@Nullable Path near);

    Optional<Path> chooseFileToSave(@Nullable Path near, String suggestedName);

    Answer askToSave(String documentName);

    /** Starts in the folder of {@code suggested}, if it has one, and with its name. The kind names its ending. */
    Optional<Path> chooseFileToExport(Path suggested, String kind);

    boolean askToReplace(List<Path> files);

    /** Asks what to do with a file that has changed on disk since it was opened or saved. */
    Clash askToOverwrite(Path file);

    Leftover askToRecover(String documentName, @Nullable Path file, Instant copiedAt);

    /** Tells of a fault in Wobble itself, and returns whether the user wants to save the scene now. */
    boolean showFault(String summary, String details);

    void showError(String heading, String message);

    void showWarning(String heading, String message);
}
