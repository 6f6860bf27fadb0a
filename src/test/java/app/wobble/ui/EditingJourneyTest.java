package app.wobble.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.wobble.editor.tools.ToolKind;
import app.wobble.geometry.Box;
import app.wobble.render.Look;
import app.wobble.render.Viewport;
import app.wobble.scene.Body;
import app.wobble.scene.Scene;
import app.wobble.scene.Skin;
import java.util.Arrays;
import javafx.geometry.Bounds;
import javafx.geometry.VerticalDirection;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.MouseButton;
import javafx.scene.text.Text;
import javafx.stage.Window;
import org.controlsfx.control.NotificationPane;
import org.junit.jupiter.api.Test;

class EditingJourneyTest extends WindowFixture {
    @Test
    void aBodyBuiltByClickingSagsWhenSoftenedAndComesBackEqualFromItsFile() {
        shortcut(KeyCode.N);
        type(KeyCode.P);
        click(5, 0.3);
        click(7, 0.3);
        click(7, 2.3);
        click(5, 2.3);
        click(6, 1.3);
        click("#makeSoftBody");
        assertThat(scene().bodies()).singleElement().extracting(Body::skin).isEqualTo(Skin.HULL);

        type(KeyCode.SPACE);
        await(() -> height() < 2 && editor.frame().bodies().get(0).position(0).y() < 0.1);
        step(240);
        double standing = read(this::height);

        type(KeyCode.SPACE);
        pullSlider("#stiffness-slider", 0.15);
        await(() -> height() < 0.85 * standing);
        letGo();

        Scene built = scene();
        dialogs.chosen = folder.resolve("blob.json");
        shortcut(KeyCode.S);
        await(() -> stage.getTitle().equals("blob.json — Wobble"));
        shortcut(KeyCode.N);
        assertThat(scene().bodies()).isEmpty();
        shortcut(KeyCode.O);
        await(() -> stage.getTitle().equals("blob.json — Wobble"));
        assertThat(scene()).isEqualTo(built);
    }

    @Test
    void aFirstStartShowsARunningSceneAndALineOnWhatToTry() {
        await(() -> editor.frame().number() > 5);

        assertThat(scene().bodies()).isNotEmpty();
        assertThat(read(() -> node("#banner").isVisible())).isTrue();
        assertThat(read(() -> ((Label) node("#bannerText")).getText())).isEqualTo(scene().description());
    }

    @Test
    void theDescriptionOutlastsAnEditAndComesBackOnceItIsHidden() {
        type(KeyCode.SPACE);
        edit();
        assertThat(read(() -> node("#banner").isVisible())).isTrue();

        click("#fold");
        assertThat(read(() -> node("#banner").isVisible())).isFalse();

        click("#unfold");
        assertThat(read(() -> node("#banner").isVisible())).isTrue();
    }

    @Test
    void spacePausesAFullStopStepsAndRReturnsToTheStart() {
        type(KeyCode.SPACE);
        int paused = read(() -> editor.frame().number());
        type(KeyCode.PERIOD);
        assertThat(read(() -> editor.frame().number())).isEqualTo(paused + 1);

        type(KeyCode.SPACE, KeyCode.R);
        assertThat(read(() -> editor.frame().number())).isZero();
    }

    @Test
    void eachToolHasAKeyAndAHintThatFitsASmallWindow() {
        type(KeyCode.SPACE);
        onUi(() -> {
            stage.setWidth(1024);
            stage.setHeight(700);
        });
        await(() -> stage.getScene().getWidth() <= 1024);
        for (ToolKind kind : ToolKind.values()) {
            robot.push((KeyCodeCombination) KeyCombination.valueOf(kind.key()));
            settle();

            assertThat(read(() -> ((Text) node("#hint .text")).getText())).isEqualTo(kind.hint());
        }
    }

    @Test
    void typingInAFieldTriggersNoToolAndNoCommand() {
        Scene before = scene();
        shortcut(KeyCode.A);
        click("#damping-field");
        type(
                KeyCode.C,
                KeyCode.R,
                KeyCode.SPACE,
                KeyCode.W,
                KeyCode.M,
                KeyCode.DIGIT1,
                KeyCode.PERIOD,
                KeyCode.BACK_SPACE,
                KeyCode.DELETE);

        assertThat(read(() -> ((TextField) node("#damping-field")).getText())).isEqualTo("cr wm1");
        assertThat(read(() -> ((Label) node("#toolName")).getText())).isEqualTo(ToolKind.SELECT.title());
        assertThat(read(() -> editor.playback().playing())).isTrue();
        assertThat(read(editor::look)).isEqualTo(Look.DEFAULT);
        assertThat(scene()).isEqualTo(before);
    }

    @Test
    void aTypedNumberActsOnEnterAndHandsTheKeysBack() {
        click("#gravity-field");
        type(KeyCode.DIGIT2, KeyCode.ENTER, KeyCode.SPACE);

        assertThat(scene().settings().gravity().length()).isEqualTo(2);
        assertThat(read(() -> editor.playback().playing())).isFalse();
    }

