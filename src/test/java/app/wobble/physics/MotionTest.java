package app.wobble.physics;

import static app.wobble.physics.Rigs.FLOOR;
import static app.wobble.physics.Rigs.G;
import static app.wobble.physics.Rigs.LOSSLESS;
import static app.wobble.physics.Rigs.SPACE;
import static app.wobble.physics.Rigs.ball;
import static app.wobble.physics.Rigs.blob;
import static app.wobble.physics.Rigs.block;
import static app.wobble.physics.Rigs.body;
import static app.wobble.physics.Rigs.crate;
import static app.wobble.physics.Rigs.made;
import static app.wobble.physics.Rigs.room;
import static app.wobble.physics.Rigs.scene;
import static app.wobble.physics.Rigs.tether;
import static app.wobble.physics.Rigs.thrown;
import static app.wobble.physics.Runs.advance;
import static app.wobble.physics.Runs.after;
import static app.wobble.physics.Runs.center;
import static app.wobble.physics.Runs.distortion;
import static app.wobble.physics.Runs.drift;
import static app.wobble.physics.Runs.film;
import static app.wobble.physics.Runs.first;
import static app.wobble.physics.Runs.highest;
import static app.wobble.physics.Runs.lowest;
import static app.wobble.physics.Runs.period;
import static app.wobble.physics.Runs.topSpeed;
import static app.wobble.physics.Runs.track;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import app.wobble.generate.Rope;
import app.wobble.generate.StickBox;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.scene.AllPairs;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Material;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Spring;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Particles, springs and sticks against closed-form results. */
class MotionTest {
    @Test
    void aProjectileFollowsItsParabola() {
        BodyFrame shot = first(after(Scene.of(thrown(ball(0, 0, 0.05), 3, 8)), 2));
        assertThat(shot.position(0).distanceTo(new Vec2(6, 16 - 2 * G))).isLessThan(1e-9);
        assertThat(shot.velocity(0).distanceTo(new Vec2(3, 8 - 2 * G))).isLessThan(1e-9);
    }

    @Test
    void dragGivesATerminalSpeed() {
        assertThat(topSpeed(after(scene(Settings.DEFAULT.withDrag(2.5), ball(0, 0, 0.05)), 8)))
                .isCloseTo(G / 2.5, withinPercentage(0.001));
    }

