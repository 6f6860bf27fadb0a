package app.wobble.physics;

import static app.wobble.physics.Rigs.FLOOR;
import static app.wobble.physics.Rigs.SPACE;
import static app.wobble.physics.Rigs.ball;
import static app.wobble.physics.Rigs.blob;
import static app.wobble.physics.Rigs.block;
import static app.wobble.physics.Rigs.made;
import static app.wobble.physics.Rigs.scene;
import static app.wobble.physics.Rigs.thrown;
import static app.wobble.physics.Runs.advance;
import static app.wobble.physics.Runs.after;
import static app.wobble.physics.Runs.area;
import static app.wobble.physics.Runs.box;
import static app.wobble.physics.Runs.first;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.wobble.generate.Balloon;
import app.wobble.generate.Rope;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Walls;
import app.wobble.scene.frame.BodyFrame;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tears and cuts: the skin follows, and nothing visible vanishes. */
class TearingTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void aCutMeshBecomesSeparatePiecesWithAllOfItsAreaAndMass(int seed) {
        Random random = new Random(seed);
        World world = new World(Scene.of(thrown(block(0, 0, 1, 7), 1, 0)));
        double energy = world.energy().kinetic();
        Vec2 stroke = Vec2.polar(2, seed == 1 ? Math.PI / 2 : seed == 2 ? Math.PI / 4 : Math.PI * random.nextDouble());
        IntStream.range(0, 20).forEach(i -> world.cut(stroke.times(i / 10.0 - 1), stroke.times((i + 1) / 10.0 - 1)));
        BodyFrame cut = first(world.frame());
        assertThat(cut.topology().shells()).hasSize(2);
        assertThat(area(cut)).isCloseTo(1, within(1e-9));
        assertThat(world.energy().kinetic()).isCloseTo(energy, within(1e-9));
        assertThat(area(first(advance(world, 2)))).isCloseTo(1, within(0.02));
    }

    @Test
    void aCutThatStopsHalfWayLeavesOnePieceWithASlit() {
        World world = new World(scene(SPACE, block(0, 0, 1, 7)));
        world.cut(new Vec2(0.01, 1), new Vec2(0.01, 0));
        BodyFrame cut = first(world.frame());
        assertThat(cut.topology().shells()).hasSize(1);
        assertThat(cut.loops().get(0).length).isGreaterThan(24);
    }

    @Test
    void theHalvesOfACutBodyCollide() {
        for (Body body : List.of(block(0, 0.53, 1, 6), blob(0, 0.53, 60, 1))) {
            World world = new World(scene(Settings.DEFAULT.withWalls(Walls.of(-0.55, 0.55, 0, 9)), body));
            world.cut(new Vec2(-1, 0.53), new Vec2(1, 0.53));
            BodyFrame end = first(advance(world, 4));
            assertThat(end.loops()).hasSize(2);
            assertThat(box(end).top()).isGreaterThan(0.7);
        }
    }

    @Test
    void aCutRopeKeepsEveryLinkAndItsLowerPartFalls() {
        World world = new World(Scene.of(Rope.DEFAULT.withAngle(-Math.PI / 2).at(Vec2.ZERO)));
        world.cut(new Vec2(-1, 0.1), new Vec2(1, 0.1));
        BodyFrame end = first(advance(world, 1));
        assertThat(end.topology().strands()).hasSize(40);
        assertThat(end.position(20).y()).isLessThan(-6);
        assertThat(end.position(5).y()).isCloseTo(1, within(0.01));
    }

    @Test
    void cuttingARopeAtRestMovesNothing() {
        for (double angle : new double[] {0, 0.3, 1, Math.PI / 2, 2.5}) {
            Body rope = Rope.DEFAULT.withPins(0).withAngle(angle).at(Vec2.ZERO);
            World world = new World(scene(Settings.DEFAULT.withGravity(Vec2.ZERO), rope));
            Vec2 across = Vec2.polar(1, angle + 1.5);
            world.cut(
                    Vec2.polar(0.1, angle).plus(across), Vec2.polar(0.1, angle).minus(across));
            BodyFrame end = first(advance(world, 1));
            assertThat(end.topology().origins()).hasSize(22);
            for (int i = 0; i < rope.particles().size(); i++) {
                assertThat(end.position(i).distanceTo(rope.particles().get(i).position()))
                        .isLessThan(1e-6);
            }
        }
    }

    @Test
    void aCutBalloonGoesLimp() {
        World world = new World(scene(FLOOR, Balloon.DEFAULT.at(new Vec2(0, 0.8))));
        world.cut(new Vec2(0.05, 2), new Vec2(0.05, 1));
        BodyFrame end = first(advance(world, 4));
        assertThat(end.topology().strands()).hasSize(2 * Balloon.DEFAULT.count());
        assertThat(box(end).top()).isLessThan(0.2);
    }

    @Test
    void theKnifeCutsLinks() {
        World world = new World(Scene.of(ball(0, 0, 0.1), ball(2, 0, 0.1)).plus(Link.between(0, 0, 1, 0)));
        world.cut(new Vec2(1, -1), new Vec2(1, 1));
        assertThat(world.frame().intactLinks()).isEmpty();
    }

    @Test
    void aMeshPulledApartTearsIntoFilledPiecesThatKeepItsArea() {
        Body block = made(block(0, 0, 1, 8), material -> material.withTear(0.25).withDamping(4))
                .mapParticles(particle -> particle.withVelocity(
                        new Vec2(12 * Math.signum(particle.position().x()), 0)));
        BodyFrame end = first(after(scene(SPACE.withDrag(1), block), 4));
        assertThat(end.topology().shells().size()).isBetween(2, 30);
        assertThat(area(end)).isCloseTo(1, within(0.02));
    }

    @Test
    void aClusterPulledApartGivesEachPieceItsOwnHull() {
        Body blob = made(blob(0, 0, 30, 1), material -> material.withTear(0.8))
                .mapParticles(particle -> particle.withVelocity(
                        new Vec2(70 * Math.signum(particle.position().x()), 0)));
        BodyFrame end = first(after(scene(SPACE, blob), 1));
        assertThat(end.loops().stream().filter(loop -> loop.length >= 3)).hasSize(2);
        assertThat(area(end)).isCloseTo(area(first(after(Scene.of(blob), 0))), within(0.1));
    }

    @Test
    void aTearOutlivesAChangeOfMaterial() {
        Body block = block(0, 0, 1, 5);
        World world = new World(scene(SPACE, block));
        world.cut(new Vec2(0.01, -1), new Vec2(0.01, 1));
        world.update(scene(SPACE, made(block, material -> material.withStiffness(900))));
        assertThat(first(advance(world, 1)).loops()).hasSize(2);
    }
}
