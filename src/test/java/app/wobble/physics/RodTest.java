package app.wobble.physics;

import static app.wobble.physics.Rigs.FLOOR;
import static app.wobble.physics.Rigs.G;
import static app.wobble.physics.Rigs.SPACE;
import static app.wobble.physics.Rigs.made;
import static app.wobble.physics.Rigs.pinned;
import static app.wobble.physics.Rigs.room;
import static app.wobble.physics.Rigs.scene;
import static app.wobble.physics.Rigs.starting;
import static app.wobble.physics.Rigs.thrown;
import static app.wobble.physics.Runs.advance;
import static app.wobble.physics.Runs.after;
import static app.wobble.physics.Runs.distortion;
import static app.wobble.physics.Runs.film;
import static app.wobble.physics.Runs.first;
import static app.wobble.physics.Runs.period;
import static app.wobble.physics.Runs.topSpeed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import app.wobble.generate.Balloon;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Spring;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Chains with bending, against beam theory. */
class RodTest {
    /** The stiffer ones are past what a plain force could follow at this step. */
    @ParameterizedTest
    @CsvSource({"10, 20", "20, 20", "40, 20", "40, 200", "40, 20000", "40, 1e6"})
    void aClampedRodSagsByQLToTheFourthOverEightEI(int links, double bending) {
        Body rod = made(
                rod(links, new Vec2(1, 0)),
                material -> material.withBending(bending).withDamping(10));

        BodyFrame end = first(after(scene(Settings.DEFAULT.withSubsteps(16).withSleep(false), rod), 3));

        assertThat(-end.position(links).y()).isCloseTo(G / (8 * bending), withinPercentage(1));
    }

    @ParameterizedTest
    @CsvSource({"1.15, true", "0.85, false"})
    void aStalkStandsUpToGreenhillsLoad(double share, boolean stands) {
        Body stalk = made(
                rod(16, new Vec2(0.001, 1).unit()),
                material -> material.withBending(share * G / 7.837).withDamping(1));

        double lean = first(after(scene(Settings.DEFAULT.withSleep(false), stalk), 15))
                .position(16)
                .x();

        assertThat(lean).isBetween(stands ? 0 : 0.4, stands ? 0.02 : 1);
    }

    @Test
    void aPluckedRodSwingsAtItsFirstFrequencyAndKeepsItsEnergy() {
        Body rod = made(
                        rod(12, new Vec2(1, 0)),
                        material -> material.withBending(1).withDamping(0))
                .mapParticles(particle -> particle.withVelocity(
                        new Vec2(0, 0.1 * Math.pow(particle.position().x(), 2))));
        World world = new World(scene(SPACE, rod));
        double energy = world.energy().total();

        double[] tip = IntStream.range(0, 900)
                .mapToDouble(
                        frame -> first(advance(world, 1 / 60.0)).position(12).y())
                .toArray();

        assertThat(period(tip, 0)).isCloseTo(Numbers.TAU / 3.516, withinPercentage(1));
        assertThat(world.energy().total()).isCloseTo(energy, withinPercentage(2));
    }

    @Test
    void aRingOfSticksKeepsItsShapeOnlyWithBending() {
        Body ring = made(Balloon.DEFAULT.at(0, 0.75), material -> material.withPressure(0));
        Body hoop = ring.withSprings(
                ring.springs().stream().map(spring -> spring.withRigid(true)).toList());

        assertThat(distortion(first(after(scene(FLOOR, hoop), 3)))).isGreaterThan(0.3);
        assertThat(distortion(first(after(scene(FLOOR, made(hoop, material -> material.withBending(1000))), 3))))
                .isLessThan(0.005);
    }

    @Test
    void aHangingRopeThatIsStiffenedRisesWithoutAWhip() {
        Body rope = made(rod(12, new Vec2(1, 0)), material -> material.withDamping(3));
        World world = new World(Scene.of(rope));
        advance(world, 6);

        world.update(Scene.of(made(rope, material -> material.withBending(500))));

        for (int frame = 0; frame < 240; frame++) {
            assertThat(topSpeed(advance(world, 1 / 60.0))).isLessThan(10);
        }
        assertThat(first(world.frame()).position(12).distanceTo(new Vec2(1, 0))).isLessThan(0.02);
    }

    @ParameterizedTest
    @ValueSource(doubles = {100, 1e12})
    void aStiffRingOfSlackSpringsIsThrownAboutAndGainsNoSpeed(double bending) {
        Body ring = made(
                thrown(Balloon.DEFAULT.withCount(14).withRadius(0.5).at(2, 2), 20, 3),
                material -> material.withPressure(0)
                        .withStiffness(0.1)
                        .withDamping(0)
                        .withBending(bending));
        World world = new World(scene(room(4), ring));
        double energy = world.energy().total();

        for (int frame = 0; frame < 180; frame++) {
            world.step();
            assertThat(world.energy().kinetic()).isLessThan(energy);
        }
    }

    @Test
    void aRodThatIsAsGoodAsRigidAndStartsKinkedStraightensWithoutFlying() {
        Body rod = made(
                pinned(rod(12, new Vec2(1, 0)), point -> false),
                material -> material.withBending(1e12).withDamping(0));

        List<Frame> frames =
                film(scene(SPACE, starting(rod, point -> new Vec2(point.x(), 0.1 * Math.abs(point.x() - 0.5)))), 1);

        assertThat(frames).allMatch(frame -> topSpeed(frame) < 0.5);
        assertThat(distortion(first(frames.get(60)))).isLessThan(0.001);
    }

    /** 1 m and 1 kg, clamped at the origin by two pins that lie half a link to each side of it. */
    private static Body rod(int links, Vec2 direction) {
        double gap = 1 / (links - 0.5);
        return Body.of(IntStream.rangeClosed(0, links)
                        .mapToObj(i -> Particle.at(direction.times(gap * (i - 0.5)))
                                .withMass(i == links ? gap / 2 : gap)
                                .withRadius(0)
                                .withPinned(i < 2))
                        .toList())
                .withSprings(IntStream.range(0, links)
                        .mapToObj(i -> Spring.stick(i, i + 1))
                        .toList());
    }
}
