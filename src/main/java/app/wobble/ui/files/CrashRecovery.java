package app.wobble.ui.files;

import app.wobble.editor.Document;
import app.wobble.editor.Editor;
import app.wobble.io.SceneFileException;
import app.wobble.scene.Scene;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import javafx.application.Platform;

/** Has a copy kept of a window's unsaved work, and offers the copies that a crash has left behind. */
public final class CrashRecovery {
    private final Editor editor;
    private final FileActions files;
    private final Dialogs dialogs;
    private final Path store;
    private final Supplier<CrashRecovery> newWindow;
    private final Autosave autosave;
    private boolean closed;

    /** {@code newWindow} opens a window for work that cannot take the place of what is in this one. */
    public CrashRecovery(
            Editor editor, FileActions files, Dialogs dialogs, Path dataFolder, Supplier<CrashRecovery> newWindow) {
        this.editor = editor;
        this.files = files;
        this.dialogs = dialogs;
        this.newWindow = newWindow;
        store = dataFolder.resolve("recovery");
        autosave = new Autosave(store, message -> Platform.runLater(() -> editor.notice(message)));
        editor.onChange(this::follow);
    }

    /** Asks about each copy that no window holds, the newest first. Runs {@code ifNone} if there is none. */
    public void offer(Runnable ifNone) {
        offerNext(new HashSet<>(), ifNone);
    }

    /** The user has saved the work or let it go, and the window is about to close. */
    public void discard() {
        closed = true;
        autosave.drop();
    }

    /** The window has gone. Work that the user was not asked about stays, to be offered. */
    public void close() {
        closed = true;
        autosave.close();
    }

    private void follow() {
        if (closed) {
            return;
        }
        Document document = editor.document();
        if (document.dirty()) {
            autosave.keep(files.origin(), document.scene());
        } else {
            autosave.drop();
        }
    }

    private void offerNext(Set<Path> offered, Runnable ifNone) {
        files.onDisk(
                "Unsaved work could not be looked for",
                () -> RecoveryCopy.claimAbandoned(store, offered),
                found -> found.ifPresentOrElse(
                        copy -> {
                            offered.add(copy.folder());
                            ask(copy, () -> offerNext(offered, () -> {}));
                        },
                        ifNone));
    }

    private void ask(RecoveryCopy copy, Runnable next) {
        if (closed) {
            copy.release();
            return;
        }
        switch (dialogs.askToRecover(copy.origin().name(), copy.origin().file(), copy.writtenAt())) {
            case RECOVER ->
                files.onDisk(
                        "The work could not be recovered",
                        () -> readOrRelease(copy),
                        scene -> (hasRoomFor(copy) ? this : newWindow.get()).show(scene, copy));
            case DISCARD -> copy.delete();
            case LATER -> copy.release();
        }
        next.run();
    }

    private static Scene readOrRelease(RecoveryCopy copy) throws SceneFileException {
        try {
            return copy.read();
        } catch (SceneFileException damaged) {
            copy.release();
            throw damaged;
        }
    }

    private boolean hasRoomFor(RecoveryCopy copy) {
        Document document = editor.document();
        return !closed
                && !document.dirty()
                && document.file().stream()
                        .allMatch(file -> file.equals(copy.origin().file()));
    }

    private void show(Scene scene, RecoveryCopy copy) {
        files.showUnsaved(scene, copy.origin());
        autosave.adopt(copy);
        editor.confirm("Recovered “" + copy.origin().name() + "”. It is not saved yet.");
    }
}
