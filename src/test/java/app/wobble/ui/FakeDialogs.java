package app.wobble.ui;

import app.wobble.ui.files.Dialogs;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.stage.Stage;

/** Answers as a test has told it to, and notes what it was asked and shown. */
public final class FakeDialogs implements Dialogs {
    final List<String> askedToSave = new CopyOnWriteArrayList<>();
    final List<Path> askedToOverwrite = new CopyOnWriteArrayList<>();
    final List<String> askedToRecover = new CopyOnWriteArrayList<>();
    public final List<Path> suggestions = new CopyOnWriteArrayList<>();
    final List<String> faults = new CopyOnWriteArrayList<>();
    final List<String> errors = new CopyOnWriteArrayList<>();
    final List<String> warnings = new CopyOnWriteArrayList<>();

    /** What the file chooser returns. Null cancels it. */
    public volatile Path chosen;

    public volatile boolean replace;
    volatile Answer answer = Answer.DISCARD;
    volatile Clash clash = Clash.CANCEL;
    volatile Leftover leftover = Leftover.LATER;

    @Override
    public Dialogs over(Stage window) {
        return this;
    }

    @Override
    public Optional<Path> chooseFileToExport(Path suggested, String kind) {
        suggestions.add(suggested);
        return Optional.ofNullable(chosen);
    }

    @Override
    public Optional<Path> choosePicture(Path near) {
        return Optional.ofNullable(chosen);
    }

    @Override
    public boolean askToReplace(List<Path> files) {
        return replace;
    }

    @Override
    public Clash askToOverwrite(Path file) {
        Clash given = clash;
        askedToOverwrite.add(file);
        return given;
    }

    @Override
    public Leftover askToRecover(String documentName, Path file, Instant copiedAt) {
        Leftover given = leftover;
        askedToRecover.add(documentName);
        return given;
    }

    /** Saves if a file has been chosen. */
    @Override
    public boolean showFault(String summary, String details) {
        faults.add(summary);
        return chosen != null;
    }

    @Override
    public Optional<Path> chooseFileToOpen(Path near) {
        return Optional.ofNullable(chosen);
    }

    @Override
    public Optional<Path> chooseFileToImport(Path near) {
        return Optional.ofNullable(chosen);
    }

    @Override
    public Optional<Path> chooseFileToSave(Path near, String suggestedName) {
        return Optional.ofNullable(chosen);
    }

    @Override
    public Answer askToSave(String documentName) {
        Answer given = answer;
        askedToSave.add(documentName);
        return given;
    }

    @Override
    public void showError(String heading, String message) {
        errors.add(heading + ": " + message);
    }

    @Override
    public void showWarning(String heading, String message) {
        warnings.add(heading + ": " + message);
    }
}