    @Test
    void aPinIgnoresItsVelocityAndGravity() {
        Body pinned = body(Particle.at(1, 2).withPinned(true).withVelocity(new Vec2(5, 5)));
        assertThat(first(after(Scene.of(pinned), 1)).position(0)).isEqualTo(new Vec2(1, 2));
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 16, 100})
    void aWeightObeysHookeAtAnySubstepCount(int substeps) {
        Body weight = tether(Particle.at(0, -1).withMass(1.5), Spring.between(0, 1), LOSSLESS.withStiffness(45));
        double[] heights = track(
                film(scene(Settings.DEFAULT.withSubsteps(substeps), weight), 10),
                body -> body.position(1).y());
        double sag = 1.5 * G / 45;
        assertThat(-1 - lowest(heights, 0)).isCloseTo(2 * sag, withinPercentage(0.1));
        assertThat(period(heights, -1 - sag)).isCloseTo(Numbers.TAU * Math.sqrt(1.5 / 45), withinPercentage(0.05));
    }

    @Test
    void anUndampedSpringKeepsItsEnergyForAMinute() {
        World world = new World(
                Scene.of(tether(Particle.at(0, -1).withMass(1), Spring.between(0, 1), LOSSLESS.withStiffness(40))));
        double start = world.energy().total();
        for (int second = 0; second < 60; second++) {
            advance(world, 1);
            assertThat(world.energy().total()).isCloseTo(start, within(1e-3 * G * G / 80));
        }
    }

    @Test
    void aDashpotDecaysAtItsRate() {
        Body weight = tether(
                Particle.at(1, 0).withMass(1).withStart(new Vec2(1.1, 0)),
                Spring.between(0, 1).withDashpot(0.3),
                LOSSLESS.withStiffness(Numbers.TAU * Numbers.TAU));
        assertThat(first(after(scene(SPACE, weight), 4)).position(1).x() - 1)
                .isCloseTo(0.1 * Math.exp(-0.6), withinPercentage(0.5));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 8})
    void aPendulumKeepsItsPeriodAndItsHeightWhateverTheDamping(double damping) {
        Body pendulum = tether(
                Particle.at(Vec2.polar(2, -Math.PI / 2 + 1)),
                Spring.stick(0, 1),
                Material.DEFAULT.withDamping(damping));
        List<Frame> frames = film(Scene.of(pendulum), 30);
        // 1.06633 is the factor by which a swing of one radian is slower than a small one.
        assertThat(period(track(frames, body -> body.position(1).x()), 0))
                .isCloseTo(1.06633 * Numbers.TAU * Math.sqrt(2 / G), withinPercentage(0.05));
        assertThat(highest(track(frames, body -> body.position(1).y()), 1500))
                .isCloseTo(-2 * Math.cos(1), within(0.002));
    }

    @Test
    void aChainSagsAsHookeSaysInEitherSpringOrder() {
        List<Particle> beads = IntStream.range(0, 11)
                .mapToObj(i -> Particle.at(0, -0.2 * i).withPinned(i == 0))
                .toList();
        List<Spring> springs = new ArrayList<>(
                IntStream.range(0, 10).mapToObj(i -> Spring.between(i, i + 1)).toList());
        for (int order = 0; order < 2; order++) {
            Body chain = Body.of(beads).withSprings(springs).withMaterial(Material.DEFAULT.withStiffness(3000));
            assertThat(-2
                            - first(after(scene(Settings.DEFAULT.withDrag(3), chain), 10))
                                    .position(10)
                                    .y())
                    .isCloseTo(55 * 0.1 * G / 3000, withinPercentage(0.1));
            Collections.reverse(springs);
        }
    }

    @Test
    void aSoftSpringKeepsItsStiffnessBesideAnImpossiblyStiffOne() {
        Body pair = body(Particle.at(0, 0).withPinned(true), Particle.at(0, -1), Particle.at(0, -2))
                .withSprings(List.of(
                        Spring.between(0, 1).withStiffness(1e12),
                        Spring.between(1, 2).withStiffness(10.0)));
        BodyFrame end = first(after(scene(Settings.DEFAULT.withDrag(5), pair), 8));
        assertThat(end.stiffnessLimited()).isTrue();
        assertThat(end.position(1).distanceTo(end.position(2)) - 1).isCloseTo(0.1 * G / 10, withinPercentage(0.1));
    }

    @Test
    void eachHopOfABallIsLowerByItsBounceSquaredUntilItRests() {
        List<Frame> frames = film(scene(FLOOR, made(ball(0, 2.2, 0.2), material -> material.withBounce(0.8))), 12);
        double[] heights = track(frames, body -> body.position(0).y() - 0.2);
        assertThat(highest(heights, 45)).isCloseTo(2 * 0.64, withinPercentage(0.5));
        assertThat(lowest(heights, 0)).isGreaterThan(-1e-9);
        assertThat(first(frames.get(720)).asleep()).isTrue();
    }

    @Test
    void aPuckSlidesAsFarAsCoulombSays() {
        Body puck = made(thrown(ball(0, 0.05, 0.05), 4, 0), material -> material.withFriction(0.3));
        assertThat(first(after(scene(FLOOR, puck), 3)).position(0).x())
                .isCloseTo(16 / (0.6 * G), withinPercentage(0.1));
    }

    @Test
    void aFlungBoxOfSticksComesToRestUnbent() {
        Body box = StickBox.DEFAULT
                .at(new Vec2(2, 3))
                .mapParticles(corner -> corner.withVelocity(corner.position().y() < 3 ? new Vec2(15, 4) : Vec2.ZERO));
        BodyFrame end = first(after(scene(room(8), box), 10));
        assertThat(distortion(end)).isLessThan(1e-4);
        assertThat(end.asleep()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 50, 150})
    void aClusterBreathesAtARateThatIgnoresItsCount(int count) {
        Body rest = blob(0, 0, count, count).withMaterial(LOSSLESS.withStiffness(4));
        Vec2 middle = center(first(after(Scene.of(rest), 0)));
        List<Frame> frames = film(
                scene(
                        SPACE,
                        rest.mapParticles(particle -> particle.withStart(middle.toward(particle.position(), 1.01)))),
                4);
        double[] reach = track(frames, body -> body.position(0).distanceTo(middle));
        assertThat(period(reach, reach[0] / 1.01))
                .isCloseTo(Numbers.TAU / Math.sqrt(160.0 * count / (count - 1)), withinPercentage(0.2));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theStiffestClusterLandsCalmly(boolean rigid) {
        Body stiff = made(blob(0, 1.5, 40, 2), material -> material.withStiffness(1e12))
                .withAllPairs(AllPairs.SPRINGS.withRigid(rigid));
        List<Frame> frames = film(scene(FLOOR, stiff), 3);
        assertThat(highest(track(frames, body -> center(body).y()), 40)).isLessThan(0.7);
        assertThat(distortion(first(frames.get(180)))).isLessThan(0.001);
    }

    @Test
    void dampingLeavesFlightAndSpinAlone() {
        Body spinner = made(blob(0, 0, 25, 3), material -> material.withDamping(10))
                .mapParticles(particle -> particle.withVelocity(new Vec2(
                        2 - 5 * particle.position().y(), 5 * particle.position().x())));
        List<Frame> frames = film(scene(SPACE, spinner), 10);
        double[] spin = track(
                frames,
                body -> IntStream.range(0, 25)
                        .mapToDouble(i -> body.position(i).minus(center(body)).cross(body.velocity(i)))
                        .sum());
        assertThat(spin[600]).isCloseTo(spin[0], withinPercentage(0.01));
        assertThat(drift(first(frames.get(600))).distanceTo(drift(first(frames.get(0)))))
                .isLessThan(1e-9);
    }

    @Test
    void aGridSagsAlikeAtAnyResolution() {
        IntToDoubleFunction sag = across -> 0.53
                - center(first(after(
                                scene(
                                        FLOOR,
                                        made(
                                                block(0, 0.53, 1, across),
                                                material -> material.withStiffness(90)
                                                        .withDamping(8))),
                                3)))
                        .y();
        assertThat(sag.applyAsDouble(24)).isCloseTo(sag.applyAsDouble(12), withinPercentage(10));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void particlesAtOnePlacePartToTheirLength(boolean rigid) {
        Body twins = body(Particle.at(1, 1), Particle.at(1, 1))
                .withSprings(List.of(Spring.between(0, 1).withLength(0.4).withRigid(rigid)));
        BodyFrame end = first(after(scene(SPACE.withDrag(3), twins), 6));
        assertThat(end.position(0).distanceTo(end.position(1))).isCloseTo(0.4, within(1e-4));
    }

    @Test
    void aRopeCarriesAnEndAHundredTimesHeavierThanItsLinks() {
        Body rope = Rope.DEFAULT
                .withLinks(40)
                .at(new Vec2(2, 0))
                .mapParticles(particle -> particle.withMass(particle.position().x() > 3.99 ? 10 : 0.1));
        assertThat(highest(
                        track(film(Scene.of(rope), 4), body -> body.position(40).length()), 0))
                .isBetween(4.0, 4.04);
    }

    @Test
    void aStickOfNoLengthIsAHinge() {
        Scene scene = Scene.of(crate(0, 0, 1), body(Particle.at(-0.5, 0.5).withPinned(true)));
        int corner = scene.bodies().get(0).particles().stream()
                .map(Particle::position)
                .toList()
                .indexOf(new Vec2(-0.5, 0.5));
        List<Frame> frames = film(scene.plus(Link.between(0, corner, 1, 0).withSpring(Spring.stick(corner, 0))), 3);
        assertThat(highest(track(frames, body -> body.position(corner).distanceTo(new Vec2(-0.5, 0.5))), 0))
                .isLessThan(1e-4);
        assertThat(lowest(track(frames, body -> center(body).x()), 0)).isCloseTo(-1, within(0.01));
    }
}
