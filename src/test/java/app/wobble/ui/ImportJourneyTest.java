package app.wobble.ui;

import static app.wobble.io.models.ModelSamples.BLOCKS;
import static app.wobble.io.models.ModelSamples.TRIANGLE;
import static app.wobble.io.models.ModelSamples.WEIGHT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.wobble.editor.Selection;
import app.wobble.editor.arrange.Extent;
import app.wobble.geometry.Box;
import app.wobble.scene.Scene;
import app.wobble.scene.Walls;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ImportJourneyTest extends WindowFixture {
    private Scene before;

    @BeforeEach
    void pause() {
        onUi(editor::reset);
        before = scene();
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private void importFile(String name, String text) throws IOException {
        dialogs.chosen = write(name, text);
        shortcut(KeyCode.I);
    }

    /** For the UI thread. Null while no preview is open. */
    private static Node inSheet(String id) {
        return Window.getWindows().stream()
                .map(window -> window.getScene().lookup("#import-" + id))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private static void awaitLabel(String id, String words) {
        await(() -> inSheet(id) instanceof Label label && label.getText().contains(words));
    }

    private static void fill(String id, String text) {
        onUi(() -> ((TextField) inSheet(id)).setText(text));
    }

    private static void press(String id) {
        onUi(() -> ((ButtonBase) inSheet(id)).fire());
    }

    private void awaitImport() {
        await(() -> editor.document().undoName().isPresent());
        settle();
    }

    private Box selected() {
        return read(() -> Extent.of(editor.frame(), editor.selection()));
    }

    private void assertInViewAndOneStep() {
        assertThat(selected().corners())
                .allMatch(read(() -> editor.camera().viewport().visible())::contains);
        onUi(editor::undo);
        assertThat(scene()).isEqualTo(before);
    }

    @Test
    void aDrawingComesInAtTheChosenSizeSelectedAndAsOneStep() throws IOException {
        importFile("blocks.svg", BLOCKS);
        awaitLabel("summary", "2 bodies");
        assertThat(scene()).isEqualTo(before);
        fill("size", "2");
        press("accept");
        awaitImport();
        assertThat(scene().bodies()).hasSize(before.bodies().size() + 2);
        assertThat(selected().width()).isCloseTo(2, within(0.05));
        assertInViewAndOneStep();
    }

    @Test
    void aBodyTakesItsFilesNameAndWhatThePreviewSaidIsNotToldAgain() throws IOException {
        importFile("tile.svg", "<svg viewBox='0 0 9 3'><rect x='4' y='1' width='9' height='1'/></svg>");
        awaitLabel("notes", "beyond the page");
        press("accept");
        awaitImport();
        assertThat(scene().bodies().get(before.bodies().size()).traits().name()).isEqualTo("tile");
        assertThat(dialogs.warnings).isEmpty();
    }

    @Test
    void typedTextCanBecomeObstacles() {
        shortcut(KeyCode.T);
        awaitLabel("summary", "bodies");
        fill("text", "LT");
        press("obstacle");
        awaitLabel("summary", "2 obstacles");
        press("accept");
        awaitImport();
        assertThat(scene().obstacles()).hasSize(before.obstacles().size() + 2);
        assertInViewAndOneStep();
    }

    @Test
    void aBadSizeIsExplainedAndEscapeChangesNothing() throws IOException {
        importFile("blocks.svg", BLOCKS);
        awaitLabel("summary", "2 bodies");
        fill("size", "big");
        awaitLabel("notes", "The size must be");
        assertThat(read(() -> inSheet("accept").isDisabled())).isTrue();
        type(KeyCode.ESCAPE);
        await(() -> inSheet("size") == null);
        assertThat(scene()).isEqualTo(before);
    }

    @Test
    void aModelLendsAnOccupiedSceneOnlyItsWaveAndSaysSo() throws IOException {
        onUi(() -> editor.camera().fit(new Box(100, 100, 101, 101)));
        importFile("triangle.xml", TRIANGLE);
        awaitImport();
        assertThat(scene().settings().wave().frequency()).isEqualTo(-0.5);
        assertThat(scene().settings().withWave(before.settings().wave())).isEqualTo(before.settings());
        assertThat(read(editor::selection))
                .isEqualTo(Selection.of(scene().bodies().get(before.bodies().size())));
        assertThat(dialogs.warnings).singleElement().asString().contains("took the model's wave", "File > Open");
        assertInViewAndOneStep();
    }

    @Test
    void anEmptySceneTakesTheModelsWorld() throws IOException {
        shortcut(KeyCode.N);
        before = scene();
        importFile("triangle.xml", TRIANGLE);
        awaitImport();
        assertThat(scene().settings().walls()).isEqualTo(Walls.of(0, 6, 0, 4));
        assertInViewAndOneStep();
    }

    @Test
    void openingAModelMakesANewSceneThatCannotBeSavedOverIt() throws IOException {
        dialogs.chosen = write("weight.xsp", WEIGHT);
        shortcut(KeyCode.O);
        await(() -> stage.getTitle().equals("weight • — Wobble"));
        assertThat(read(() -> editor.document().file())).isEmpty();
        assertThat(scene().bodies()).hasSize(1);
    }

    @Test
    void ofSeveralDroppedFilesABadOneIsNamedAndTheRestComeIn() throws IOException {
        List<Path> files = List.of(write("other.xml", "<project/>"), write("weight.xsp", WEIGHT));
        onUi(() -> MainWindow.all().get(0).imports().drop(files));
        awaitImport();
        assertThat(dialogs.errors).singleElement().asString().contains("other.xml", "<project>");
        assertThat(scene().bodies()).hasSize(before.bodies().size() + 1);
    }
}
