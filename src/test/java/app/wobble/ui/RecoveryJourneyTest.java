package app.wobble.ui;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.io.SceneFiles;
import app.wobble.scene.Scene;
import app.wobble.ui.files.Dialogs;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class RecoveryJourneyTest extends WindowFixture {
    @Test
    void anEditIsCopiedUnaskedAndTheCopyGoesWithTheNeedForIt() {
        edit();
        await(() -> copiedScenes().equals(List.of(editor.scene())));

        shortcut(KeyCode.Z);
        await(() -> copies().isEmpty());
    }

    @Test
    void afterACrashTheWorkComesBackUnsavedAndOnlySaveWritesItsFile() throws Throwable {
        Path file = saveAs("mine.json");
        String saved = Files.readString(file);
        edit();
        Scene lost = scene();
        crashAndRestart(Dialogs.Leftover.RECOVER);
        await(() -> stage.getTitle().equals("mine.json • — Wobble"));

        assertThat(scene()).isEqualTo(lost);
        assertThat(file).hasContent(saved);
        dialogs.chosen = null;
        shortcut(KeyCode.S);
        await(() -> copies().isEmpty());
        assertThat(SceneFiles.load(file).scene()).isEqualTo(lost);
        assertThat(dialogs.askedToOverwrite).isEmpty();
    }

    @Test
    void recoveredWorkSurvivesASecondCrash() throws Throwable {
        edit();
        Scene lost = scene();
        for (int crash = 0; crash < 2; crash++) {
            crashAndRestart(Dialogs.Leftover.RECOVER);
            await(() -> editor.scene().equals(lost));
        }

        assertThat(dialogs.askedToRecover).containsExactly("Welcome", "Welcome");
    }

    @Test
    void aFileThatChangedAfterTheCrashIsNotOverwrittenUnasked() throws Throwable {
        Path file = saveAs("mine.json");
        edit();
        SceneFiles.save(Scene.EMPTY, file);
        crashAndRestart(Dialogs.Leftover.RECOVER);
        await(() -> editor.document().dirty());
        shortcut(KeyCode.S);
        await(() -> !dialogs.askedToOverwrite.isEmpty());

        assertThat(SceneFiles.load(file).scene()).isEqualTo(Scene.EMPTY);
    }

    @Test
    void anOfferThatIsPutOffStaysInTheFileMenuUntilItIsDiscarded() throws Throwable {
        edit();
        crashAndRestart(Dialogs.Leftover.LATER);
        await(() -> dialogs.askedToRecover.size() == 1);
        assertThat(copies()).hasSize(1);

        dialogs.leftover = Dialogs.Leftover.DISCARD;
        choose("File", "Recover unsaved work…");
        await(() -> copies().isEmpty());
        assertThat(title()).isEqualTo("Welcome — Wobble");
    }

    @Test
    void choosingNotToSaveLeavesNothingToOffer() {
        edit();
        await(() -> copies().size() == 1);
        choose("File", "Quit");

        assertThat(copies()).isEmpty();
    }

    @Test
    void twoWindowsKeepACopyEachAndBothComeBack() throws Throwable {
        edit();
        MainWindow second = read(() -> MainWindow.all().get(0).openAnother());
        onUi(() -> second.editor().edit("Clear", scene -> Scene.EMPTY));
        List<Scene> lost = List.of(scene(), Scene.EMPTY);
        await(() -> copiedScenes().size() == 2 && copiedScenes().containsAll(lost));
        List<String> searches = new ArrayList<>();
        onUi(() -> second.recovery().offer(() -> searches.add("nothing to offer")));
        await(() -> !searches.isEmpty());

        crashAndRestart(Dialogs.Leftover.RECOVER);
        await(() -> MainWindow.all().stream()
                .map(window -> window.editor().scene())
                .toList()
                .containsAll(lost));
    }

    @Test
    void aDamagedCopyIsExplainedAndKept() throws Throwable {
        edit();
        closeWindow();
        Files.writeString(copies().get(0), "{");
        dialogs.leftover = Dialogs.Leftover.RECOVER;
        openWindow();
        await(() -> !dialogs.errors.isEmpty());

        assertThat(dialogs.errors).singleElement().asString().contains("could not be recovered", "scene.json");
        assertThat(copies()).hasSize(1);
    }

    /** The windows go without a question, and their locks with them. */
    private void crashAndRestart(Dialogs.Leftover answer) throws Throwable {
        closeWindow();
        dialogs.leftover = answer;
        openWindow();
    }

    private List<Path> copies() {
        File[] folders = folder.resolve("data/recovery").toFile().listFiles();
        return List.of(Objects.requireNonNullElse(folders, new File[0])).stream()
                .map(copy -> copy.toPath().resolve("scene.json"))
                .filter(Files::exists)
                .toList();
    }

    private List<Scene> copiedScenes() throws IOException {
        List<Scene> scenes = new ArrayList<>();
        for (Path copy : copies()) {
            scenes.add(SceneFiles.load(copy).scene());
        }
        return scenes;
    }
}
