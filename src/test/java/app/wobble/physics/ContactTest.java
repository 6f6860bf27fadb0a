package app.wobble.physics;

import static app.wobble.physics.Rigs.FLOOR;
import static app.wobble.physics.Rigs.G;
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
import static app.wobble.physics.Rigs.weighing;
import static app.wobble.physics.Runs.advance;
import static app.wobble.physics.Runs.after;
import static app.wobble.physics.Runs.box;
import static app.wobble.physics.Runs.center;
import static app.wobble.physics.Runs.drift;
import static app.wobble.physics.Runs.film;
import static app.wobble.physics.Runs.first;
import static app.wobble.physics.Runs.highest;
import static app.wobble.physics.Runs.intruders;
import static app.wobble.physics.Runs.invertedCells;
import static app.wobble.physics.Runs.lowest;
import static app.wobble.physics.Runs.positions;
import static app.wobble.physics.Runs.topSpeed;
import static app.wobble.physics.Runs.track;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import app.wobble.generate.Balloon;
import app.wobble.generate.Grid;
import app.wobble.generate.Rope;
import app.wobble.geometry.Box;
import app.wobble.geometry.NearPairs;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Material;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Shape;
import app.wobble.scene.Sway;
import app.wobble.scene.Walls;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Bodies against each other and against obstacles. */
class ContactTest {
    @Test
    void twoBallsKeepTheirMomentumAndPartAtTheLargerBounce() {
        Body heavy = made(weighing(3, thrown(ball(0, 0, 0.3), 4, 0)), material -> material.withBounce(0.75));
        Frame end = after(scene(SPACE, heavy, weighing(1, ball(2, 0, 0.1))), 1);
        double slow = drift(end.bodies().get(0)).x();
        double fast = drift(end.bodies().get(1)).x();
        assertThat(3 * slow + fast).isCloseTo(12, within(1e-9));
        assertThat(fast - slow).isCloseTo(3, within(1e-9));
    }

    @Test
    void aKnockRunsAlongARowOfBallsToTheLast() {
        List<Particle> row = IntStream.range(0, 5)
                .mapToObj(i -> i == 4 ? Particle.at(2, 0).withVelocity(new Vec2(-2, 0)) : Particle.at(0.1 * i, 0))
                .toList();
        BodyFrame end = first(after(
                scene(SPACE, Body.of(row).withSelfCollide(true).withMaterial(Material.DEFAULT.withBounce(1))), 2));
        assertThat(end.velocities()).containsExactly(new double[] {-2, 0, 0, 0, 0, 0, 0, 0, 0, 0}, within(1e-6));
    }

    @Test
    void bodiesOfOneGroupPassThroughEachOther() {
        Frame end = after(
                scene(
                        SPACE,
                        thrown(blob(0, 0, 12, 1), 3, 0).withGroup("ghosts"),
                        block(2, 0, 1, 3).withGroup("ghosts")),
                2);
        assertThat(drift(first(end)).x()).isCloseTo(3, within(1e-9));
    }

    @Test
    void aDullClusterStaysDownHoweverLopsidedItLands() {
        Random random = new Random(3);
        for (int drop = 0; drop < 150; drop++) {
            Body lopsided = made(blob(0, 2.5, 24, drop), material -> material.withBounce(0.2))
                    .mapParticles(particle -> particle.withPosition(new Vec2(0, 2.5)
                            .plus(Vec2.polar(0.5 * Math.sqrt(random.nextDouble()), random.nextDouble(2 * Math.PI)))));
            double[] heights =
                    track(film(scene(FLOOR, lopsided), 1.5), each -> box(each).bottom());
            assertThat(highest(heights, 45) / heights[0]).isLessThan(0.15);
        }
    }

