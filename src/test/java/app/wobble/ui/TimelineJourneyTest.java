package app.wobble.ui;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.editor.Commands;
import app.wobble.generate.Cluster;
import app.wobble.geometry.Vec2;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TimelineJourneyTest extends WindowFixture {
    @BeforeEach
    void recordFiveSeconds() {
        onUi(() -> editor.open(Commands.ROOM.plus(Cluster.DEFAULT.at(new Vec2(6, 3))), "Drop", null));
        step(300);
        settle();
    }

    @Test
    void draggingAlongTheTrackScrubsAndTheKeysStepEitherWay() {
        pointAt("#track", 0.4).press(MouseButton.PRIMARY);
        pointAt("#track", 0.2);
        letGo();
        int scrubbed = frame();
        assertThat(scrubbed).isBetween(105, 125);

        type(KeyCode.COMMA, KeyCode.COMMA, KeyCode.PERIOD);
        assertThat(frame()).isEqualTo(scrubbed - 1);
        type(KeyCode.HOME);
        assertThat(frame()).isZero();
        type(KeyCode.END);
        assertThat(frame()).isEqualTo(300);
    }

    @Test
    void afterAScrubTheArrowsGoOnScrubbingAndNudgeNothingAndSpacePlays() {
        shortcut(KeyCode.A);
        pointAt("#track", 0.2).clickOn(MouseButton.PRIMARY);
        settle();
        int scrubbed = frame();

        type(KeyCode.RIGHT, KeyCode.UP, KeyCode.RIGHT);
        assertThat(frame()).isEqualTo(scrubbed + 2);
        assertThat(read(() -> editor.document().dirty())).isFalse();

        type(KeyCode.SPACE);
        assertThat(read(() -> editor.playback().playing())).isTrue();
    }

    @Test
    void aChangeAfterARewindLeavesTheOldRunAsAGhost() {
        double[] before = read(
                () -> editor.playback().recording().frame(200).bodies().get(0).positions());
        click("#ghost");
        type(KeyCode.HOME);

        pullSlider("#stiffness-slider", 0.05);
        letGo();
        step(200);

        assertThat(read(editor::showsGhost)).isTrue();
        assertThat(read(() ->
                        editor.playback().ghost().orElseThrow().bodies().get(0).positions()))
                .isEqualTo(before);
        assertThat(read(() -> editor.frame().bodies().get(0).positions())).isNotEqualTo(before);
    }

    @Test
    void theEndsOfALoopCanBeDragged() {
        click("#loop");
        pointAt("#loopFrom", 0.5).press(MouseButton.PRIMARY);
        pointAt("#track", 0.3);
        letGo();

        step(1);

        assertThat(frame()).isBetween(165, 185);
    }

    private int frame() {
        return read(() -> {
            editor.playback().catchUp();
            return editor.frame().number();
        });
    }
}
