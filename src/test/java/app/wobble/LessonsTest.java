package app.wobble;

import static app.wobble.ShippedScenesTest.load;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.physics.Runs;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each teaching scene, as it is shipped, obeys the formula in its description. */
class LessonsTest {
    private static final double G = 9.81;

    @Test
    void eachHopOfTheBallReachesTheSquareOfItsBounceTimesTheLast() throws IOException {
        double[] heights = track(
                Runs.film(load("bouncing-ball"), 8),
                0,
                ball -> ball.position(0).y() - ball.design(0).radius());
        double[] tops = IntStream.range(0, heights.length - 1)
                .filter(i -> (i == 0 || heights[i] > heights[i - 1]) && heights[i] >= heights[i + 1])
                .mapToDouble(i -> heights[i])
                .toArray();

        assertThat(tops.length).isGreaterThan(3);
        for (int hop = 1; hop < tops.length; hop++) {
            assertThat(tops[hop] / tops[hop - 1]).isCloseTo(0.85 * 0.85, withinPercentage(0.5));
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 75, 1", "1, 60, 2", "2, 45, 3", "3, 30, 2", "4, 15, 1"})
    void aShotLandsOnTheMarkAtItsRange(int shot, double degrees, int mark) throws IOException {
        Frame end = Runs.after(load("projectiles"), 6);
        BodyFrame ball = end.bodies().get(shot);
        double range = 4.4 * 4.4 * Math.sin(2 * Math.toRadians(degrees)) / 1.62;

        assertThat(ball.position(0).x() - ball.design(0).position().x()).isCloseTo(range, withinPercentage(0.5));
        assertThat(ball.position(0).x())
                .isCloseTo(Polygons.mean(end.obstaclePoints(mark)).x(), within(0.05));
    }

    @ParameterizedTest
    @CsvSource({"1, 0.3", "2, 0.15"})
    void aBlockSlidesWithWhatFrictionLeavesOfGravity(int block, double friction) throws IOException {
        double[] speeds = track(
                Runs.film(load("slope"), 2), block, body -> Runs.drift(body).length());
        double slope = Math.toRadians(20);

        assertThat(speeds[120] - speeds[60])
                .isCloseTo(G * (Math.sin(slope) - friction * Math.cos(slope)), withinPercentage(0.5));
    }

    @Test
    void theRoughestBlockStaysOnItsSlope() throws IOException {
        double[] places =
                track(Runs.film(load("slope"), 8), 0, body -> Runs.center(body).x());

        assertThat(places[480]).isCloseTo(places[0], within(0.01));
    }

    @ParameterizedTest
    @CsvSource({
        "mass-on-a-spring, 0, 10",
        "series-and-parallel, 0, 10",
        "series-and-parallel, 1, 5",
        "series-and-parallel, 2, 20"
    })
    void aKilogramSwingsWithThePeriodOfItsSprings(String scene, int load, double stiffness) throws IOException {
        double[] heights =
                track(Runs.film(load(scene), 20), load, body -> body.position(1).y());

        assertThat(period(heights)).isCloseTo(Numbers.TAU * Math.sqrt(1 / stiffness), withinPercentage(0.5));
    }

    @Test
    void thePendulumsKeepTheirPeriodsAndLineUpAfterAMinute() throws IOException {
        List<Frame> frames = Runs.film(load("pendulum-wave"), 60);

        assertThat(frames.get(0).bodies()).hasSize(10);
        for (int pendulum = 0; pendulum < 10; pendulum++) {
            double length = arm(frames.get(0).bodies().get(pendulum)).length();
            double[] angles = track(
                    frames,
                    pendulum,
                    body -> Math.toDegrees(Math.atan2(arm(body).x(), -arm(body).y())));
            assertThat(period(angles))
                    .isCloseTo(1.017 * Numbers.TAU * Math.sqrt(length / G), withinPercentage(0.5))
                    .isCloseTo(60.0 / (11 + pendulum), withinPercentage(0.5));
            assertThat(angles[3600]).isCloseTo(-30, within(1.0));
        }
    }

    @Test
    void aStringWithNHumpsSwingsAtNTimesTheLowestFrequencyAndKeepsItsNodes() throws IOException {
        List<Frame> frames = Runs.film(load("standing-waves"), 16);

        for (int humps = 1; humps <= 4; humps++) {
            assertThat(1
                            / period(track(
                                    frames,
                                    humps - 1,
                                    string -> string.position(5).y())))
                    .isCloseTo(humps * Math.sqrt(2.5 / 0.1) / (2 * 10), withinPercentage(0.5));
        }
        double[] node = track(frames, 3, string -> string.position(10).y());
        assertThat(node).containsOnly(new double[] {node[0]}, within(0.001));
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "1, 0.5", "2, 0"})
    void eachRacerGainsSpeedAsItsInertiaSays(int racer, double ratio) throws IOException {
        double[] speeds = track(
                Runs.film(load("rolling-race"), 2),
                racer,
                body -> Runs.drift(body).length());

        assertThat(speeds[120] - speeds[60])
                .isCloseTo(G * Math.sin(Math.toRadians(12)) / (1 + ratio), withinPercentage(0.5));
    }

    @Test
    void theLastBallOfTheCradleRisesAsHighAsTheFirstFell() throws IOException {
        List<Frame> frames = Runs.film(load("newtons-cradle"), 3);
        double fall = 4.5 * (1 - Math.cos(Math.toRadians(40)));
        IntToDoubleFunction rise = ball -> Arrays.stream(track(
                        frames.subList(80, 180), ball, body -> 4.5 + arm(body).y()))
                .max()
                .orElseThrow();

        assertThat(rise.applyAsDouble(4)).isCloseTo(fall, withinPercentage(0.5));
        assertThat(IntStream.range(0, 4).mapToDouble(rise)).allMatch(height -> height < 0.005 * fall);
    }

    @Test
    void eachCantileverSagsByQLToTheFourthOverEightEI() throws IOException {
        assertThat(Runs.after(load("cantilever"), 14).bodies().subList(0, 3))
                .allSatisfy(rod -> assertThat(
                                rod.position(0).y() - rod.position(24).y())
                        .isCloseTo(
                                G * Math.pow(9, 4) / (8 * rod.body().material().bending()), withinPercentage(0.5)));
    }

    private static Vec2 arm(BodyFrame pendulum) {
        return pendulum.position(1).minus(pendulum.position(0));
    }

    private static double period(double[] values) {
        return Runs.period(values, Arrays.stream(values).average().orElseThrow());
    }

    private static double[] track(List<Frame> frames, int body, ToDoubleFunction<BodyFrame> measure) {
        return frames.stream()
                .map(frame -> frame.bodies().get(body))
                .mapToDouble(measure)
                .toArray();
    }
}
