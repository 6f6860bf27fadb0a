package app.wobble.editor;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.editor.tools.ToolKind;
import app.wobble.generate.Ball;
import app.wobble.geometry.Vec2;
import app.wobble.scene.AllPairs;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import app.wobble.scene.Skin;
import app.wobble.scene.Spring;
import java.util.List;
import org.junit.jupiter.api.Test;

class SpringSelectionTest {
    private final Body triangle = Body.of(List.of(Particle.at(2, 2), Particle.at(8, 2), Particle.at(5, 7)));
    private final FakeUser user = new FakeUser();

    @Test
    void deletingClickedSpringsLeavesTheirParticles() {
        user.openRoomWith(
                triangle.withSprings(List.of(Spring.between(0, 1), Spring.stick(1, 2), Spring.between(0, 2))));
        user.click(5, 2).holdShift(true).click(6.5, 4.5).commands.deleteSelection();

        assertThat(user.body(0).springs()).containsExactly(Spring.between(0, 2));
        assertThat(user.body(0).particles()).hasSize(3);
        assertThat(user.editor.selection().isEmpty()).isTrue();
    }

    @Test
    void aSecondClickReachesAnAllPairsSpringInsideABody() {
        user.openRoomWith(triangle.withAllPairs(AllPairs.SPRINGS).withSkin(Skin.HULL));
        assertThat(user.click(5, 2.03).editor.selection().particles()).hasSize(3);

        user.click(5, 2.03).commands.deleteSelection();
        assertThat(user.running(0).topology().springs()).containsExactlyInAnyOrder(0, 2, 1, 2);
    }

    @Test
    void aSecondClickOnASpringSelectsItsWholeBody() {
        user.openRoomWith(triangle.withSprings(List.of(Spring.between(0, 1))));

        assertThat(user.click(5, 2).click(5, 2).editor.selection()).isEqualTo(Selection.of(triangle));
    }

    @Test
    void aSpringDrawnBetweenTwoBodiesIsALinkThatCanBePickedAndDeleted() {
        user.openRoomWith(triangle, Ball.DEFAULT.at(new Vec2(12, 2)));
        user.choose(ToolKind.SPRING).drag(8, 2, 12, 2).choose(ToolKind.SELECT).moveTo(1, 8);
        assertThat(user.scene().links()).hasSize(1);
        int[] plain = user.look();

        assertThat(user.click(10, 2).moveTo(1, 8).look()).isNotEqualTo(plain);
        user.commands.deleteSelection();
        assertThat(user.scene().links()).isEmpty();
        assertThat(user.scene().bodies()).hasSize(2);
    }
}
