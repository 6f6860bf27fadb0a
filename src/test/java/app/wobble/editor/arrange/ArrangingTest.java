package app.wobble.editor.arrange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.wobble.editor.Commands;
import app.wobble.editor.FakeUser;
import app.wobble.editor.tools.ToolKind;
import app.wobble.generate.Ball;
import app.wobble.generate.Cluster;
import app.wobble.generate.Grid;
import app.wobble.geometry.Vec2;
import app.wobble.scene.AllPairs;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import app.wobble.scene.Spring;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArrangingTest {
    private final FakeUser user = new FakeUser();
    private final Arranging arranging = new Arranging(user.editor);

    @Test
    void anArrowKeyHeldDownIsOneUndoStep() {
        user.openRoomWith(Ball.DEFAULT.at(new Vec2(2, 5))).click(2, 5);
        IntStream.range(0, 5).forEach(repeat -> arranging.nudge(new Vec2(1, 0), true));
        arranging.endNudge();
        assertThat(user.distance(0, 3, 5)).isLessThan(1e-9);

        user.editor.undo();
        assertThat(user.editor.document().dirty()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 20})
    void aScaledBodyKeepsItsSizeWithExplicitLengthsAndAReach(int framesBefore) {
        Body square = Body.of(List.of(Particle.at(5, 4), Particle.at(6, 4), Particle.at(6, 5), Particle.at(5, 5)))
                .withAllPairs(AllPairs.SPRINGS.withWithin(1.1))
                .withSprings(List.of(Spring.between(0, 2).withLength(Math.sqrt(2))));
        user.openRoomWith(square).play(framesBefore).pause().commands.selectAll();
        arranging.scale(3);
        user.play(10);

        assertThat(user.bounds(0).width()).isCloseTo(1.953, within(0.002));
        assertThat(user.running(0).topology().springs()).hasSize(10);
        user.editor.reset();
        assertThat(user.play(10).bounds(0).height()).isCloseTo(1.953, within(0.002));
    }

    @Test
    void aLinkGrowsWithTheBodiesAtItsEnds() {
        user.openRoomWith(Ball.DEFAULT.at(new Vec2(4, 8)), Ball.DEFAULT.at(new Vec2(6, 8)));
        user.choose(ToolKind.SPRING).drag(4, 8, 6, 8).commands.selectAll();
        arranging.scale(1);
        user.play(20);

        assertThat(user.bounds(1).left() - user.bounds(0).left()).isCloseTo(2.5, within(1e-6));
        assertThat(user.body(0).particles().get(0).radius()).isCloseTo(1.25 * Ball.DEFAULT.radius(), within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 15})
    void aFlippedBodyStaysFlippedWhenItRuns(int framesBefore) {
        user.openRoomWith(Cluster.DEFAULT.withCount(12).at(new Vec2(6, 7)));
        user.play(framesBefore).pause().commands.selectAll();
        double mirrored =
                2 * user.bounds(0).center().x() - user.running(0).position(0).x();
        arranging.flipHorizontally();

        assertThat(user.play(20).running(0).position(0).x()).isCloseTo(mirrored, within(1e-3));
    }

    @Test
    void undoingATurnLaterTurnsTheBodyBackWhereItNowIs() {
        user.openRoomWith(Grid.DEFAULT.at(new Vec2(6, 7)))
                .play(5)
                .pause()
                .commands
                .selectAll();
        double width = user.bounds(0).width();
        arranging.turn(3);
        Vec2 fallen = user.play(25).pause().bounds(0).center();
        user.editor.undo();

        assertThat(user.distance(0, fallen.x(), fallen.y())).isLessThan(1e-3);
        assertThat(user.bounds(0).width()).isCloseTo(width, within(1e-3));
    }

    @Test
    void aPlacedBallAndAMovedOneLandOnTheGrid() {
        user.editor.snapping().setToGrid(true);
        user.choose(ToolKind.BALL).click(2.1, 4.9);
        assertThat(user.running(0).position(0)).isEqualTo(new Vec2(2, 5));

        user.choose(ToolKind.SELECT).drag(2.1, 5, 6.7, 3.1);
        assertThat(user.running(0).position(0)).isEqualTo(new Vec2(6.5, 3));
    }

    @Test
    void aMovedParticleSnapsToAnotherAndNotToItself() {
        user.openRoomWith(Body.of(List.of(Particle.at(2, 5))), Body.of(List.of(Particle.at(4.13, 5.27))));
        user.editor.snapping().setToParticles(true);
        user.drag(2, 5, 2.12, 5);
        assertThat(user.distance(0, 2.12, 5)).isLessThan(1e-9);

        user.drag(2.12, 5, 4.05, 5.2);
        assertThat(user.distance(0, 4.13, 5.27)).isLessThan(1e-9);
    }

    @Test
    void withNothingSelectedItSaysSo() {
        arranging.flipVertically();

        assertThat(user.notices).containsExactly(Commands.NOTHING_SELECTED);
    }
}
