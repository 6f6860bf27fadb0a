package app.wobble.ui.imports;

import app.wobble.editor.Editor;
import app.wobble.editor.arrange.Importing;
import app.wobble.editor.direction.Titles;
import app.wobble.io.imports.ArtOptions;
import app.wobble.io.imports.Importable;
import app.wobble.io.imports.Imported;
import app.wobble.ui.Workbench;
import app.wobble.ui.files.Dialogs;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.Cursor;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Import, Import text, dropped files, and opening a file that is not a scene. */
public final class ImportActions {
    private static final int MOST_NOTES = 10;

    /** A model is complete once it is read. Artwork waits for the user's choices. */
    private record Read(Importable source, Optional<Imported> model) {}

    private final Workbench bench;
    private final Editor editor;
    private final Stage stage;
    private final Dialogs dialogs;
    private final Importing importing;
    private final ImportWorker background = new ImportWorker();
    private @Nullable Path lastFile;

    public ImportActions(Workbench bench, Stage stage, Dialogs dialogs) {
        this.bench = bench;
        this.stage = stage;
        this.dialogs = dialogs;
        editor = bench.editor;
        importing = new Importing(editor);
    }

    public void chooseFile() {
        dialogs.chooseFileToImport(
                        lastFile != null ? lastFile : editor.document().file().orElse(null))
                .ifPresent(file -> add(List.of(file)));
    }

    /**
     * Asks for a text and adds its letters.
     *
     * @param asTitle whether the letters are to spring back when they are knocked
     */
    public void typeText(boolean asTitle) {
        new ImportSheet(
                        editor.look(),
                        (made, title) -> bench.run(() -> tell(
                                "the text",
                                importing.addArtwork(
                                        title
                                                ? new Imported(
                                                        Titles.of(
                                                                made.scene(),
                                                                !editor.scene().followsPointer()),
                                                        made.notes())
                                                : made))))
                .showText(stage, asTitle);
    }

    /** A scene on its own is opened. All else is added to the open scene. */
    public void drop(List<Path> files) {
        if (files.size() == 1 && !Importable.isForeign(files.get(0))) {
            bench.files.open(files.get(0));
        } else {
            add(files);
        }
    }

    /** Makes a new, unsaved scene of a file, which so can never be saved over. */
    public void open(Path file) {
        Consumer<Imported> show = made -> bench.run(() -> bench.files.afterAskingToSave(() -> {
            editor.open(made.scene(), Importable.stemOf(file), null);
            editor.document().markUnsaved();
            editor.changed();
            tell(quoted(file), made.notes());
        }));
        bringIn(file, show, show, () -> {});
    }

    /** One after the other, so that there is one question at a time. */
    private void add(List<Path> files) {
        if (!files.isEmpty()) {
            Path file = files.get(0);
            bringIn(
                    file,
                    artwork -> bench.run(() -> tell(quoted(file), importing.addArtwork(artwork))),
                    model -> bench.run(() -> tell(quoted(file), importing.addModel(model))),
                    () -> add(files.subList(1, files.size())));
        }
    }

    private void bringIn(Path file, Consumer<Imported> onArtwork, Consumer<Imported> onModel, Runnable next) {
        lastFile = file.toAbsolutePath();
        stage.getScene().setCursor(Cursor.WAIT);
        background.run(
                () -> {
                    Importable source = Importable.read(file);
                    return new Read(
                            source,
                            source.isArtwork() ? Optional.empty() : Optional.of(source.toScene(ArtOptions.DEFAULT)));
                },
                read -> whenRead(() -> read.model.ifPresentOrElse(
                        onModel.andThen(model -> next.run()),
                        () -> new ImportSheet(editor.look(), (made, title) -> onArtwork.accept(made))
                                .showFile(stage, quoted(file), read.source, next))),
                message -> whenRead(() -> {
                    dialogs.showError(quoted(file) + " could not be imported", message);
                    next.run();
                }));
    }

    private void whenRead(Runnable action) {
        stage.getScene().setCursor(null);
        if (stage.isShowing()) {
            action.run();
        }
    }

    /** The run waits meanwhile, so that the user sees the import begin to move. */
    private void tell(String subject, List<String> notes) {
        if (!notes.isEmpty()) {
            boolean playing = editor.playback().playing();
            editor.setPlaying(false);
            dialogs.showWarning("What changed on importing " + subject, bulleted(notes));
            editor.setPlaying(playing);
        }
    }

    static String bulleted(List<String> notes) {
        return notes.stream().limit(MOST_NOTES).map(note -> "• " + note).collect(Collectors.joining("\n"))
                + (notes.size() > MOST_NOTES ? "\n…and " + (notes.size() - MOST_NOTES) + " more." : "");
    }

    private static String quoted(Path file) {
        return "“" + file.getFileName() + "”";
    }
}
