package app.wobble.physics;

import static app.wobble.physics.Rigs.FLOOR;
import static app.wobble.physics.Rigs.LOSSLESS;
import static app.wobble.physics.Rigs.SPACE;
import static app.wobble.physics.Rigs.ball;
import static app.wobble.physics.Rigs.blob;
import static app.wobble.physics.Rigs.block;
import static app.wobble.physics.Rigs.made;
import static app.wobble.physics.Rigs.scene;
import static app.wobble.physics.Rigs.slab;
import static app.wobble.physics.Rigs.tether;
import static app.wobble.physics.Rigs.thrown;
import static app.wobble.physics.Runs.advance;
import static app.wobble.physics.Runs.area;
import static app.wobble.physics.Runs.box;
import static app.wobble.physics.Runs.drift;
import static app.wobble.physics.Runs.film;
import static app.wobble.physics.Runs.first;
import static app.wobble.physics.Runs.topSpeed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import app.wobble.generate.Balloon;
import app.wobble.generate.Rope;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Material;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Spring;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Edits and the hand, while a world runs. */
class LiveEditTest {
    @Test
    void anEditLeavesWhatWasThereWhereItIsAndStartsWhatIsNew() {
        Scene scene = Scene.of(thrown(blob(0, 0, 10, 1), 2, 0));
        World world = new World(scene);
        BodyFrame before = first(advance(world, 1));
        world.update(Scene.of(ball(9, 9, 0.1), scene.bodies().get(0).withAllPairs(null)));
        assertThat(first(world.frame()).position(0)).isEqualTo(new Vec2(9, 9));
        assertThat(world.frame().bodies().get(1).positions()).isEqualTo(before.positions());
        assertThat(world.frame().bodies().get(1).velocities()).isEqualTo(before.velocities());
    }

    @Test
    void aChangeOfSpinMakesNoObstacleJump() {
        Obstacle paddle = slab(-1, -0.1, 1, 0.1).withSpin(1);
        World world = new World(Scene.EMPTY.plus(paddle));
        advance(world, 2);
        world.update(Scene.EMPTY.plus(paddle.withSpin(-3)));
        assertThat(advance(world, 1).obstacles().get(0).angle()).isCloseTo(-1, within(1e-9));
    }

