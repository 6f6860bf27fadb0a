package app.wobble.ui;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.generate.Ball;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Scene;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.Window;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ExportJourneyTest extends WindowFixture {
    private Stage sheet;

    @BeforeEach
    void dropABall() {
        onUi(() -> editor.open(Scene.of(Ball.DEFAULT.at(new Vec2(0, 5))), "ball.json", null));
        step(30);
    }

    @Test
    void theFileIsThePictureThatThePreviewShowed() throws IOException {
        shortcut(KeyCode.SHIFT, KeyCode.E);
        findSheet();
        pick("format", "PNG picture");
        pick("background", "Transparent");
        enter("height", "100");
        enter("width", "200");
        await(() -> preview() != null && preview().getWidth() == 200);
        Image shown = read(this::preview);

        exportTo("still");

        BufferedImage written = ImageIO.read(folder.resolve("still.png").toFile());
        assertThat(written.getRGB(0, 0)).isZero();
        for (int y = 0; y < 100; y++) {
            assertThat(written.getRGB(100, y) >>> 24)
                    .isEqualTo(shown.getPixelReader().getArgb(100, y) >>> 24);
        }
    }

    @Test
    void theRecordedRunHasTheGrabAndAFreshOneHasNot() throws IOException {
        onUi(() -> {
            editor.playback().grab(0, 0);
            editor.playback().dragTo(new Vec2(3, 5));
        });
        step(30);

        open();
        pick("format", "Table of particles (CSV)");
        List<String> recorded = Files.readAllLines(exportTo("recorded.csv"));
        open();
        pick("run", "Fresh, from the start");
        enter("end", "1");
        List<String> fresh = Files.readAllLines(exportTo("fresh.csv"));

        assertThat(recorded).hasSize(31).startsWith(fresh.subList(0, 15).toArray(String[]::new));
        assertThat(Double.parseDouble(recorded.get(30).split(",", -1)[4])).isGreaterThan(1);
        assertThat(Double.parseDouble(fresh.get(30).split(",", -1)[4])).isZero();
    }

    @Test
    void aChoiceThatCannotWorkIsExplainedUntilItIsMended() {
        open();

        enter("frame-rate", "60");
        assertThat(read(this::message)).contains("at most 50 frames a second");
        enter("frame-rate", "fast");
        assertThat(read(this::message)).contains("Frame rate must be a whole number");
        enter("frame-rate", "20");
        enter("end", "9");
        assertThat(read(this::message)).contains("The recording runs from 0 to 0.5 s");
        assertThat(read(() -> part("start-button").isDisabled())).isTrue();

        pick("run", "Fresh, from the start");
        assertThat(read(this::message)).contains("180 frames");
        assertThat(read(() -> part("start-button").isDisabled())).isFalse();
    }

    @Test
    void twoNamedClipsOfAFollowedBodyGoIntoOneTrimmedSheet() throws IOException {
        open();
        pick("format", "Sprite sheet with atlas");
        pick("run", "Fresh, from the start");
        pick("region", "Following a body");
        pick("background", "Transparent");
        onUi(() -> List.of("trim", "only", "loop").forEach(id -> ((CheckBox) part(id)).fire()));
        enter("clip-name", "idle");
        enter("end", "1");
        press("add-clip");
        assertThat(read(this::message)).contains("name of its own");
        onUi(() -> sheet.getScene().getRoot().lookupAll("#export-clip-name").stream()
                .map(TextField.class::cast)
                .filter(field -> field.getText().isEmpty())
                .forEach(field -> field.setText("fall")));

        exportTo("ball.png");

        assertThat(folder.resolve("ball.atlas.json"))
                .content()
                .contains("idle_0010", "fall_0149", "\"trimmed\" : true", "loops");
    }

    @Test
    void cancelStopsALongExportAndKeepsTheOldFile() throws IOException {
        Path old =
                Files.writeString(Files.createDirectory(folder.resolve("out")).resolve("film.gif"), "precious");
        open();
        pick("run", "Fresh, from the start");
        enter("end", "30000");
        dialogs.chosen = old;

        press("start-button");
        await(() -> part("progress").isVisible() && old.getParent().toFile().list().length == 2);
        press("cancel");

        await(() -> message().contains("cancelled"));
        assertThat(old.getParent().toFile().list()).containsExactly("film.gif");
        assertThat(old).hasContent("precious");
    }

    @Test
    void numberedFilesAreReplacedOnlyWithConsent() throws IOException {
        Path old = Files.writeString(folder.resolve("walk-0002.png"), "precious");
        open();
        pick("format", "Numbered PNGs");
        enter("frame-rate", "6");
        dialogs.chosen = folder.resolve("walk.png");

        press("start-button");
        assertThat(old).hasContent("precious");
        assertThat(read(() -> part("progress").isVisible())).isFalse();

        dialogs.replace = true;
        exportTo("walk.png");
        assertThat(ImageIO.read(old.toFile()).getWidth()).isEqualTo(1280);
    }

    @Test
    void aFailureIsToldAndTheChoicesStay() throws IOException {
        open();
        dialogs.chosen = Files.createDirectory(folder.resolve("taken.gif"));

        press("start-button");

        await(() -> message().contains("taken.gif: it is a folder"));
        assertThat(read(() -> part("start-button").isDisabled())).isFalse();
    }

    private void open() {
        choose("File", "Export…");
        findSheet();
    }

    private void findSheet() {
        sheet = read(() -> Window.getWindows().stream()
                .filter(window -> window instanceof Stage other && "Export".equals(other.getTitle()))
                .map(Stage.class::cast)
                .findFirst()
                .orElseThrow());
    }

    private Path exportTo(String name) {
        dialogs.chosen = folder.resolve(name);
        press("start-button");
        await(() -> !sheet.isShowing());
        return dialogs.chosen;
    }

    private void pick(String id, String title) {
        onUi(() -> {
            ChoiceBox<?> box = (ChoiceBox<?>) part(id);
            box.getSelectionModel()
                    .select(box.getItems().stream()
                            .map(String::valueOf)
                            .toList()
                            .indexOf(title));
        });
    }

    private void enter(String id, String text) {
        onUi(() -> ((TextField) part(id)).setText(text));
    }

    private void press(String id) {
        onUi(() -> ((Button) part(id)).fire());
    }

    private String message() {
        return ((Label) part("message")).getText();
    }

    private Image preview() {
        return ((ImageView) part("preview")).getImage();
    }

    private Node part(String id) {
        return sheet.getScene().lookup("#export-" + id);
    }
}
