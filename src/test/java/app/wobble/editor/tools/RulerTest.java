package app.wobble.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.editor.Commands;
import app.wobble.editor.FakeUser;
import app.wobble.instruments.RulerEnds;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import java.util.List;
import org.junit.jupiter.api.Test;

class RulerTest {
    private final FakeUser user =
            new FakeUser().openRoomWith(Body.of(List.of(Particle.at(6, 7)))).choose(ToolKind.RULER);

    @Test
    void aDragReadsLengthAndAngleAndIsNoEdit() {
        user.drag(1, 1, 5, 4);
        assertThat(text()).isEqualTo("5.000 m   36.9°");
        assertThat(user.canUndo()).isFalse();
    }

    @Test
    void anEndOnAParticleFollowsItUnderAnyTool() {
        user.drag(6, 8, 6.03, 7).choose(ToolKind.SELECT);
        assertThat(text()).isEqualTo("1.000 m   -90.0°");
        user.play(30);
        assertThat(user.toolbox
                        .ruler()
                        .reading(user.editor.frame())
                        .orElseThrow()
                        .length())
                .isBetween(2.2, 2.3);
    }

    @Test
    void withShiftOrOnceItsParticleIsErasedAnEndStaysPut() {
        user.holdShift(true).drag(6, 8, 6, 7).play(30);
        assertThat(text()).startsWith("1.000 m");
        user.editor.reset();
        user.holdShift(false).drag(4, 7, 6, 7).commands.clearScene();
        assertThat(text()).isEqualTo("2.000 m   0.0°");
    }

    @Test
    void anEndCanBeMovedAndEscapePutsItBack() {
        user.drag(1, 1, 5, 1).drag(1, 1, 2, 1);
        assertThat(text()).startsWith("3.000 m");
        user.pull(5, 1, 9, 1).escape().release();
        assertThat(text()).startsWith("3.000 m");
    }

    @Test
    void itIsDrawnUntilAClickOrAnotherSceneRemovesIt() {
        int[] bare = user.look();
        assertThat(user.drag(1, 1, 5, 1).moveTo(9, 3).look()).isNotEqualTo(bare);
        assertThat(user.click(9, 3).look()).isEqualTo(bare);
        user.drag(1, 1, 5, 1).open(Commands.ROOM);
        assertThat(text()).isEmpty();
    }

    private String text() {
        return user.toolbox
                .ruler()
                .reading(user.editor.frame())
                .map(RulerEnds.Reading::text)
                .orElse("");
    }
}
