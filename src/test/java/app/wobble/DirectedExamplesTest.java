package app.wobble;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.physics.Runs;
import app.wobble.physics.World;
import app.wobble.render.Framing;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.io.IOException;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The shipped scenes that are directed do what their descriptions say. */
class DirectedExamplesTest {
    @Test
    void theFlagFliesAndFlutters() throws IOException {
        List<Frame> frames = Runs.film(ShippedScenesTest.load("flag"), 10).subList(180, 600);
        int tip = frames.get(0).bodies().get(0).particleCount() - 1;
        double[] heights = frames.stream()
                .mapToDouble(frame -> frame.bodies().get(0).position(tip).y())
                .toArray();
        DoubleSummaryStatistics range = Arrays.stream(heights).summaryStatistics();
        assertThat(frames).allMatch(frame -> frame.bodies().get(0).position(tip).x() > 6.5);
        assertThat(range.getMax() - range.getMin()).isGreaterThan(0.5);
        assertThat(Runs.period(heights, range.getAverage())).isLessThan(2);
    }

    @Test
    void theSlimeCrouchesOnSpaceAndJumpsOntoTheLedge() throws IOException {
        World world = new World(ShippedScenesTest.load("jumping-slime"));
        double standing = Runs.advance(world, 1).bodies().get(0).center().y();
        assertThat(holding(world, 1, "Space").center().y()).isLessThan(0.65 * standing);
        holding(world, 1.3, "Right");
        BodyFrame end = holding(world, 3);
        assertThat(end.center().x()).isGreaterThan(8);
        assertThat(end.center().y()).isCloseTo(standing + 1, within(0.1));
        assertThat(end.angle()).isCloseTo(0, within(0.1));
    }

    @Test
    void theCarWaitsForTheArrowsAndStaysInItsView() throws IOException {
        World world = new World(ShippedScenesTest.load("driving"));
        double start = holding(world, 1).center().x();
        assertThat(holding(world, 1).center().x()).isCloseTo(start, within(0.01));
        BodyFrame away = holding(world, 5, "Right");
        assertThat(away.center().x()).isGreaterThan(20);
        assertThat(Framing.following(Framing.viewOf(world.frame()), world.frame())
                        .contains(away.center()))
                .isTrue();
        assertThat(holding(world, 4, "Left").center().x())
                .isLessThan(away.center().x());
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 1, 1.5})
    void theSliderSweepsTheMassThroughItsResonance(double hertz) throws IOException {
        Scene scene = ShippedScenesTest.load("resonance");
        List<Frame> frames =
                Runs.film(scene.sliders().get(0).target().set(scene, hertz), 40).subList(2161, 2401);
        double[] heights = frames.stream()
                .mapToDouble(frame -> frame.bodies().get(0).position(1).y())
                .toArray();
        double mean = Arrays.stream(heights).average().orElseThrow();
        double rate = Numbers.TAU * hertz;
        assertThat(Math.sqrt(2
                        * Arrays.stream(heights)
                                .map(y -> (y - mean) * (y - mean))
                                .average()
                                .orElseThrow()))
                .isCloseTo(
                        0.1 * Math.hypot(39.48, 0.5 * rate) / Math.hypot(39.48 - rate * rate, 0.5 * rate),
                        withinPercentage(0.5));
    }

    @Test
    void eachRaftSinksByItsShareOfTheWatersDensity() throws IOException {
        assertThat(Runs.after(ShippedScenesTest.load("rafts"), 30).bodies().stream()
                        .mapToDouble(raft -> 4.5 - raft.center().y())
                        .toArray())
                .containsExactly(new double[] {0.25, 0.5, 0.75}, within(0.00125));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void eachOrbitTakesKeplersYear(int index) throws IOException {
        Scene scene = ShippedScenesTest.load("orbit");
        Particle start = scene.bodies().get(index).particles().get(0);
        double axis = 1 / (2 / start.position().length() - start.velocity().dot(start.velocity()) / 60);
        assertThat(Runs.period(
                        Runs.film(scene, 30).stream()
                                .mapToDouble(frame ->
                                        frame.bodies().get(index).position(0).y())
                                .toArray(),
                        0))
                .isCloseTo(Numbers.TAU * Math.sqrt(Math.pow(axis, 3) / 60), withinPercentage(0.5));
    }

    @Test
    void theTitleIsReadableAgainAfterThePointerHasSweptThroughIt() throws IOException {
        World world = new World(ShippedScenesTest.load("title"));
        Frame calm = Runs.advance(world, 2);
        double furthest = 0;
        for (int frame = 0; frame < 90; frame++) {
            world.control(
                    Set.of(),
                    new Vec2(12.5 - frame / 7.5, calm.bodies().get(0).center().y()));
            furthest = Math.max(furthest, distance(calm, Runs.advance(world, 1.0 / 60)));
        }
        assertThat(furthest).isGreaterThan(1);
        assertThat(distance(calm, Runs.advance(world, 4))).isLessThan(0.02);
    }

    @Test
    void theMachineKicksEachBallIntoItsDrain() throws IOException {
        List<Frame> frames = Runs.film(ShippedScenesTest.load("machine"), 20);
        assertThat(IntStream.range(1, frames.size())
                        .filter(i -> frames.get(i).direction().heldKeys().size()
                                > frames.get(i - 1).direction().heldKeys().size())
                        .count())
                .isEqualTo(7);
        assertThat(frames).allMatch(frame -> frame.presentBodies().count() <= 3);
    }

    private static BodyFrame holding(World world, double seconds, String... keys) {
        world.control(Set.of(keys), null);
        return Runs.advance(world, seconds).bodies().get(0);
    }

    /** m: the furthest that any body's centre has moved. */
    private static double distance(Frame one, Frame other) {
        return IntStream.range(0, one.bodies().size())
                .mapToDouble(i -> one.bodies()
                        .get(i)
                        .center()
                        .distanceTo(other.bodies().get(i).center()))
                .max()
                .orElseThrow();
    }
}