    @Test
    void aBlockHoldsOnARoughSlopeAndSlidesByCoulombOnASmoothOne() {
        double angle = 0.3;
        Obstacle ramp = Obstacle.of(
                new Shape.Polygon(new Box(-2, -1, 30, 0).corners()).mapPoints(point -> point.rotated(-angle)));
        Body block = block(0, 0.28, 0.5, 4)
                .mapParticles(
                        particle -> particle.withPosition(particle.position().rotated(-angle)));
        BiFunction<Double, Double, Double> travel = (friction, seconds) -> {
            Scene scene = Scene.of(made(
                            block,
                            material ->
                                    material.withStiffness(2000).withDamping(10).withFriction(friction)))
                    .plus(ramp);
            return center(first(after(scene.withSettings(Settings.DEFAULT.withSleep(false)), seconds)))
                    .distanceTo(center(first(after(scene, 0))));
        };
        assertThat(travel.apply(0.4, 10.0)).isLessThan(0.003);
        assertThat(travel.apply(0.15, 2.0))
                .isCloseTo(2 * G * (Math.sin(angle) - 0.15 * Math.cos(angle)), withinPercentage(2));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 4, 6})
    void aBlockThirtyTimesHeavierRestsOnALightOne(int across) {
        Body light = made(
                block(0, 0.53, 1, across),
                material -> material.withStiffness(20_000).withDamping(5));
        Body heavy = made(
                weighing(30, block(0.1, 1.7, 1, 5)),
                material -> material.withStiffness(20_000).withDamping(5));
        List<Frame> frames = film(scene(FLOOR, light, heavy), 8);
        assertThat(frames).allMatch(frame -> intruders(frame) == 0);
        assertThat(center(frames.get(480).bodies().get(1)).y()).isCloseTo(1.59, within(0.03));
        assertThat(frames.get(480).bodies()).allMatch(BodyFrame::asleep);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aPileOfClustersAndJelliesStaysApartAndFallsAsleep(int seed) {
        Random random = new Random(seed);
        Body[] bodies = IntStream.range(0, 12)
                .mapToObj(i -> {
                    int row = i / 3;
                    double x = 0.6 + 1.1 * (i % 3);
                    return made(
                            random.nextBoolean()
                                    ? blob(x, 0.7 + 1.2 * row, 8 + random.nextInt(30), random.nextInt())
                                    : block(x + 0.1 * random.nextDouble(), 0.7 + 1.2 * row, 0.7, 4),
                            material -> material.withStiffness(400).withDamping(4));
                })
                .toArray(Body[]::new);
        World world = new World(scene(room(3.4), bodies));
        for (int look = 0; look < 40; look++) {
            assertThat(intruders(advance(world, 0.5))).isZero();
        }
        assertThat(world.frame().bodies()).allMatch(body -> body.asleep() && invertedCells(body) == 0);
    }

    @Test
    void aHeapOfBallsSettlesWithoutSinkingIntoItself() {
        Random random = new Random(5);
        List<Particle> balls = IntStream.range(0, 400)
                .mapToObj(i -> Particle.at(
                        0.06 + 0.115 * (i % 20) + 0.01 * random.nextDouble(), 0.1 + 0.11 * Math.floorDiv(i, 20)))
                .toList();
        BodyFrame heap = first(after(scene(room(2.35), Body.of(balls).withSelfCollide(true)), 10));
        List<Integer> sunk = new ArrayList<>();
        NearPairs.visit(heap.positions(), 0.097, (a, b) -> sunk.add(a));
        assertThat(sunk).isEmpty();
        assertThat(heap.asleep()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRopeCoilsOnItselfOnlyIfItCollidesWithItself(boolean selfCollide) {
        Body rope = Rope.DEFAULT
                .withLinks(30)
                .withPins(0)
                .withAngle(Math.PI / 2 - 0.02)
                .at(new Vec2(0.4, 2.2))
                .withSelfCollide(selfCollide);
        assertThat(box(first(after(scene(room(0.8), rope), 5))).top() > 0.35).isEqualTo(selfCollide);
    }

    @Test
    void aFoldingMeshRestsOnItself() {
        Body strip = Grid.DEFAULT
                .withRows(2)
                .withColumns(41)
                .withWidth(6)
                .withHeight(0.15)
                .withParticleRadius(0.03)
                .at(Vec2.ZERO)
                .mapParticles(particle ->
                        particle.withPosition(particle.position().rotated(1.5).plus(new Vec2(0.7, 3.2))))
                .withSelfCollide(true);
        BodyFrame end = first(after(
                scene(
                        room(1.4),
                        made(strip, material -> material.withStiffness(300).withDamping(5))),
                8));
        assertThat(Polygons.crossesItself(Arrays.stream(end.loops().get(0))
                        .mapToObj(end::position)
                        .toList()))
                .isFalse();
        assertThat(box(end).top()).isLessThan(2.5);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void nothingTunnelsThroughAThinWallAt150MetresASecond(boolean line) {
        Obstacle wall = line ? Obstacle.of(new Shape.Line(points(5, -300, 5, 300))) : slab(5, -300, 5.02, 300);
        Body[] shots = Stream.of(
                        block(0, 0, 1, 6),
                        blob(0, 20, 24, 1),
                        Balloon.DEFAULT.at(new Vec2(0, 40)),
                        ball(0, 60, 0),
                        Rope.DEFAULT.withPins(0).at(new Vec2(0, 80)))
                .map(body -> thrown(body, 150, 7))
                .toArray(Body[]::new);
        assertThat(film(scene(SPACE, shots).plus(wall), 0.5))
                .allSatisfy(frame ->
                        assertThat(frame.bodies()).allMatch(body -> box(body).right() < 5));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 0.1})
    void nothingSqueezesThroughTheTipOfANarrowFunnel(double half) {
        Obstacle funnel = Obstacle.of(new Shape.Line(points(0, half, 10, 0, 0, -half)));
        for (Body shot : List.of(ball(1, 0.3 * half, 0.01), blob(1, 0, 24, 1), block(1, 0, 0.8, 4))) {
            Body fitting = shot.particles().size() == 1
                    ? shot
                    : shot.mapParticles(particle -> particle.withPosition(new Vec2(
                            particle.position().x(), half * particle.position().y())));
            List<Frame> frames = film(
                    scene(SPACE, made(thrown(fitting, 150, 0), material -> material.withFriction(0)))
                            .plus(funnel),
                    0.3);
            assertThat(frames)
                    .allSatisfy(frame -> assertThat(positions(first(frame)))
                            .allMatch(point -> point.x() < 0 || Math.abs(point.y()) < half * (1 - point.x() / 10)));
        }
    }

    @Test
    void aSlideAlongARopeLosesNothingAtItsJoints() {
        Body rail = Rope.DEFAULT
                .withLength(8)
                .withLinks(40)
                .at(Vec2.ZERO)
                .mapParticles(particle -> particle.withPinned(true));
        Body puck = made(
                thrown(ball(-3, 0.15, 0.1), 5, 0),
                material -> material.withFriction(0).withBounce(0));
        assertThat(drift(first(after(Scene.of(puck, rail), 1))).x()).isCloseTo(5, withinPercentage(0.1));
    }

    @Test
    void ballsThatOverlapPartWithoutGainingSpeed() {
        Frame end = after(scene(SPACE, ball(0, 0, 0.05), ball(0.03, 0, 0.05)), 1);
        assertThat(end.bodies().get(1).position(0).distanceTo(first(end).position(0)))
                .isCloseTo(0.1, within(0.0011));
        assertThat(topSpeed(end)).isZero();
    }

    @Test
    void twoBodiesThatMeetAt300MetresASecondBottomOutAndDoNotPassThroughEachOther() {
        for (Body one : List.of(block(-2, 0, 1, 5), blob(-2, 0, 24, 2))) {
            for (Body other : List.of(blob(2, 0, 24, 1), Balloon.DEFAULT.at(new Vec2(2, 0)))) {
                List<Frame> frames = film(scene(SPACE.withDrag(2), thrown(one, 150, 0), thrown(other, -150, 0)), 2);
                assertThat(frames)
                        .allMatch(frame -> center(first(frame)).x()
                                < center(frame.bodies().get(1)).x());
                assertThat(intruders(frames.get(120))).isZero();
            }
        }
    }

    @Test
    void aSpikeIsStoppedByTheEdgeBetweenTwoParticles() {
        Scene scene = scene(
                FLOOR,
                made(
                        block(0, 1.7, 1, 2),
                        material -> material.withStiffness(500).withDamping(8)));
        for (double x : new double[] {-0.2, 0.25}) {
            scene = scene.plus(Obstacle.of(new Shape.Polygon(points(x - 0.04, 0, x + 0.04, 0, x, 1))));
        }
        assertThat(box(first(after(scene, 4))).bottom()).isCloseTo(1.03, within(0.01));
    }

    @Test
    void aConcaveCupHoldsABall() {
        Obstacle cup = Obstacle.of(new Shape.Polygon(points(-2, 2, 0, 0.5, 2, 2, 2, 0, -2, 0)));
        assertThat(first(after(
                                Scene.of(made(ball(-1, 3, 0.2), material -> material.withFriction(0.1)))
                                        .plus(cup),
                                10))
                        .position(0)
                        .distanceTo(new Vec2(0, 0.75)))
                .isLessThan(0.005);
    }

    @Test
    void aRopeCatchesACluster() {
        Body net =
                Rope.DEFAULT.withPins(2).withLength(3).withParticleRadius(0.02).at(new Vec2(0, 2));
        net = net.withSprings(
                net.springs().stream().map(stick -> stick.withLength(0.17)).toList());
        assertThat(lowest(
                        track(
                                film(Scene.of(blob(0.1, 3.5, 24, 1), net), 4),
                                body -> box(body).bottom()),
                        0))
                .isGreaterThan(1);
    }

    @Test
    void aSwayingPlatformCarriesABlock() {
        Body block = made(
                thrown(block(0, 0.28, 0.5, 4), Numbers.TAU / 8, 0),
                material -> material.withStiffness(2000).withDamping(10).withFriction(0.8));
        Scene scene = Scene.of(block).plus(slab(-2, -0.2, 2, 0).withSway(Sway.of(new Vec2(0.5, 0), 4)));
        assertThat(center(first(after(scene, 7))).x()).isCloseTo(-0.5, within(0.005));
    }

    @Test
    void aSpinningCircleThrowsABallTheWayItsRimMoves() {
        Scene scene = Scene.of(ball(0, 1.1, 0.1))
                .plus(Obstacle.of(new Shape.Circle(Vec2.ZERO, 1)).withSpin(3));
        assertThat(first(after(scene, 0.1)).velocity(0).x()).isCloseTo(-0.1 * 0.4 * G, withinPercentage(10));
    }

    @Test
    void aFastPaddleNeverSwallowsWhatItHits() {
        Scene scene = scene(
                        room(6).withWalls(Walls.of(0, 6, 0, 6)),
                        blob(1, 4, 20, 1),
                        block(5, 4, 0.8, 4),
                        ball(3, 5, 0.1),
                        blob(3, 1, 12, 2))
                .plus(slab(1.2, 2.1, 4.8, 2.3).withSpin(9));
        assertThat(film(scene, 8)).allSatisfy(frame -> {
            double[] paddle = Polygons.flatten(frame.obstaclePoints(0));
            assertThat(frame.bodies().stream().flatMap(body -> positions(body).stream()))
                    .noneMatch(point -> Polygons.contains(paddle, point));
        });
    }
}
