package app.wobble.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.wobble.scene.Keyframe;
import app.wobble.scene.Slider;
import java.util.List;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Window;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Drives, keyframes, play mode and sliders, in the window. */
class DirectingJourneyTest extends WindowFixture {
    @BeforeEach
    void emptyRoom() {
        shortcut(KeyCode.N);
        onUi(editor::reset);
    }

    @Test
    void aSceneThatIsNotDirectedShowsNoLanesAndNoPlayer() {
        assertThat(read(() ->
                        List.of(node("#lanes").isVisible(), node(".player").isVisible())))
                .containsOnly(false);
    }

    @Test
    void aKeyframeIsAddedDraggedAndDeletedOnItsLane() {
        direct("gravity", "keyframes");
        pointAt(".lane .lane-rail", 0.2).doubleClickOn(MouseButton.PRIMARY);
        settle();
        assertThat(times()).hasSize(2).last().satisfies(time -> assertThat(time).isCloseTo(2, within(0.05)));
        await(() -> editor.frame().number() > 100);
        pointAt(".lane .lane-rail", 0.2).press(MouseButton.PRIMARY);
        pointAt(".lane .lane-rail", 0.3);
        pointAt(".lane .lane-rail", 0.5);
        letGo();
        assertThat(times()).hasSize(2).last().satisfies(time -> assertThat(time).isCloseTo(5, within(0.05)));
        type(KeyCode.BACK_SPACE);
        assertThat(times()).containsExactly(0.0);
        shortcut(KeyCode.Z);
        assertThat(times()).hasSize(2);
    }

    @Test
    void inPlayModeSpaceGoesToTheSceneUntilEscape() {
        type(KeyCode.C);
        click(6, 1);
        direct("air-drag", "keyboard");
        type(KeyCode.F5);
        robot.press(KeyCode.SPACE);
        await(() -> editor.frame().direction().heldKeys().contains("Space") && node(".player .cap:held") != null);
        robot.release(KeyCode.SPACE);
        type(KeyCode.W);
        click(3, 6);
        assertThat(read(() -> editor.playback().playing())).isTrue();
        assertThat(read(() -> editor.document().undoName())).contains("Add keys");
        type(KeyCode.ESCAPE);
        assertThat(read(() -> editor.playback().playing())).isFalse();
        type(KeyCode.SPACE);
        assertThat(read(() -> editor.playback().playing())).isTrue();
    }

    @Test
    void aViewersSliderSetsTheScenesOwnValueInOneStep() {
        direct("air-drag", "slider-for-the-viewer");
        Slider slider = scene().sliders().get(0);
        pullSlider(".viewer-slider", 0.3);
        pointAt(".viewer-slider", 1);
        letGo();
        assertThat(scene().settings().drag()).isEqualTo(slider.max());
        shortcut(KeyCode.Z);
        assertThat(scene().settings().drag()).isZero();
    }

    @Test
    void aNewLabelTakesWhatIsTyped() {
        robot.push(KeyCode.SHIFT, KeyCode.A);
        click(6, 6);
        robot.write("pv");
        type(KeyCode.ENTER);
        assertThat(scene().labels()).singleElement().extracting("text").isEqualTo("pv");
    }

    private void direct(String number, String offer) {
        click("#" + number + "-direct");
        onUi(() -> Window.getWindows().stream()
                .filter(ContextMenu.class::isInstance)
                .map(ContextMenu.class::cast)
                .toList()
                .forEach(menu -> {
                    menu.hide();
                    menu.getItems().stream()
                            .filter(item -> item.getId().equals(offer + "-offer"))
                            .findFirst()
                            .orElseThrow()
                            .fire();
                }));
        settle();
    }

    private List<Double> times() {
        return scene().drives().get(0).keyframes().stream().map(Keyframe::time).toList();
    }
}
