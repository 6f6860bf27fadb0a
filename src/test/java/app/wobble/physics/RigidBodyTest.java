package app.wobble.physics;

import static app.wobble.physics.Rigs.FLOOR;
import static app.wobble.physics.Rigs.G;
import static app.wobble.physics.Rigs.SPACE;
import static app.wobble.physics.Rigs.ball;
import static app.wobble.physics.Rigs.block;
import static app.wobble.physics.Rigs.body;
import static app.wobble.physics.Rigs.brick;
import static app.wobble.physics.Rigs.made;
import static app.wobble.physics.Rigs.pinned;
import static app.wobble.physics.Rigs.points;
import static app.wobble.physics.Rigs.scene;
import static app.wobble.physics.Rigs.sheet;
import static app.wobble.physics.Rigs.slab;
import static app.wobble.physics.Rigs.slope;
import static app.wobble.physics.Rigs.starting;
import static app.wobble.physics.Rigs.thrown;
import static app.wobble.physics.Rigs.wheel;
import static app.wobble.physics.Runs.advance;
import static app.wobble.physics.Runs.after;
import static app.wobble.physics.Runs.center;
import static app.wobble.physics.Runs.distortion;
import static app.wobble.physics.Runs.drift;
import static app.wobble.physics.Runs.film;
import static app.wobble.physics.Runs.first;
import static app.wobble.physics.Runs.highest;
import static app.wobble.physics.Runs.period;
import static app.wobble.physics.Runs.track;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import app.wobble.generate.Jelly;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Particle;
import app.wobble.scene.Rigid;
import app.wobble.scene.Scene;
import app.wobble.scene.Walls;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rigid bodies and static friction, against mechanics. */
class RigidBodyTest {
    @ParameterizedTest
    @ValueSource(doubles = {0.4, 0.5, 1})
    void aWheelRollsDownASlopeAsItsInertiaSays(double share) {
        Body wheel = made(wheel(0, 0.25, 0.25), material -> material.withFriction(1))
                .withRigid(Rigid.DEFAULT.withInertia(share / 16));
        World world = new World(scene(slope(0.3), wheel));
        double energy = world.energy().total();

        BodyFrame end = first(advance(world, 2));

        double way = 2 * G * Math.sin(Math.atan(0.3)) / (1 + share);
        assertThat(end.position(0).x()).isCloseTo(way, withinPercentage(0.1));
        assertThat(end.angle()).isCloseTo(-way / 0.25, withinPercentage(0.1));
        assertThat(world.energy().total() - energy)
                .isCloseTo(0, within(0.002 * world.energy().kinetic()));
    }

    @Test
    void aSkiddingDiscEndsRollingAtTwoThirdsOfItsSpeed() {
        BodyFrame end = first(after(scene(FLOOR, thrown(wheel(0, 0.25, 0.25), 3, 0)), 2));

        assertThat(end.velocity(0).x()).isCloseTo(2, withinPercentage(0.1));
        assertThat(end.spin()).isCloseTo(-8, withinPercentage(0.1));
    }

    @ParameterizedTest
    @CsvSource({"true, 0.2", "true, 0.9", "false, 0.2", "false, 0.9"})
    void itHopsTheSquareOfItsBounce(boolean round, double bounce) {
        Body body =
                made(round ? wheel(0, 2.25, 0.25) : brick(0, 2.25, 1, 0.46), material -> material.withBounce(bounce));

        double[] heights =
                track(film(scene(FLOOR, body), 1.6), each -> center(each).y() - 0.25);

        assertThat(highest(heights, 40)).isCloseTo(2 * bounce * bounce, within(0.001));
    }

