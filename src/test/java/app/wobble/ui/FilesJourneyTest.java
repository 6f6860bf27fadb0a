package app.wobble.ui;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.io.SceneFileException;
import app.wobble.io.SceneFiles;
import app.wobble.scene.Scene;
import app.wobble.ui.files.Dialogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.stage.WindowEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilesJourneyTest extends WindowFixture {
    @Test
    void theTitleNamesTheFileAndMarksUnsavedChanges() {
        assertThat(title()).isEqualTo("Welcome — Wobble");
        edit();
        assertThat(title()).isEqualTo("Welcome • — Wobble");
        saveAs("mine.json");

        shortcut(KeyCode.Z);
        assertThat(title()).isEqualTo("mine.json • — Wobble");
        shortcut(KeyCode.SHIFT, KeyCode.Z);
        assertThat(title()).isEqualTo("mine.json — Wobble");
    }

    @Test
    void aSecondSaveGoesToTheSameFileWithoutAsking() throws SceneFileException {
        Path file = saveAs("mine.json");
        dialogs.chosen = null;
        edit();
        shortcut(KeyCode.S);
        await(() -> !editor.document().dirty());

        assertThat(SceneFiles.load(file).scene()).isEqualTo(scene());
    }

    @Test
    void closingWithNothingUnsavedAsksNothing() {
        close();

        assertThat(read(stage::isShowing)).isFalse();
        assertThat(dialogs.askedToSave).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"CANCEL, true", "DISCARD, false"})
    void closingWithUnsavedChangesAsksFirst(Dialogs.Answer answer, boolean staysOpen) {
        edit();
        dialogs.answer = answer;
        close();

        assertThat(dialogs.askedToSave).containsExactly("Welcome");
        assertThat(read(stage::isShowing)).isEqualTo(staysOpen);
    }

    @Test
    void answeringSaveWritesTheFileAndThenCloses() throws SceneFileException {
        edit();
        dialogs.answer = Dialogs.Answer.SAVE;
        dialogs.chosen = folder.resolve("last.json");
        close();
        await(() -> !stage.isShowing());

        assertThat(SceneFiles.load(dialogs.chosen).scene()).isEqualTo(scene());
    }

    @Test
    void aFailedSaveKeepsTheChangesUnsavedAndTheWindowOpen() throws IOException {
        edit();
        dialogs.answer = Dialogs.Answer.SAVE;
        dialogs.chosen = Files.createFile(folder.resolve("not-a-folder")).resolve("mine.json");
        close();
        await(() -> !dialogs.errors.isEmpty());

        assertThat(dialogs.errors).singleElement().asString().contains("could not be saved", "mine.json");
        assertThat(read(stage::isShowing)).isTrue();
        assertThat(title()).isEqualTo("Welcome • — Wobble");
    }

    @Test
    void savingOverAFileThatChangedOnDiskAsksFirst() throws SceneFileException {
        Path file = saveAs("mine.json");
        SceneFiles.save(Scene.EMPTY, file);
        edit();
        shortcut(KeyCode.S);
        await(() -> !dialogs.askedToOverwrite.isEmpty());
        assertThat(SceneFiles.load(file).scene()).isEqualTo(Scene.EMPTY);
        assertThat(title()).isEqualTo("mine.json • — Wobble");

        dialogs.clash = Dialogs.Clash.OVERWRITE;
        shortcut(KeyCode.S);
        await(() -> !editor.document().dirty());
        assertThat(SceneFiles.load(file).scene()).isEqualTo(scene());
    }

    @Test
    void savingUnderAnotherNameKeepsBothVersions() throws SceneFileException {
        Path file = saveAs("mine.json");
        SceneFiles.save(Scene.EMPTY, file);
        dialogs.clash = Dialogs.Clash.SAVE_AS;
        dialogs.chosen = folder.resolve("other.json");
        shortcut(KeyCode.S);
        await(() -> stage.getTitle().equals("other.json — Wobble"));

        assertThat(SceneFiles.load(file).scene()).isEqualTo(Scene.EMPTY);
    }

    @Test
    void aFaultPausesTheRunIsToldOnceAndLeavesTheSceneToBeSaved() throws SceneFileException {
        edit();
        dialogs.chosen = folder.resolve("rescued.json");
        UnexpectedErrors errors = new UnexpectedErrors(dialogs);
        RuntimeException fault = new RuntimeException(new IllegalStateException("The jelly is out of order"));
        errors.uncaughtException(Thread.currentThread(), fault);
        errors.uncaughtException(Thread.currentThread(), fault);
        await(() -> stage.getTitle().equals("rescued.json — Wobble"));

        assertThat(dialogs.faults).containsExactly("The jelly is out of order");
        assertThat(read(() -> editor.playback().playing())).isFalse();
        assertThat(SceneFiles.load(dialogs.chosen).scene()).isEqualTo(scene());
    }

    @Test
    void aBadFileIsExplainedAndLeavesTheSceneAndItsHistory() throws IOException {
        edit();
        Scene edited = scene();
        dialogs.chosen = Files.writeString(folder.resolve("bad.json"), "{\"bodies\": [");
        shortcut(KeyCode.O);
        await(() -> !dialogs.errors.isEmpty());

        assertThat(dialogs.errors).singleElement().asString().contains("bad.json", "line 1");
        assertThat(scene()).isSameAs(edited);
        shortcut(KeyCode.Z);
        assertThat(title()).isEqualTo("Welcome — Wobble");
    }

    @Test
    void recentFilesAreListedNewestFirstAndOutliveTheWindow() throws Throwable {
        Scene first = scene();
        saveAs("first.json");
        edit();
        saveAs("second.json");
        closeWindow();
        openWindow();

        List<MenuItem> recent = read(() -> ((Menu) menuItem("File", "Open recent")).getItems());
        assertThat(recent)
                .extracting(item -> item.getText().split(" ", -1)[0])
                .containsExactly("second.json", "first.json");
        onUi(recent.get(1)::fire);
        await(() -> stage.getTitle().equals("first.json — Wobble"));
        assertThat(scene()).isEqualTo(first);
    }

    @Test
    void theExamplesMenuOpensEveryFileOfTheScenesFolder() throws IOException, SceneFileException {
        List<Scene> shipped = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("scenes"))) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".json")).toList()) {
                shipped.add(SceneFiles.load(file).scene());
            }
        }
        List<Scene> opened = new ArrayList<>();
        for (MenuItem item : read(() -> menu("Examples").stream()
                .skip(2)
                .flatMap(each -> each instanceof Menu group ? group.getItems().stream() : Stream.of(each))
                .toList())) {
            onUi(item::fire);
            opened.add(scene());
        }

        assertThat(opened).containsExactlyInAnyOrderElementsOf(shipped);
    }

    private void close() {
        onUi(() -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
    }
}
