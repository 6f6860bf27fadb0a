package app.wobble.ui.files;

import app.wobble.io.SceneFileException;
import app.wobble.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Keeps one window's recovery copy for as long as it has unsaved changes. It needs nothing of the UI thread. */
final class Autosave {
    private record Unsaved(Origin origin, Scene scene) {}

    private final Path store;
    private final Consumer<String> onFailure;
    private final Postponed updating = new Postponed("Recovery copy", this::update);
    private volatile @Nullable Unsaved unsaved;

    /** These two belong to the thread that updates the copy. */
    private @Nullable RecoveryCopy copy;

    private boolean failing;

    /** Tells {@code onFailure}, on any thread, when copies begin to fail. */
    Autosave(Path store, Consumer<String> onFailure) {
        this.store = store;
        this.onFailure = onFailure;
    }

    // By identity: this is called at every move of the pointer, and an edit always makes a new scene.
    @SuppressWarnings("ReferenceEquality")
    void keep(Origin origin, Scene scene) {
        Unsaved before = unsaved;
        if (before == null || before.scene != scene || !before.origin.equals(origin)) {
            unsaved = new Unsaved(origin, scene);
            updating.request();
        }
    }

    /** There is nothing to lose any more. */
    void drop() {
        if (unsaved != null) {
            unsaved = null;
            updating.request();
        }
    }

    /** Carries on with a copy that has been recovered, so that the work is on the disk at every moment. */
    void adopt(RecoveryCopy recovered) {
        updating.between(() -> replaceCopy(recovered));
        updating.request();
    }

    /** Brings the copy up to date, and leaves it to be offered unless it was dropped. */
    void close() {
        updating.flush();
        updating.between(() -> {
            if (copy != null) {
                copy.release();
                copy = null;
            }
        });
        updating.flush();
    }

    private void update() {
        Unsaved latest = unsaved;
        try {
            if (latest == null) {
                replaceCopy(null);
            } else if (copy != null && copy.origin().equals(latest.origin) && Files.isDirectory(copy.folder())) {
                copy.write(latest.scene);
            } else {
                replaceCopy(RecoveryCopy.create(store, latest.origin, latest.scene));
            }
            failing = false;
        } catch (IOException | RuntimeException | OutOfMemoryError failure) {
            if (!failing) {
                onFailure.accept("No recovery copy can be kept, so save often. "
                        + (failure instanceof SceneFileException
                                ? failure.getMessage()
                                : "Cannot write in " + store + "."));
            }
            failing = true;
        }
    }

    private void replaceCopy(@Nullable RecoveryCopy next) {
        if (copy != null) {
            copy.delete();
        }
        copy = next;
    }
}
