package app.wobble.physics;

import static app.wobble.physics.Rigs.FLOOR;
import static app.wobble.physics.Rigs.G;
import static app.wobble.physics.Rigs.LOSSLESS;
import static app.wobble.physics.Rigs.SPACE;
import static app.wobble.physics.Rigs.ball;
import static app.wobble.physics.Rigs.blob;
import static app.wobble.physics.Rigs.block;
import static app.wobble.physics.Rigs.body;
import static app.wobble.physics.Rigs.brick;
import static app.wobble.physics.Rigs.crate;
import static app.wobble.physics.Rigs.drive;
import static app.wobble.physics.Rigs.handle;
import static app.wobble.physics.Rigs.linear;
import static app.wobble.physics.Rigs.made;
import static app.wobble.physics.Rigs.scene;
import static app.wobble.physics.Rigs.sheet;
import static app.wobble.physics.Rigs.slab;
import static app.wobble.physics.Rigs.tether;
import static app.wobble.physics.Rigs.weighing;
import static app.wobble.physics.Runs.advance;
import static app.wobble.physics.Runs.after;
import static app.wobble.physics.Runs.area;
import static app.wobble.physics.Runs.box;
import static app.wobble.physics.Runs.center;
import static app.wobble.physics.Runs.film;
import static app.wobble.physics.Runs.first;
import static app.wobble.physics.Runs.highest;
import static app.wobble.physics.Runs.lowest;
import static app.wobble.physics.Runs.period;
import static app.wobble.physics.Runs.positions;
import static app.wobble.physics.Runs.track;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import app.wobble.generate.Balloon;
import app.wobble.geometry.Box;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Home;
import app.wobble.scene.Keyframe;
import app.wobble.scene.Link;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Owner;
import app.wobble.scene.Particle;
import app.wobble.scene.Property;
import app.wobble.scene.Rigid;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Shape;
import app.wobble.scene.Sine;
import app.wobble.scene.Spawn;
import app.wobble.scene.Spring;
import app.wobble.scene.Target;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Keyframes, sines and keys, and what they move. */
class DriveTest {
    private static final Body RIDER = body(Particle.at(1, 0).withPinnedTo(0));
    private static final Scene HANDLE = Scene.EMPTY.withSettings(SPACE).plus(handle(0, 0));

    @Test
    void keyframesAreMetEasedAndLooped() {
        List<Frame> frames = film(
                HANDLE.plus(RIDER)
                        .plus(drive(Owner.OBSTACLE, Property.OFFSET_Y)
                                .withLoop(true)
                                .withKeyframes(List.of(
                                        Keyframe.of(0, 0),
                                        new Keyframe(1, 2, Keyframe.Ease.LINEAR),
                                        new Keyframe(2, 1, Keyframe.Ease.STEP),
                                        Keyframe.of(3, 0)))),
                4);

        assertThat(IntStream.of(15, 60, 75, 179, 180, 195)
                        .mapToDouble(i -> first(frames.get(i)).position(0).y())
                        .toArray())
                .containsExactly(new double[] {0.3125, 2, 1.75, 1, 0, 0.3125}, within(1e-9));
        assertThat(first(frames.get(30)).velocity(0).y()).isCloseTo(3, within(1e-3));
    }

    @Test
    void aKeyTakesHoldAndLetsGoOverItsRamp() {
        World world = new World(scene(SPACE, ball(0, 0, 0.1))
                .plus(drive(Owner.BODY, Property.THRUST_X)
                        .withKeys(Map.of("Right", 8.0))
                        .withRamp(1)));
        world.control(Set.of("Right"), null);
        assertThat(advance(world, 0.25).direction().values()[0]).isCloseTo(2, within(1e-9));
        assertThat(first(advance(world, 1.75)).velocity(0).x()).isCloseTo(12, within(0.01));
        world.control(Set.of(), null);
        assertThat(advance(world, 0.75).direction().values()[0]).isCloseTo(2, within(1e-9));
        assertThat(first(advance(world, 1)).velocity(0).x()).isCloseTo(16, within(0.01));
    }

    @Test
    void aTapBetweenTwoFramesCountsForOne() {
        World world = new World(scene(SPACE, ball(0, 0, 0.1))
                .plus(drive(Owner.BODY, Property.THRUST_X).withKeys(Map.of("A", 60.0))));
        world.control(Set.of("A"), null);
        world.control(Set.of(), null);
        assertThat(first(advance(world, 1)).velocity(0).x()).isCloseTo(1, within(0.05));
    }

