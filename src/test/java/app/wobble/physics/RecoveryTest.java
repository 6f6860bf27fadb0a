package app.wobble.physics;

import static app.wobble.physics.Rigs.FLOOR;
import static app.wobble.physics.Rigs.SPACE;
import static app.wobble.physics.Rigs.ball;
import static app.wobble.physics.Rigs.blob;
import static app.wobble.physics.Rigs.block;
import static app.wobble.physics.Rigs.made;
import static app.wobble.physics.Rigs.points;
import static app.wobble.physics.Rigs.room;
import static app.wobble.physics.Rigs.scene;
import static app.wobble.physics.Rigs.slab;
import static app.wobble.physics.Rigs.thrown;
import static app.wobble.physics.Runs.advance;
import static app.wobble.physics.Runs.after;
import static app.wobble.physics.Runs.area;
import static app.wobble.physics.Runs.box;
import static app.wobble.physics.Runs.distortion;
import static app.wobble.physics.Runs.drift;
import static app.wobble.physics.Runs.film;
import static app.wobble.physics.Runs.first;
import static app.wobble.physics.Runs.highest;
import static app.wobble.physics.Runs.intruders;
import static app.wobble.physics.Runs.track;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import app.wobble.generate.Balloon;
import app.wobble.geometry.Box;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.scene.AllPairs;
import app.wobble.scene.Body;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Scene;
import app.wobble.scene.Shape;
import app.wobble.scene.Sway;
import app.wobble.scene.Walls;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Abuse that bodies must come back from. */
class RecoveryTest {
    static Stream<Arguments> bodies() {
        return Stream.of(
                Arguments.of("grid", block(0, 0, 1, 6)),
                Arguments.of("cluster", blob(0, 0, 24, 1)),
                Arguments.of("small cluster", blob(0, 0, 5, 1)),
                Arguments.of(
                        "cluster of near pairs", blob(0, 0, 60, 2).withAllPairs(AllPairs.SPRINGS.withWithin(0.35))),
                Arguments.of(
                        "balloon",
                        made(Balloon.DEFAULT.withRadius(0.5).at(Vec2.ZERO), material -> material.withInflate(1.05))));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("bodies")
    void aSlammedBodyRegainsItsShape(String name, Body body) {
        for (double speed : new double[] {30, 100, 150}) {
            assertRecovers(scene(SPACE.withDrag(1).withWalls(Walls.of(-3, 4, -2, 3)), thrown(body, speed, -speed / 3)));
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("bodies")
    void aMirroredBodyTurnsBack(String name, Body body) {
        assertRecovers(starting(body, point -> new Vec2(-point.x(), point.y())));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("bodies")
    void aBodyCrushedFlatOrToAPointRegainsItsShape(String name, Body body) {
        assertRecovers(starting(body, point -> new Vec2(point.x(), 0)));
        assertRecovers(starting(body, point -> Vec2.ZERO));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("bodies")
    void aFoldedWoundOrScrambledBodyUntangles(String name, Body body) {
        assertRecovers(starting(body, point -> new Vec2(Math.abs(point.x()), point.y())));
        assertRecovers(starting(body, point -> Vec2.polar(point.length(), 2 * Math.atan2(point.y(), point.x()))));
        Random random = new Random(1);
        for (int round = 0; round < 5; round++) {
            assertRecovers(starting(body, point -> new Vec2(random.nextDouble(), random.nextDouble())));
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("bodies")
    void aBodyUnderAPressRisesAgain(String name, Body body) {
        World world = new World(scene(SPACE.withWalls(Walls.NONE.withBottom(-0.56)), body)
                .plus(slab(-4, 1.5, 4, 2).withSway(Sway.of(new Vec2(0, -1.95), 2))));
        assertThat(box(first(advance(world, 0.5))).height()).isLessThan(0.15);
        advance(world, 0.5);
        world.update(world.frame().scene().withObstacles(List.of()));
        assertThat(distortion(first(advance(world, 6)))).isLessThan(0.04);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("bodies")
    void bodiesPlacedInsideEachOtherPartGently(String name, Body body) {
        for (Body other :
                List.of(blob(0.2, 0.1, 20, 9), block(0, 0, 1, 6), block(0.05, 0, 0.3, 3), block(0, 0, 2.5, 6))) {
            List<Frame> frames = film(scene(SPACE, body, other), 4);
            assertThat(intruders(frames.get(240))).isZero();
            assertThat(frames)
                    .allSatisfy(frame -> assertThat(frame.bodies())
                            .allMatch(each -> drift(each).length() < 1.5));
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("bodies")
    void aBodyPlacedAcrossAThinObstacleSlidesOffIt(String name, Body body) {
        for (Obstacle obstacle :
                List.of(slab(-5, -0.12, 5, -0.1), Obstacle.of(new Shape.Line(points(-5, -0.11, 5, -0.11))))) {
            Box end = box(first(after(Scene.of(body).plus(obstacle), 3)));
            assertThat(end.bottom() > -0.11 || end.top() < -0.11).isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.3, 0.8})
    void aJellyCrushedByALoadGainsNoEnergyAndRestsWithEveryCellOpen(double tilt) {
        Body jelly = made(block(1, 0.35, 0.4, 5), material -> material.withStiffness(1000))
                .mapParticles(particle -> particle.withMass(0.1)
                        .withPosition(particle.position()
                                .minus(new Vec2(1, 0.35))
                                .rotated(tilt)
                                .plus(new Vec2(1, 0.35))));
        Body load = made(
                block(1, 1.65, 1.93, 7).mapParticles(particle -> particle.withMass(60.0 / 49)),
                material -> material.withStiffness(1e5).withFriction(0));
        World world = new World(scene(room(2).withSubsteps(8), jelly, load));

        double energy = world.energy().total();
        for (int frame = 0; frame < 600; frame++) {
            world.step();
            assertThat(world.energy().total()).isLessThan(1.001 * energy);
        }

        BodyFrame end = first(world.frame());
        assertThat(box(end).height()).isLessThan(0.3);
        assertThat(jelly.cells())
                .allSatisfy(cell -> assertThat(Polygons.signedArea(
                                Polygons.select(end.positions(), new int[] {cell.a(), cell.b(), cell.c()})))
                        .isGreaterThan(0.15 * 0.1 * 0.1 / 2));
        assertThat(end.asleep()).isTrue();
    }

    @Test
    void bodiesThatAPressDroveIntoEachOtherComeApart() {
        Random random = new Random(1);
        for (int round = 0; round < 10; round++) {
            int seed = round;
            Body[] stack = IntStream.range(0, 3)
                    .mapToObj(k -> random.nextBoolean()
                            ? blob(random.nextDouble(0.3), 0.55 + 1.1 * k, 6 + random.nextInt(20), seed)
                            : block(
                                    random.nextDouble(0.3),
                                    0.55 + 1.1 * k,
                                    random.nextDouble(0.4, 1),
                                    3 + random.nextInt(3)))
                    .toArray(Body[]::new);
            Scene scene = scene(SPACE.withDrag(1).withWalls(Walls.of(-0.6, 0.9, 0, 20)), stack)
                    .plus(slab(-4, 3.5, 4, 4).withSway(Sway.of(new Vec2(0, -3.45), 2)));
            World world = new World(scene);
            advance(world, 1);
            world.update(scene.withObstacles(List.of()));
            assertThat(intruders(advance(world, 6))).isZero();
        }
    }

    @Test
    void aSkinThatCollidesWithItselfDoesNotLockAFold() {
        Body body = block(0, 0, 1, 10).withSelfCollide(true);
        assertRecovers(starting(body, point -> new Vec2(Math.abs(point.x() + 0.2), point.y())));
        assertRecovers(starting(body, point -> Vec2.polar(point.length(), 2 * Math.atan2(point.y(), point.x()))));
        Random random = new Random(1);
        for (int round = 0; round < 3; round++) {
            assertRecovers(starting(body, point -> new Vec2(random.nextDouble(), random.nextDouble())));
        }
    }

    @Test
    void aBallOrAPegInsideABodyComesOut() {
        assertThat(intruders(after(scene(SPACE, block(0, 0, 1, 5), ball(0.1, 0.05, 0.1)), 3)))
                .isZero();
        BodyFrame end = first(after(
                scene(SPACE, blob(0, 0, 24, 1)).plus(Obstacle.of(new Shape.Circle(new Vec2(0.1, 0), 0.05))), 4));
        assertThat(Polygons.contains(
                        Polygons.select(end.positions(), end.loops().get(0)), new Vec2(0.1, 0)))
                .isFalse();
    }

    @Test
    void aBodyOutsideTheWallsComesInWithoutALeap() {
        List<Frame> frames = film(scene(FLOOR, block(0, -6, 1, 5)), 5);
        assertThat(highest(track(frames, body -> box(body).bottom()), 0)).isBetween(0.02, 0.5);
        assertThat(distortion(first(frames.get(300)))).isLessThan(0.05);
    }

    private static Scene starting(Body body, UnaryOperator<Vec2> pose) {
        return scene(SPACE, body.mapParticles(particle -> particle.withStart(pose.apply(particle.position()))));
    }

    /** A balloon's beads may slide round, so it is judged by its area. */
    private static void assertRecovers(Scene scene) {
        BodyFrame end = first(after(scene, 8));
        assertThat(area(end))
                .isCloseTo(
                        area(first(after(Scene.of(end.body().mapParticles(particle -> particle.withStart(null))), 0))),
                        withinPercentage(6));
        assertThat(distortion(end)).isLessThan(0.04);
    }
}