    @Test
    void aBadNumberChangesNothingAndSaysWhatWouldDo() {
        Scene before = scene();
        click("#bounce-field");
        type(KeyCode.DIGIT7, KeyCode.ENTER);

        assertThat(read(() -> ((NotificationPane) node("#notices")).getText()))
                .isEqualTo("Bounce must be a number from 0 to 1.");
        assertThat(scene()).isEqualTo(before);
    }

    @Test
    void aGoodNumberTakesDownTheNoticeAboutABadOne() {
        click("#bounce-field");
        type(KeyCode.DIGIT7, KeyCode.ENTER);
        assertThat(read(() -> ((NotificationPane) node("#notices")).isShowing()))
                .isTrue();

        type(KeyCode.BACK_SPACE, KeyCode.DIGIT1, KeyCode.ENTER);

        assertThat(read(() -> ((NotificationPane) node("#notices")).isShowing()))
                .isFalse();
    }

    @Test
    void theFrameOnScreenIsLeftWholeWhileTheNextIsPainted() {
        type(KeyCode.SPACE);
        await(() -> !editor.playback().active());
        ImageView view = read(() -> (ImageView) node("#canvas ImageView"));
        Image onScreen = read(view::getImage);
        int[] before = read(() -> pixelsOf(onScreen));
        step(30);
        settle();

        assertThat(Arrays.equals(read(() -> pixelsOf(onScreen)), before)).isTrue();
        assertThat(Arrays.equals(read(() -> pixelsOf(view.getImage())), before)).isFalse();
    }

    @Test
    void aNoticeGoesWithTheSceneThatItWasAbout() {
        boolean showing = read(() -> {
            editor.notice("Cannot erase.");
            editor.open(Scene.EMPTY, "Other", null);
            return ((NotificationPane) node("#notices")).isShowing();
        });

        assertThat(showing).isFalse();
    }

    @Test
    void oneUndoTakesBackAWholeSliderDragAndTheSliderFollows() {
        Scene before = scene();
        Bounds thumb = boundsOf("#gravity-slider .thumb");
        pullSlider("#gravity-slider", 0.6);
        pointAt("#gravity-slider", 0.9);
        letGo();
        assertThat(scene().settings().gravity().length()).isGreaterThan(24);

        shortcut(KeyCode.Z);
        assertThat(scene()).isEqualTo(before);
        assertThat(boundsOf("#gravity-slider .thumb")).isEqualTo(thumb);
    }

    @Test
    void escCancelsASliderDragAndKeepsTheSelection() {
        Scene before = scene();
        shortcut(KeyCode.A);
        pullSlider("#damping-slider", 0.9);
        assertThat(scene()).isNotEqualTo(before);
        type(KeyCode.ESCAPE);
        pointAt("#damping-slider", 0.6);
        letGo();

        assertThat(scene()).isEqualTo(before);
        assertThat(read(editor::selection).isEmpty()).isFalse();
    }

    @Test
    void escThatClosesAMenuKeepsTheSelection() {
        shortcut(KeyCode.A);
        click("#editMenu");
        await(() -> Window.getWindows().stream().anyMatch(ContextMenu.class::isInstance));
        type(KeyCode.ESCAPE);
        await(() -> Window.getWindows().stream().noneMatch(ContextMenu.class::isInstance));

        assertThat(read(editor::selection).isEmpty()).isFalse();
    }

    @Test
    void theStiffnessWarningAppearsWithoutMovingASlider() {
        type(KeyCode.SPACE);
        Bounds slider = boundsOf("#damping-slider");
        click("#stiffness-field");
        type(KeyCode.DIGIT1, KeyCode.E, KeyCode.DIGIT1, KeyCode.DIGIT2, KeyCode.ENTER);

        assertThat(read(() -> node(".limit").isVisible())).isTrue();
        assertThat(boundsOf("#damping-slider")).isEqualTo(slider);
    }

    @Test
    void theWheelZoomsAndARightDragPans() {
        shortcut(KeyCode.N);
        Viewport fitted = read(editor.camera()::viewport);
        pointAt(4, 4).press(MouseButton.SECONDARY);
        pointAt(6, 4);
        letGo();
        assertThat(read(editor.camera()::viewport).center().x())
                .isCloseTo(fitted.center().x() - 2, within(0.05));

        robot.scroll(3, VerticalDirection.UP);
        await(() -> editor.camera().viewport().scale() != fitted.scale());
        assertThat(title()).isEqualTo("Untitled — Wobble");
    }

    private double height() {
        return Box.around(editor.frame().bodies().get(0).positions()).height();
    }

    private static int[] pixelsOf(Image image) {
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbPreInstance(), pixels, 0, width);
        return pixels;
    }
}
