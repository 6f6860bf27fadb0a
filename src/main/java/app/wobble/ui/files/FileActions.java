package app.wobble.ui.files;

import app.wobble.editor.Commands;
import app.wobble.editor.Document;
import app.wobble.editor.Editor;
import app.wobble.io.LoadedScene;
import app.wobble.io.SceneFileException;
import app.wobble.io.SceneFiles;
import app.wobble.io.imports.Importable;
import app.wobble.scene.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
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

    private record Opened(String fingerprint, LoadedScene loaded) {}

    private final Editor editor;
    private final Dialogs dialogs;
    private final RecentFiles recent;

    /** The fingerprint of each file as this window last read or wrote it. */
    private final Map<Path, String> known = new ConcurrentHashMap<>();

    /** Its thread ends when idle, but is no daemon: the program does not quit in the middle of a save. */
    private final Executor disk = new ThreadPoolExecutor(0, 1, 100, TimeUnit.MILLISECONDS, new LinkedBlockingQueue<>());

    private @Nullable Consumer<Path> importer;

    public FileActions(Editor editor, Dialogs dialogs, RecentFiles recent) {
        this.editor = editor;
        this.dialogs = dialogs;
        this.recent = recent;
    }

    /** Hands the opening of other programs' files to this. */
    public void setImporter(Consumer<Path> importer) {
        this.importer = importer;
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
        Path file = path.toAbsolutePath().normalize();
        if (importer != null && Importable.isForeign(file)) {
            importer.accept(file);
            return;
        }
        afterAskingToSave(() -> {
            Scene agreed = editor.scene();
            onDisk(
                    "The scene could not be opened",
                    () -> new Opened(Fingerprint.of(file), SceneFiles.load(file)),
                    opened -> {
                        // An edit made while a large file was being read needs a question of its own.
                        if (editor.scene().equals(agreed)) {
                            show(opened, file);
                        } else {
                            afterAskingToSave(() -> show(opened, file));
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

    Origin origin() {
        Document document = editor.document();
        return new Origin(
                document.name(),
                document.file().orElse(null),
                document.file().map(known::get).orElse(Fingerprint.NONE));
    }

    void showUnsaved(Scene scene, Origin origin) {
        Path file = origin.file();
        if (file != null) {
            known.put(file, origin.fingerprint());
        }
        editor.open(scene, origin.name(), file);
        editor.document().markUnsaved();
        editor.changed();
    }

    private void play(Examples.Example example) {
        editor.open(example.load(), example.title(), null);
        editor.setPlaying(true);
    }

    private void show(Opened opened, Path file) {
        LoadedScene loaded = opened.loaded;
        known.put(file, opened.fingerprint);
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
        editor.document().file().ifPresentOrElse(file -> write(file, true, next), () -> saveAs(next));
    }

    private void saveAs(Runnable next) {
        Document document = editor.document();
        dialogs.chooseFileToSave(lastFile(), document.file().isPresent() ? document.name() : document.name() + ".json")
                .flatMap(chosen -> FileNames.agreed(chosen, ".json", dialogs))
                .map(chosen -> chosen.toAbsolutePath().normalize())
                .ifPresent(
                        file -> write(file, document.file().filter(file::equals).isPresent(), next));
    }

    /** @param wary whether to ask first if the file is no longer what this window knows it as */
    private void write(Path file, boolean wary, Runnable next) {
        editor.commit();
        Document document = editor.document();
        Scene scene = document.scene();
        onDisk(
                "The scene could not be saved",
                () -> {
                    if (wary && hasChanged(file)) {
                        return false;
                    }
                    SceneFiles.save(scene, file);
                    known.put(file, Fingerprint.of(file));
                    return true;
                },
                written -> {
                    if (written) {
                        document.markSaved(scene, file);
                        recent.add(file);
                        editor.changed();
                        next.run();
                    } else if (document == editor.document()) {
                        settleClash(file, next);
                    }
                });
    }

    /** A file that has gone holds nothing to lose. */
    private boolean hasChanged(Path file) {
        String now = Fingerprint.of(file);
        return !now.equals(Fingerprint.NONE) && !now.equals(known.get(file));
    }

    private void settleClash(Path file, Runnable next) {
        Dialogs.Clash answer = dialogs.askToOverwrite(file);
        if (answer == Dialogs.Clash.OVERWRITE) {
            write(file, false, next);
        } else if (answer == Dialogs.Clash.SAVE_AS) {
            saveAs(next);
        }
    }

    private @Nullable Path lastFile() {
        return editor.document().file().or(() -> recent().stream().findFirst()).orElse(null);
    }

    <T> void onDisk(String failureHeading, Callable<T> work, Consumer<T> then) {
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
