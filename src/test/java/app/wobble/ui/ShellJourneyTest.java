package app.wobble.ui;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.render.Layer;
import app.wobble.render.Theme;
import app.wobble.ui.files.Examples;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.ZoomEvent;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

class ShellJourneyTest extends WindowFixture {
    @Test
    void theLightThemeReachesTheControlsAndTheCanvas() {
        assertThat(brightness()).allMatch(value -> value < 0.3);
        shortcut(KeyCode.SHIFT, KeyCode.T);

        assertThat(brightness()).allMatch(value -> value > 0.8);
    }

    @Test
    void theNextWindowHasTheSameThemeSizeAndViewOptions() throws Throwable {
        choose("View", "Light theme");
        type(KeyCode.DIGIT2, KeyCode.DIGIT3);
        onUi(() -> {
            stage.setWidth(1024);
            stage.setHeight(700);
        });
        closeWindow();
        openWindow();

        assertThat(read(editor::look).theme()).isEqualTo(Theme.LIGHT);
        assertThat(read(editor::look).layers()).contains(Layer.HULL).doesNotContain(Layer.SPRINGS);
        assertThat(read(() -> List.of(stage.getWidth(), stage.getHeight()))).containsExactly(1024.0, 700.0);
    }

    @Test
    void theNextWindowSnapsAsThisOneDid() throws Throwable {
        shortcut(KeyCode.SHIFT, KeyCode.G);
        shortcut(KeyCode.SHIFT, KeyCode.P);
        closeWindow();
        openWindow();

        assertThat(read(() -> editor.snapping().toGrid() && editor.snapping().toParticles()))
                .isTrue();
    }

    @Test
    @DisabledOnOs(OS.MAC)
    void altAndALetterOpenAMenuEvenIfAltIsLetGoFirst() {
        robot.press(KeyCode.ALT).press(KeyCode.E).release(KeyCode.ALT).release(KeyCode.E);
        settle();

        assertThat(read(() -> menuItem("Edit", "Paste").getParentMenu().isShowing()))
                .isTrue();
        type(KeyCode.ESCAPE);
    }

    @Test
    void preferencesThatMakeNoSenseGiveTheDefaults() throws Throwable {
        closeWindow();
        Files.writeString(
                Files.createDirectories(folder.resolve("data")).resolve("preferences.properties"),
                "theme=plaid\nwindow.width=NaN\noption.show-springs=perhaps");
        openWindow();

        assertThat(read(editor::look).theme()).isEqualTo(Theme.DARK);
        assertThat(read(editor::look).layers()).contains(Layer.SPRINGS);
        assertThat(read(stage::getWidth)).isEqualTo(1280);
    }

    @Test
    void helpListsEveryShortcutOfTheMenusAndCanBeSearched() {
        List<String> shortcuts = shortcuts();
        type(KeyCode.F1);
        assertThat(helpTexts()).containsAll(shortcuts).contains("Save as…", "Pan");
        assertThat(shortcuts).doesNotHaveDuplicates();

        onUi(() -> ((TextField) sheet().lookup("#commandSearch")).setText("SAVE as"));
        assertThat(helpTexts()).contains("Save as…").doesNotContain("Pan");
    }

    @Test
    @DisabledOnOs(OS.MAC)
    void theManualListsEveryShortcutOfTheMenus() throws IOException {
        List<String> wordsInTables = Files.readAllLines(Path.of("docs/editor.md")).stream()
                .filter(line -> line.startsWith("|"))
                .flatMap(line -> Stream.of(line.split("[,;]? ")))
                .map(word -> word.replace("`", ""))
                .toList();

        assertThat(wordsInTables).containsAll(shortcuts());
    }

    @Test
    void theGalleryPicturesEveryExampleAndOpensTheOneThatIsChosen() {
        shortcut(KeyCode.E);
        await(() -> sheet().lookupAll(".example .image-view").stream()
                        .filter(picture -> ((ImageView) picture).getImage() != null)
                        .count()
                == Examples.ALL.size());
        await(() -> sheet().lookupAll(".line").stream()
                .noneMatch(line -> ((Label) line).getText().isBlank()));

        onUi(() -> sheet().lookupAll(".example").stream()
                .filter(card -> card.getAccessibleText().equals("Walker"))
                .forEach(card -> ((Button) card).fire()));
        await(() -> stage.getTitle().equals("Walker — Wobble"));
    }

    @Test
    void aToolExplainsItselfOnceThePointerIsOnIt() {
        pointAt("#tool-K", 0.5);
        settle();

        assertThat(read(() -> ((Control) node("#tool-K")).getTooltip().getText()))
                .startsWith("Knife (K)");
    }

    @Test
    void aPinchZooms() {
        double before = read(() -> editor.camera().viewport().scale());
        onUi(() -> node("#canvas")
                .fireEvent(new ZoomEvent(
                        ZoomEvent.ZOOM, 400, 300, 400, 300, false, false, false, false, false, false, 2, 2, null)));

        assertThat(read(() -> editor.camera().viewport().scale())).isEqualTo(2 * before);
    }

    private List<String> shortcuts() {
        return read(() -> menuItems().stream()
                .filter(item -> item.getAccelerator() != null)
                .map(item -> item.getAccelerator().getDisplayText())
                .toList());
    }

    private List<MenuItem> menuItems() {
        return ((MenuBar) node(".menu-bar"))
                .getMenus().stream().flatMap(menu -> menu.getItems().stream()).toList();
    }

    private List<Double> brightness() {
        return read(() -> {
            Color panel = (Color) ((Region) stage.getScene().getRoot())
                    .getBackground()
                    .getFills()
                    .get(0)
                    .getFill();
            Color canvas = node("#canvas").snapshot(null, null).getPixelReader().getColor(2, 2);
            return List.of(panel.getBrightness(), canvas.getBrightness());
        });
    }

    private List<String> helpTexts() {
        settle();
        return read(() -> sheet().lookupAll(".command .label").stream()
                .map(label -> ((Label) label).getText())
                .toList());
    }

    private static Parent sheet() {
        return Window.getWindows().stream()
                .map(window -> window.getScene().getRoot())
                .filter(root -> root.getStyleClass().contains("sheet"))
                .findFirst()
                .orElseThrow();
    }
}
