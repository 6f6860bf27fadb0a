package app.wobble.physics;

import static app.wobble.physics.Rigs.FLOOR;
import static app.wobble.physics.Rigs.G;
import static app.wobble.physics.Rigs.SPACE;
import static app.wobble.physics.Rigs.block;
import static app.wobble.physics.Rigs.body;
import static app.wobble.physics.Rigs.brick;
import static app.wobble.physics.Rigs.made;
import static app.wobble.physics.Rigs.scene;
import static app.wobble.physics.Rigs.slope;
import static app.wobble.physics.Rigs.weighing;
import static app.wobble.physics.Rigs.wheel;
import static app.wobble.physics.Runs.advance;
import static app.wobble.physics.Runs.after;
import static app.wobble.physics.Runs.bits;
import static app.wobble.physics.Runs.drift;
import static app.wobble.physics.Runs.film;
import static app.wobble.physics.Runs.first;
import static app.wobble.physics.Runs.highest;
import static app.wobble.physics.Runs.period;
import static app.wobble.physics.Runs.track;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import app.wobble.generate.BodyKind;
import app.wobble.geometry.Numbers;
import app.wobble.scene.AngleRange;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Motor;
import app.wobble.scene.Particle;
import app.wobble.scene.Rigid;
import app.wobble.scene.Scene;
import app.wobble.scene.Spring;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Hinges, their limits, and motors. */
class JointTest {
    private static final Body NAIL =
            body(Particle.at(0, 0).withRadius(0).withPinned(true)).withGroup("g");

    @Test
    void aMotorHasItsTorqueAndItsHousingTakesTheReaction() {
        Body rotor = wheel(0, 0, 0.5)
                .withGroup("g")
                .withMotor(Motor.DEFAULT.withSpeed(3).withTorque(0.1).withAgainst(1));
        Body housing = weighing(2, wheel(0, 0, 0.5)).withGroup("g");

        List<Frame> frames = film(scene(SPACE, rotor, housing).plus(Link.hinge(0, 0, 1, 0)), 4);

        assertThat(first(frames.get(60)).spin()).isCloseTo(0.1 / 0.125, withinPercentage(0.1));
        assertThat(frames.get(240).bodies())
                .map(BodyFrame::spin)
                .satisfiesExactly(
                        spin -> assertThat(spin).isCloseTo(2, within(0.002)),
                        spin -> assertThat(spin).isCloseTo(-1, within(0.002)));
    }

    @Test
    void aMotorTurnsASoftBodyAgainstOneThatIsFarOffAndNotLinked() {
        Body jelly = made(block(0, 0, 1, 4), material -> material.withStiffness(5000))
                .withMotor(Motor.DEFAULT.withSpeed(2).withAgainst(1));

        Frame end = after(scene(SPACE, jelly, wheel(50, 0, 1)), 2);

        assertThat(first(end).spin() - end.bodies().get(1).spin()).isCloseTo(2, withinPercentage(0.5));
        assertThat(end.bodies().get(1).spin()).isNegative();
        assertThat(drift(first(end)).length()).isLessThan(1e-9);
    }

    @Test
    void aBrakedWheelSleepsAndWakesWhenItsMotorIsTuned() {
        Body wheel = wheel(0, 0.3, 0.3).withMotor(Motor.DEFAULT);
        World world = new World(scene(slope(0.2), wheel));
        assertThat(first(advance(world, 3)).asleep()).isTrue();

        world.update(scene(slope(0.2), wheel.withMotor(Motor.DEFAULT.withSpeed(2))));

        assertThat(first(advance(world, 2)).velocity(0).x()).isCloseTo(-0.6, withinPercentage(0.5));
    }