    @Test
    void aGrabbedBodyFollowsTheHandAndFliesOnWhenLetGo() {
        World world = new World(scene(SPACE, blob(0, 0, 24, 1)));
        world.grab(0, Vec2.ZERO);
        for (int frame = 1; frame <= 60; frame++) {
            world.dragTo(new Vec2(frame / 10.0, 0));
            world.step();
        }
        world.release();
        assertThat(drift(first(advance(world, 0.5))).x()).isCloseTo(6, withinPercentage(10));
        assertThat(world.heldPoint()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void jerkingTheHandFiveMetresPastAThinWallPullsNothingThrough(boolean byParticle) {
        for (Body body : List.of(
                block(0, 0, 1, 6),
                blob(0, 0, 24, 1),
                Balloon.DEFAULT.at(Vec2.ZERO),
                ball(0, 0, 0.01),
                Rope.DEFAULT.withPins(0).withAngle(1.5).at(Vec2.ZERO))) {
            World world = new World(scene(SPACE, body).plus(slab(2, -50, 2.02, 50)));
            if (byParticle) {
                world.grab(0, body.particles().size() / 2);
            } else {
                world.grab(0, Vec2.ZERO);
            }
            for (int frame = 0; frame < 180; frame++) {
                world.dragTo(new Vec2(frame % 60 < 45 ? 7 : -3, frame % 7 / 3.0));
                world.step();
                assertThat(box(first(world.frame())).right()).isLessThan(2);
            }
            world.dragTo(new Vec2(7, 0));
            assertThat(box(first(advance(world, 1))).right()).isBetween(1.9, 2.0);
        }
    }

    @Test
    void aPuddleThatIsMadeRigidOrInflatedStandsUpWithoutExploding() {
        Body goo = made(blob(0, 0.6, 24, 1), material -> material.withStiffness(4));
        for (Material firm : List.of(
                Material.DEFAULT.withStiffness(200_000),
                Material.DEFAULT.withStiffness(1e12),
                Material.DEFAULT.withPressure(1e9))) {
            World world = new World(scene(FLOOR, goo));
            double slumped = area(first(advance(world, 3)));
            world.update(scene(FLOOR, goo.withMaterial(firm)));
            for (int frame = 0; frame < 120; frame++) {
                assertThat(topSpeed(advance(world, 1 / 60.0))).isLessThan(15);
            }
            assertThat(area(first(world.frame()))).isGreaterThan(1.2 * slumped);
        }
    }

    @Test
    void aRestingPileThatIsMadeRigidDoesNotLeap() {
        List<Body> soft = IntStream.range(0, 6)
                .mapToObj(i -> made(
                        i % 3 == 2
                                ? block(0.6 + 1.1 * (i % 2), 0.6 + 0.6 * i, 0.8, 5)
                                : blob(0.6 + 1.1 * (i % 2), 0.6 + 0.6 * i, 24, i),
                        material -> material.withStiffness(60)))
                .toList();
        World world = new World(scene(Rigs.room(2.3), soft.toArray(Body[]::new)));
        advance(world, 6);

        for (double stiffness = 100; stiffness < 300_000; stiffness *= 2) {
            double firm = stiffness;
            world.update(scene(
                    Rigs.room(2.3),
                    soft.stream()
                            .map(body -> made(body, material -> material.withStiffness(firm)))
                            .toArray(Body[]::new)));
            advance(world, 2 / 60.0);
        }
        for (int frame = 0; frame < 420; frame++) {
            double rising = advance(world, 1 / 60.0).bodies().stream()
                    .mapToDouble(body -> drift(body).y())
                    .average()
                    .orElseThrow();
            // This many m/s would lift the pile by 20 cm.
            assertThat(rising).isLessThan(2);
        }
        assertThat(topSpeed(world.frame())).isLessThan(0.5);
    }

    @Test
    void anEditWakesOnlyTheIslandThatItTouches() {
        Scene scene = scene(FLOOR, block(0, 0.53, 1, 4), block(5, 0.53, 1, 4));
        World world = new World(scene);
        advance(world, 8);
        world.update(scene.withBody(1, made(scene.bodies().get(1), material -> material.withStiffness(50)))
                .plus(slab(10, 0, 11, 1)));
        assertThat(advance(world, 0.1).bodies()).map(BodyFrame::asleep).containsExactly(true, false);
    }

    @Test
    void aStickOfTheWrongLengthSettlesGently() {
        for (double length : new double[] {0, 0.3, 2}) {
            List<Frame> frames = film(
                    scene(
                            SPACE,
                            tether(Particle.at(0.6, 0.8), Spring.stick(0, 1).withLength(length), LOSSLESS)),
                    1);
            assertThat(frames).allMatch(frame -> topSpeed(frame) < 4.1 * Math.max(1, length));
            assertThat(first(frames.get(60)).position(1).length()).isCloseTo(length, within(1e-6));
            assertThat(topSpeed(frames.get(60))).isLessThan(1e-4);
        }
    }

    @Test
    void aBalloonThatIsPumpedUpSwellsWithoutALeap() {
        Body balloon = made(
                Balloon.DEFAULT.at(new Vec2(0, 1)),
                material -> material.withPressure(200).withInflate(1));
        World world = new World(scene(FLOOR, balloon));
        double before = area(first(advance(world, 3)));
        world.update(scene(FLOOR, made(balloon, material -> material.withInflate(3))));
        for (int frame = 0; frame < 120; frame++) {
            assertThat(box(first(advance(world, 1 / 60.0))).bottom()).isLessThan(0.7);
        }
        assertThat(area(first(world.frame()))).isGreaterThan(1.3 * before);
    }
}