    @Test
    void aPlankOnOnePinSwingsAsAPhysicalPendulumAndOnTwoStaysStill() {
        Body plank = body(
                        Particle.at(0, 0).withMass(0.5).withPinned(true),
                        Particle.at(Vec2.polar(1.5, 0.1 - Math.PI / 2)).withMass(0.5))
                .withRigid(Rigid.DEFAULT.withInertia(1.5 * 1.5 / 12));
        double[] swing =
                track(film(Scene.of(plank), 20), body -> body.position(1).x());

        assertThat(period(swing, 0))
                .isCloseTo(Numbers.TAU * Math.sqrt(1 / G) * (1 + 0.01 / 16), withinPercentage(0.05));
        assertThat(highest(swing, 1000)).isCloseTo(swing[0], withinPercentage(0.1));
        assertThat(first(after(Scene.of(pinned(brick(0, 0, 2, 1), corner -> corner.x() < 0)), 1))
                        .angle())
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.03})
    void aTowerOfTenBricksStandsAndFallsAsleep(double stagger) {
        Body[] tower = IntStream.range(0, 10)
                .mapToObj(i -> brick(stagger * (i % 2), 0.27 + 0.54 * i, 0.5, 0.5))
                .toArray(Body[]::new);

        BodyFrame top = after(scene(FLOOR, tower), 8).bodies().get(9);

        assertThat(center(top).distanceTo(new Vec2(stagger, 5.13))).isLessThan(0.01);
        assertThat(top.asleep()).isTrue();
    }

    @Test
    void aConcaveRigidBodyCradlesABall() {
        Body cup = Jelly.DEFAULT
                .filling(points(-1, 0.03, 1, 0.03, 1, 1, 0.6, 1, 0.6, 0.4, -0.6, 0.4, -0.6, 1, -1, 1))
                .withRigid(Rigid.DEFAULT);

        Frame end = after(scene(FLOOR, cup, wheel(0, 2, 0.2)), 3);

        assertThat(end.bodies().get(1).position(0).y()).isCloseTo(0.63, within(0.005));
        assertThat(distortion(first(end))).isLessThan(1e-9);
    }

    @Test
    void aHeavyBrickSquashesASolidByItsWeight() {
        Body jelly = made(sheet(0, 0.02, 1, 0.5, 8, 4, 4000, 0), material -> material.withDamping(20))
                .mapParticles(particle -> particle.withRadius(0.02));
        Body brick = brick(0.5, 0.71, 1.2, 0.3)
                .mapParticles(particle -> particle.withMass(7.5))
                .withRigid(Rigid.DEFAULT);

        Frame end = after(scene(FLOOR.withDrag(20), jelly, brick), 3);

        assertThat(0.71 - center(end.bodies().get(1)).y()).isCloseTo(0.5 * 30.25 * G / 4000, withinPercentage(5));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void staticFrictionHoldsAndThenGivesWayToSlidingFriction(boolean rigid) {
        Body body = made(
                rigid ? brick(0, 0.17, 1, 0.3) : ball(0, 0.05, 0.05),
                material -> material.withFriction(0.3).withStaticFriction(0.6));

        double[] held =
                track(film(scene(slope(0.57), body), 2), each -> center(each).x());
        double[] slid =
                track(film(scene(slope(0.63), body), 2), each -> drift(each).x());

        assertThat(held[120]).isCloseTo(0, within(1e-3));
        assertThat(slid[120] - slid[60]).isCloseTo(G * Math.cos(Math.atan(0.63)) * (0.63 - 0.3), withinPercentage(0.5));
    }

    @Test
    void anObstaclesStaticFrictionMixesWithTheBodys() {
        Scene scene = scene(
                slope(0.55).withWalls(Walls.NONE),
                made(brick(0, 0.17, 1, 0.3), material -> material.withFriction(0.4)));
        Obstacle ground = slab(-5, -1, 50, 0).withFriction(0.4);

        assertThat(center(first(after(scene.plus(ground.withStaticFriction(0.9)), 1)))
                        .x())
                .isCloseTo(0, within(1e-3));
        assertThat(center(first(after(scene.plus(ground.withStaticFriction(0.6)), 1)))
                        .x())
                .isGreaterThan(0.5);
    }

    @Test
    void aWheelThatTurnsOnTheSpotCountsItsTurnsAndStaysAwake() {
        BodyFrame end = first(after(scene(SPACE, wheel(0, 0, 0.3).withRigid(Rigid.DEFAULT.withSpin(5.0))), 4));

        assertThat(end.angle()).isCloseTo(20, within(1e-9));
        assertThat(end.asleep()).isFalse();
    }

    @Test
    void aSoftBodysAngleCountsOnPastAFullTurn() {
        Body spun = made(block(0, 0, 1, 3), material -> material.withStiffness(1e5))
                .mapParticles(particle -> particle.withVelocity(
                        particle.position().rotated(Math.PI / 2).times(5)));

        BodyFrame end = first(after(scene(SPACE, starting(spun, point -> point)), 4));

        assertThat(end.spin()).isCloseTo(5, withinPercentage(0.1));
        assertThat(end.angle()).isCloseTo(20, withinPercentage(0.1));
    }

    @Test
    void aBodyKeepsItsMotionWhenItIsMadeRigidAndSoftAgainInFlight() {
        Body soft = made(block(0, 0, 1, 3), material -> material.withStiffness(1e5))
                .mapParticles(particle -> particle.withVelocity(
                        particle.position().rotated(Math.PI / 2).times(5).plus(new Vec2(1, 0))));
        World world = new World(scene(SPACE, soft));

        for (Body next : List.of(soft.withRigid(Rigid.DEFAULT), soft, soft)) {
            advance(world, 1);
            world.update(scene(SPACE, next));
        }

        assertThat(center(first(world.frame())).distanceTo(new Vec2(3, 0))).isLessThan(1e-9);
        assertThat(first(world.frame()).angle()).isCloseTo(15, withinPercentage(0.5));
    }
}