    @ParameterizedTest
    @EnumSource(BodyKind.class)
    void aShelfOfAnyKindFallsToItsStop(BodyKind kind) {
        Body shelf = kind.applyTo(made(block(0.5, 0.5, 1, 3), material -> material.withStiffness(20_000)))
                .withGroup("g");
        Scene scene = Scene.of(NAIL, shelf).plus(Link.hinge(0, 0, 1, 0).withLimits(AngleRange.of(-0.6, 0.1)));

        List<Frame> frames = film(scene, 2);

        assertThat(frames)
                .allMatch(frame -> frame.bodies().get(1).angle() > -0.61
                        && frame.bodies().get(1).position(0).length() < 0.002);
        assertThat(frames.get(120).bodies().get(1).angle()).isCloseTo(-0.6, within(0.002));
    }

    @Test
    void aDoublePendulumOfBricksKeepsItsEnergyAndItsHinges() {
        World world = new World(Scene.of(
                        NAIL,
                        brick(0.5, 0.1, 1, 0.2).withGroup("g"),
                        brick(1.5, 0.1, 1, 0.2).withGroup("g"))
                .plus(Link.hinge(0, 0, 1, 0))
                .plus(Link.hinge(1, 1, 2, 0)));
        double energy = world.energy().total();

        for (int frame = 0; frame < 600; frame++) {
            List<BodyFrame> bodies = advance(world, 1 / 60.0).bodies();
            assertThat(bodies.get(1).position(1).distanceTo(bodies.get(2).position(0)))
                    .isLessThan(1e-4);
        }

        // Of the 2 kg falling by about a metre.
        assertThat(world.energy().total()).isCloseTo(energy, within(0.01 * 2 * G));
    }

    @Test
    void aStickBetweenEndsThatOnlyRoundingSetsApartIsAHinge() {
        Scene scene = Scene.of(NAIL, brick(0.1 + 0.2, 0.1, 0.6, 0.2).withGroup("g"));
        Link stick = Link.between(0, 0, 1, 0).withSpring(Spring.stick(0, 0));

        assertThat(scene.bodies().get(1).restShape()[0]).isPositive();
        assertThat(bits(after(scene.plus(stick), 1))).isEqualTo(bits(after(scene.plus(Link.hinge(0, 0, 1, 0)), 1)));
    }

    @Test
    void aRigidBallOnAStickSwingsAsAPendulum() {
        Scene scene = Scene.of(wheel(0.1, -2, 0.2), NAIL)
                .plus(Link.between(1, 0, 0, 0).withSpring(Spring.stick(0, 0)));

        double[] swing = track(film(scene, 20), body -> body.position(0).x());

        assertThat(period(swing, 0)).isCloseTo(Numbers.TAU * Math.sqrt(Math.hypot(0.1, 2) / G), withinPercentage(0.05));
        assertThat(highest(swing, 1000)).isCloseTo(0.1, withinPercentage(0.1));
    }

    @Test
    void limitsThatArePutOnASpinningWheelDoNotUnwindIt() {
        Scene free = scene(SPACE, NAIL, wheel(0, 0, 0.3).withGroup("g").withRigid(Rigid.DEFAULT.withSpin(Numbers.TAU)));
        World world = new World(free.plus(Link.hinge(0, 0, 1, 0)));
        advance(world, 3);

        world.update(free.plus(Link.hinge(0, 0, 1, 0).withLimits(AngleRange.of(-0.5, 0.5))));

        assertThat(advance(world, 1).bodies().get(1).angle()).isCloseTo(3 * Numbers.TAU + 0.5, within(0.001));
    }

    @Test
    void aCarDrivesAtTheSpeedOfItsRims() {
        Motor motor = Motor.DEFAULT.withSpeed(-6).withTorque(1).withAgainst(0);
        Scene car = scene(
                        FLOOR,
                        brick(0.75, 0.4, 1.5, 0.2).withGroup("g"),
                        wheel(0, 0.3, 0.3).withGroup("g").withMotor(motor),
                        wheel(1.5, 0.3, 0.3).withGroup("g").withMotor(motor))
                .plus(Link.hinge(0, 0, 1, 0))
                .plus(Link.hinge(0, 1, 2, 0));

        assertThat(drift(first(after(car, 4))).x()).isCloseTo(1.8, withinPercentage(0.2));
    }
}
