package app.wobble.ui.files;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The questions that the window asks. */
public interface Dialogs {
    enum Answer {
        SAVE,
        DISCARD,
        CANCEL
    }

    /** Starts in the folder of {@code near}, if that is given. */
    Optional<Path> chooseFileToOpen(@Nullable Path near);

    Optional<Path> chooseFileToSave(@Nullable Path near, String suggestedName);

    Answer askToSave(String documentName);

    void showError(String heading, String message);

    void showWarning(String heading, String message);
}