    @Test
    void aValueStaysWithinTheRangeOfItsTarget() {
        List<Frame> frames = film(
                scene(FLOOR, block(0, 1, 1, 3))
                        .plus(drive(Owner.BODY, Property.BOUNCE).withSine(new Sine(5, 1, 0))),
                1);
        assertThat(frames.stream()
                        .mapToDouble(frame -> frame.direction().values()[0])
                        .summaryStatistics())
                .extracting("min", "max")
                .containsExactly(0.0, 1.0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 1, 2, 20})
    void aShakenSupportResonates(double hertz) {
        double natural = Numbers.TAU;
        Body weight = body(Particle.at(0, 0).withPinnedTo(0), Particle.at(1, 0).withMass(1))
                .withSprings(List.of(Spring.between(0, 1).withDashpot(2)))
                .withMaterial(LOSSLESS.withStiffness(natural * natural));
        double[] places = track(
                film(
                        HANDLE.plus(weight)
                                .plus(drive(Owner.OBSTACLE, Property.OFFSET_X).withSine(new Sine(0.02, hertz, 0))),
                        16),
                body -> body.position(1).x() - 1);
        double rate = Numbers.TAU * hertz;
        double gain = Math.hypot(natural * natural, 2 * rate) / Math.hypot(natural * natural - rate * rate, 2 * rate);
        assertThat(Math.sqrt(2
                        * Arrays.stream(places, 841, 961)
                                .map(x -> x * x)
                                .average()
                                .orElseThrow()))
                .isCloseTo(0.02 * gain, withinPercentage(1.5));
    }

    @Test
    void aChangeOfFrequencyMakesNothingJump() {
        Scene scene =
                HANDLE.plus(RIDER).plus(drive(Owner.OBSTACLE, Property.OFFSET_Y).withSine(new Sine(1, 1, 0)));
        World world = new World(scene);
        double before = first(advance(world, 3.25)).position(0).y();
        world.update(Target.of(Owner.DRIVE, 0, Property.SINE_FREQUENCY).set(scene, 0.5));
        assertThat(first(world.frame()).position(0).y()).isCloseTo(before, within(1e-9));
        assertThat(first(advance(world, 1)).position(0).y()).isCloseTo(-1, within(1e-6));
    }

    @Test
    void aKeyframedPlatformCarriesWhatRestsOnItAndLetsItSleep() {
        Scene scene = Scene.of(brick(0, 0.27, 1, 0.5))
                .plus(slab(-2, -0.2, 2, 0))
                .plus(drive(Owner.OBSTACLE, Property.OFFSET_X, 3, 0, 5, 1));
        List<Frame> frames = film(scene, 8);
        assertThat(first(frames.get(170)).asleep()).isTrue();
        assertThat(center(first(frames.get(480))).x()).isCloseTo(1, within(0.002));
        assertThat(first(frames.get(480)).asleep()).isTrue();
    }

    @Test
    void anObstacleThatADriveMovesShovesAtItsOwnSpeed() {
        Scene scene = scene(SPACE, made(ball(1, 0, 0.1), material -> material.withBounce(1)))
                .plus(slab(-1, -1, 0, 1))
                .plus(linear(drive(Owner.OBSTACLE, Property.OFFSET_X, 0, 0, 1, 3)));
        assertThat(first(after(scene, 1)).velocity(0).x()).isCloseTo(6, withinPercentage(1));
    }

