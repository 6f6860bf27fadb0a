package app.wobble.ui.files;

import app.wobble.editor.Commands;
import app.wobble.editor.Document;
import app.wobble.editor.Editor;
import app.wobble.io.LoadedScene;
import app.wobble.io.SceneFileException;
import app.wobble.io.SceneFiles;
import app.wobble.scene.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** New, Open, Save and closing. Files are read and written off the UI thread, one after the other. */
public final class FileActions {
    private static final int MOST_WARNINGS = 8;

    private final Editor editor;
    private final Dialogs dialogs;
    private final RecentFiles recent;

    /** Its thread ends when idle, but is no daemon: the program does not quit in the middle of a save. */
    private final Executor disk = new ThreadPoolExecutor(0, 1, 100, TimeUnit.MILLISECONDS, new LinkedBlockingQueue<>());

    public FileActions(Editor editor, Dialogs dialogs, RecentFiles recent) {
        this.editor = editor;
        this.dialogs = dialogs;
        this.recent = recent;
    }

    public List<Path> recent() {
        return recent.paths();
    }

    public void showWelcome() {
        play(Examples.WELCOME);
    }

    public void newScene() {
        afterAskingToSave(() -> {
            editor.open(Commands.ROOM, "Untitled", null);
            editor.setPlaying(true);
        });
    }

    public void open(Examples.Example example) {
        afterAskingToSave(() -> play(example));
    }

    public void open() {
        dialogs.chooseFileToOpen(lastFile()).ifPresent(this::open);
    }

    /** A bad file leaves the open scene as it was. */
    public void open(Path path) {
        Path file = path.toAbsolutePath();
        afterAskingToSave(() -> {
            Scene agreed = editor.scene();
            onDisk("The scene could not be opened", () -> SceneFiles.load(file), loaded -> {
                // An edit made while a large file was being read needs a question of its own.
                if (editor.scene().equals(agreed)) {
                    show(loaded, file);
                } else {
                    afterAskingToSave(() -> show(loaded, file));
                }
            });
        });
    }

    public void save() {
        save(() -> {});
    }

    public void saveAs() {
        saveAs(() -> {});
    }

    /** Goes on at once if nothing is unsaved, and else only after a good save or the user's leave. */
    public void afterAskingToSave(Runnable next) {
        editor.commit();
        Dialogs.Answer answer =
                editor.document().dirty() ? dialogs.askToSave(editor.document().name()) : Dialogs.Answer.DISCARD;
        if (answer == Dialogs.Answer.SAVE) {
            save(() -> afterAskingToSave(next));
        } else if (answer == Dialogs.Answer.DISCARD) {
            next.run();
        }
    }

    private void play(Examples.Example example) {
        editor.open(example.load(), example.title(), null);
        editor.setPlaying(true);
    }

    private void show(LoadedScene loaded, Path file) {
        editor.open(loaded.scene(), file.getFileName().toString(), file);
        recent.add(file);
        List<String> warnings = loaded.warnings();
        if (!warnings.isEmpty()) {
            String more =
                    warnings.size() > MOST_WARNINGS ? "\n\n…and " + (warnings.size() - MOST_WARNINGS) + " more." : "";
            dialogs.showWarning(
                    "The scene was opened, with warnings",
                    warnings.stream().limit(MOST_WARNINGS).collect(Collectors.joining("\n\n")) + more);
        }
    }

    private void save(Runnable next) {
        editor.document().file().ifPresentOrElse(file -> write(file, next), () -> saveAs(next));
    }

    private void saveAs(Runnable next) {
        Document document = editor.document();
        dialogs.chooseFileToSave(lastFile(), document.file().isPresent() ? document.name() : document.name() + ".json")
                .ifPresent(file -> write(file, next));
    }

    private void write(Path file, Runnable next) {
        editor.commit();
        Document document = editor.document();
        Scene scene = document.scene();
        onDisk(
                "The scene could not be saved",
                () -> {
                    SceneFiles.save(scene, file);
                    return scene;
                },
                written -> {
                    document.markSaved(written, file);
                    recent.add(file);
                    editor.changed();
                    next.run();
                });
    }

    private @Nullable Path lastFile() {
        return editor.document().file().or(() -> recent().stream().findFirst()).orElse(null);
    }

    private <T> void onDisk(String failureHeading, Callable<T> work, Consumer<T> then) {
        disk.execute(() -> {
            try {
                T result = work.call();
                Platform.runLater(() -> then.accept(result));
            } catch (Exception | OutOfMemoryError failure) {
                String message = failure instanceof SceneFileException
                        ? String.valueOf(failure.getMessage())
                        : failure.toString();
                Platform.runLater(() -> dialogs.showError(failureHeading, message));
            }
        });
    }
}
