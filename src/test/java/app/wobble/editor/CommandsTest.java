package app.wobble.editor;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.editor.tools.ToolKind;
import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Scene;
import app.wobble.scene.Skin;
import app.wobble.scene.Walls;
import java.util.List;
import org.junit.jupiter.api.Test;

class CommandsTest {
    private final FakeUser user = new FakeUser();

    @Test
    void placedParticlesBecomeASoftBodyThatStandsOnTheFloor() {
        user.choose(ToolKind.PARTICLE)
                .click(5, 1)
                .click(7, 1)
                .click(7, 3)
                .click(5, 3)
                .click(6, 2);
        assertThat(user.commands.suggestsSoftBody()).isTrue();
        user.commands.makeSoftBody();

        assertThat(user.commands.suggestsSoftBody()).isFalse();
        assertThat(user.body(0).skin()).isEqualTo(Skin.HULL);
        assertThat(user.running(0).topology().springs()).hasSize(2 * 10);
        assertThat(user.play(180).bounds(0).height()).isBetween(1.4, 2.2);
    }

    @Test
    void aSoftBodyMadeOfPartOfABodyStaysTiedToTheRest() {
        user.choose(ToolKind.PARTICLE).click(2, 5).click(4, 5).click(3, 7).click(9, 5);
        user.choose(ToolKind.SPRING).drag(4, 5, 9, 5).choose(ToolKind.SELECT).drag(1, 4, 5, 8);
        user.commands.makeSoftBody();

        assertThat(user.scene().bodies())
                .extracting(body -> body.particles().size())
                .containsExactly(1, 3);
        assertThat(user.scene().links()).hasSize(1);
    }

    @Test
    void makingASoftBodyOfNothingSaysWhatToDoFirst() {
        user.commands.makeSoftBody();

        assertThat(user.notices).singleElement().asString().contains("Select at least two particles");
    }

    @Test
    void deleteTakesTheSelectionAndItsLinks() {
        user.choose(ToolKind.BALL).click(2, 5).click(4, 5).click(6, 5);
        user.choose(ToolKind.SPRING).click(2, 5).click(4, 5).click(6, 5);
        user.choose(ToolKind.SELECT).click(2, 5).commands.deleteSelection();

        assertThat(user.scene().bodies())
                .extracting(body -> body.traits().name())
                .containsExactly("ball 2", "ball 3");
        assertThat(user.scene().links())
                .extracting(link -> List.of(link.bodyA(), link.bodyB()))
                .containsExactly(List.of(0, 1));
        assertThat(user.editor.selection().isEmpty()).isTrue();
    }

    @Test
    void clearingTheSceneKeepsTheWallsAndTheSettings() {
        Scene moon = user.slide("Gravity", 1.62).scene();
        user.choose(ToolKind.BALL)
                .click(2, 5)
                .choose(ToolKind.BOX_OBSTACLE)
                .click(6, 2)
                .commands
                .clearScene();

        assertThat(user.scene()).isEqualTo(moon);
    }

    @Test
    void fittedWallsLieJustInsideTheView() {
        user.editor.camera().zoom(new Vec2(200, 200), 0.5);
        user.commands.fitWallsToView();
        Box view = user.editor.camera().viewport().visible();
        Walls walls = user.scene().settings().walls();

        assertThat(List.of(
                        walls.left() - view.left(),
                        view.right() - walls.right(),
                        walls.bottom() - view.bottom(),
                        view.top() - walls.top()))
                .allSatisfy(gap -> assertThat(gap).isStrictlyBetween(0.0, 0.03 * view.width()));
    }

    @Test
    void withoutWallsABallFallsOutOfTheRoom() {
        user.choose(ToolKind.BALL).click(6, 1).commands.removeWalls();

        assertThat(user.play(60).bounds(0).top()).isNegative();
    }

    @Test
    void aResetPausesAtFrameZeroAndKeepsTheEdits() {
        user.play(10).choose(ToolKind.BALL).click(6, 5).play(20).editor.reset();

        assertThat(user.editor.playback().playing()).isFalse();
        assertThat(user.editor.frame().number()).isZero();
        assertThat(user.distance(0, 6, 5)).isLessThan(1e-3);
    }
}