    @Test
    void bodiesPassThroughAMereHandle() {
        assertThat(first(after(Scene.of(ball(0, 1, 0.1)).plus(handle(0, 0)), 1))
                        .position(0)
                        .y())
                .isCloseTo(1 - G / 2, within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void dampingDoesNotHoldBackWhatPinsCarry(int pins) {
        Body block = made(block(0, 0, 1, 3), material -> material.withDamping(20));
        Body carried = block.mapParticles(
                        particle -> block.particles().indexOf(particle) < pins ? particle.withPinnedTo(0) : particle)
                .mapParticles(particle -> particle.withVelocity(new Vec2(2, 0)));
        BodyFrame end = first(after(
                HANDLE.plus(carried).plus(linear(drive(Owner.OBSTACLE, Property.OFFSET_X, 0, 0, 10, 20))), 3));
        assertThat(center(end).distanceTo(new Vec2(6, 0))).isLessThan(0.02);
    }

    @Test
    void aRigidPendulumLeansBackFromAPivotThatAccelerates() {
        Body arm = body(
                        Particle.at(0, 0).withPinnedTo(0).withMass(1e-6).withRadius(0),
                        Particle.at(0, -1).withRadius(0))
                .withRigid(Rigid.DEFAULT);
        // So early in this slow swing, the pivot's acceleration hardly changes.
        Scene scene = HANDLE.withSettings(Settings.DEFAULT)
                .plus(arm)
                .plus(drive(Owner.OBSTACLE, Property.OFFSET_X).withSine(new Sine(2000, 0.005, 0.75)));
        double[] angles = track(film(scene, 2.2), BodyFrame::angle);
        double acceleration = 2000 * Math.pow(Numbers.TAU * 0.005, 2);
        assertThat(lowest(angles, 0)).isCloseTo(-2 * Math.atan(acceleration / G), withinPercentage(1));
    }

    @Test
    void aRigidBodyOnTwoPinsTurnsWithTheirObstacle() {
        Body bar = brick(1, 0, 1, 0.2)
                .mapParticles(particle -> particle.position().x() < 1 ? particle.withPinnedTo(0) : particle);
        BodyFrame end =
                first(after(HANDLE.plus(bar).plus(drive(Owner.OBSTACLE, Property.ANGLE, 0, 0, 1, Math.PI / 2)), 1.5));
        assertThat(center(end).distanceTo(new Vec2(0, 1))).isLessThan(1e-6);
        assertThat(end.angle()).isCloseTo(Math.PI / 2, within(1e-6));
    }

    @Test
    void aPinGoesAlongWhenAnEditMovesItsObstacle() {
        Scene scene = HANDLE.plus(RIDER);
        World world = new World(scene);
        advance(world, 0.5);
        world.update(Target.of(Owner.OBSTACLE, 0, Property.OFFSET_Y).set(scene, 2));
        assertThat(first(advance(world, 0.5)).position(0)).isEqualTo(new Vec2(1, 2));
    }

    @Test
    void aBodyThatEntersLaterIsPutOnItsObstacle() {
        Scene scene = HANDLE.plus(RIDER.withSpawn(Spawn.DEFAULT.withAt(1)))
                .plus(linear(drive(Owner.OBSTACLE, Property.OFFSET_Y, 0, 1, 2, 5)));
        assertThat(first(after(scene, 1.5)).position(0).distanceTo(new Vec2(1, 3)))
                .isLessThan(1e-9);
    }

    @Test
    void anObstacleChasesThePointerAndShoves() {
        World world = new World(scene(SPACE, ball(2, 0, 0.2))
                .plus(Obstacle.of(Shape.circle(Vec2.ZERO, 0.5)).withFollowsPointer(true)));
        assertThat(advance(world, 1.5).obstaclePoints(0)).containsExactly(Vec2.ZERO);
        world.control(Set.of(), new Vec2(3, 0));
        Frame end = advance(world, 1);
        assertThat(end.obstaclePoints(0).get(0).distanceTo(new Vec2(3, 0))).isLessThan(1e-3);
        assertThat(first(end).position(0).x()).isGreaterThan(3.7);
    }

    @Test
    void aDrivenStiffnessActsAtOnceAndWakesASleeper() {
        Body weight = tether(
                Particle.at(0, -1).withMass(1), Spring.between(0, 1).withDashpot(40), LOSSLESS.withStiffness(100));
        List<Frame> frames =
                film(Scene.of(weight).plus(drive(Owner.BODY, Property.STIFFNESS, 10, 100, 10.05, 400)), 10.6);
        assertThat(first(frames.get(595)).asleep()).isTrue();
        assertThat(-1 - first(frames.get(636)).position(1).y()).isCloseTo(G / 400, withinPercentage(1));
        assertThat(first(frames.get(636)).topology())
                .isSameAs(first(frames.get(0)).topology());
    }

    @Test
    void aBalloonBreathesInTimeWithItsDrive() {
        Body balloon = made(
                Balloon.DEFAULT.at(Vec2.ZERO),
                material -> material.withInflate(1).withDamping(20));
        double[] areas = track(
                film(
                        scene(SPACE, balloon)
                                .plus(drive(Owner.BODY, Property.INFLATE).withSine(new Sine(0.3, 0.25, 0))),
                        3),
                Runs::area);
        DoubleUnaryOperator steady = inflate ->
                area(first(after(scene(SPACE, made(balloon, material -> material.withInflate(inflate))), 3)));
        assertThat(areas[60]).isCloseTo(steady.applyAsDouble(1.3), withinPercentage(2));
        assertThat(areas[180]).isCloseTo(steady.applyAsDouble(0.7), withinPercentage(2));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aDrivenLengthIsFollowedEvenFromNone(boolean linked) {
        Spring stick = Spring.stick(0, linked ? 0 : 1).withLength(0.0);
        Particle pin = Particle.at(0, 0).withPinned(true);
        Particle weight = Particle.at(0, -1);
        Scene scene = linked
                ? Scene.of(body(pin), body(weight))
                        .plus(Link.between(0, 0, 1, 0).withSpring(stick))
                : Scene.of(body(pin, weight).withSprings(List.of(stick)));
        Frame half =
                after(scene.plus(linear(drive(linked ? Owner.LINK : Owner.SPRING, Property.LENGTH, 0, 1, 2, 3))), 1);
        BodyFrame end = half.bodies().get(linked ? 1 : 0);
        assertThat(end.position(linked ? 0 : 1).y()).isCloseTo(-2, within(1e-3));
        assertThat(end.velocity(linked ? 0 : 1).y()).isCloseTo(-1, within(0.01));
    }

    @Test
    void aNumberGoesBackToItsOwnWhenItsDriveIsRemoved() {
        Scene plain = scene(SPACE, ball(0, 0, 0.1));
        World world = new World(plain.plus(drive(Owner.BODY, Property.THRUST_X, 0, 2)));
        advance(world, 1);
        world.update(plain);
        assertThat(first(advance(world, 1)).velocity(0).x()).isCloseTo(2, within(0.01));
    }

    static Stream<Body> everyKindOfBody() {
        return Stream.of(
                block(0, 0, 1, 4),
                blob(0, 0, 60, 1),
                sheet(0, 0, 1, 1, 4, 4, 200, 0.3),
                crate(0, 0, 1),
                brick(0, 0, 1, 0.5));
    }

    @ParameterizedTest
    @MethodSource("everyKindOfBody")
    void aBodyTakesItsStretchedShape(Body body) {
        Body damped = made(body, material -> material.withDamping(10));
        Box rest = Box.around(body.restShape());
        for (Scene scene : List.of(
                scene(SPACE, damped.withStretch(1.4)),
                scene(SPACE, damped).plus(drive(Owner.BODY, Property.STRETCH, 0, 1, 1, 1.4)))) {
            BodyFrame end = first(after(scene, 4));
            List<Vec2> upright = positions(end).stream()
                    .map(point -> point.rotated(-end.angle()))
                    .toList();
            Box box = Box.around(Polygons.flatten(upright));
            assertThat(box.height()).isCloseTo(1.4 * rest.height(), withinPercentage(0.5));
            assertThat(box.width()).isCloseTo(rest.width() / 1.4, withinPercentage(0.5));
        }
    }

    @Test
    void aBodyThatCrouchesJumpsWhenItLetsGoWhateverItsBounce() {
        Body slime = made(
                sheet(0, 0, 1, 1, 4, 4, 300, 0.9),
                material -> material.withBounce(0).withDamping(4));
        World world = new World(scene(FLOOR, slime)
                .plus(drive(Owner.BODY, Property.STRETCH)
                        .withKeys(Map.of("Space", -0.45))
                        .withRamp(0.05)));
        world.control(Set.of("Space"), null);
        advance(world, 2);
        world.control(Set.of(), null);
        assertThat(IntStream.range(0, 40)
                        .mapToDouble(
                                frame -> box(first(advance(world, 1.0 / 60))).bottom())
                        .max()
                        .orElseThrow())
                .isGreaterThan(0.4);
    }

    @ParameterizedTest
    @MethodSource("everyKindOfBody")
    void homeSwingsABodyAtItsFrequenciesWithoutDeformingIt(Body body) {
        List<Frame> frames = film(scene(SPACE, body.withHome(new Home(1, 0.5, 0, new Vec2(1, 0), 0.5))), 6);
        assertThat(period(
                        track(
                                frames,
                                each -> each.center().x() - body.startCenter().x()),
                        1))
                .isCloseTo(1, withinPercentage(0.2));
        assertThat(period(track(frames, BodyFrame::angle), 0.5)).isCloseTo(2, withinPercentage(0.5));
        assertThat(highest(track(frames, Runs::distortion), 0)).isLessThan(0.01);
    }

    @Test
    void aDrivenGravityCountsInTheEnergy() {
        World world =
                new World(Scene.of(weighing(1, ball(0, 2, 0.1))).plus(drive(Owner.WORLD, Property.GRAVITY_Y, 0, -1)));
        assertThat(world.energy().gravity()).isEqualTo(2);
        assertThat(first(advance(world, 1)).position(0).y()).isCloseTo(1.5, within(1e-9));
    }
}
