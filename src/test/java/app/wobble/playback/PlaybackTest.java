package app.wobble.playback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.wobble.generate.Ball;
import app.wobble.generate.Cluster;
import app.wobble.generate.Grid;
import app.wobble.geometry.Vec2;
import app.wobble.physics.World;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Walls;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlaybackTest {
    private static final int FRAMES = 90;

    private static final Scene PILE = Scene.of(
                    Grid.DEFAULT.at(new Vec2(2, 1)),
                    Cluster.DEFAULT.at(new Vec2(2.3, 3)),
                    Ball.DEFAULT.at(new Vec2(1.9, 5)))
            .withSettings(Settings.DEFAULT.withWalls(Walls.of(0, 5, 0, 8)));

    private static final List<long[]> STEPPED_BY_HAND = steppedByHand();

    private final Playback playback = new Playback(PILE, () -> 0, null, Assertions::fail);

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144, 240})
    void everyDisplayRateGivesTheSameFramesToTheBit(int hertz) {
        playAndCompare(playback, tick -> 1.0 / hertz);
    }

    @Test
    void aStallChangesNoFrame() {
        playAndCompare(playback, tick -> tick % 20 == 7 ? 3 : 1.0 / 60);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 0.25, 2})
    void slowAndFastMotionPassThroughTheSameFrames(double speed) {
        playback.setSpeed(speed);
        playAndCompare(playback, tick -> 1.0 / 60);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144, 240})
    void aSecondOfRealTimeIsASecondOfTheScene(int hertz) {
        playFor(playback, hertz, hertz);

        assertThat(playback.latest().number()).isBetween(60, 61);
        assertThat(playback.realSpeed()).isEqualTo(1);
    }

    @Test
    void atAQuarterOfTheSpeedASecondIsFifteenFrames() {
        playback.setSpeed(0.25);
        playFor(playback, 60, 60);

        assertThat(playback.latest().number()).isBetween(15, 16);
    }

    @Test
    void theTimeOfAStallIsDroppedAndNotCaughtUpOn() {
        playback.play();
        playback.tick(10);
        playback.tick(1.0 / 60);

        assertThat(playback.latest().number()).isLessThan(10);
    }

    @Test
    void aMachineThatCannotKeepUpRunsTheSameFramesSlowerAndSaysSo() {
        AtomicLong nanos = new AtomicLong();
        Playback slow = new Playback(PILE, () -> nanos.addAndGet(50_000_000), null, Assertions::fail);

        playAndCompare(slow, tick -> 0.05);

        assertThat(slow.realSpeed()).isCloseTo(1.0 / 3, within(0.02));
    }

    @Test
    void aFastDisplayShowsMotionBetweenFrames() {
        playFor(playback, 20, 240);
        List<Double> heights = new ArrayList<>();
        for (int tick = 0; tick < 20; tick++) {
            playback.tick(1.0 / 240);
            heights.add(playback.shown().bodies().get(2).position(0).y());
        }

        assertThat(heights).doesNotHaveDuplicates().isSortedAccordingTo((a, b) -> Double.compare(b, a));
    }

    @Test
    void timeStandsStillWhilePaused() {
        playback.tick(1);

        assertThat(playback.latest().number()).isZero();
    }

    @Test
    void aStepPausesAndTakesExactlyOneFrame() {
        playback.play();
        playback.stepOnce();

        assertThat(playback.playing()).isFalse();
        assertThat(bits(playback.shown())).isEqualTo(STEPPED_BY_HAND.get(1));
    }

    @Test
    void aRestartPausesAtFrameZeroAndThenRepeatsTheRun() {
        playFor(playback, 40, 60);
        playback.restart(PILE);

        assertThat(playback.playing()).isFalse();
        assertThat(playback.latest().number()).isZero();
        playAndCompare(playback, tick -> 1.0 / 60);
    }

    private static void playFor(Playback playback, int ticks, int hertz) {
        playback.play();
        for (int tick = 0; tick < ticks; tick++) {
            playback.tick(1.0 / hertz);
        }
    }

    private static void playAndCompare(Playback playback, IntToDoubleFunction secondsOfTick) {
        playback.play();
        for (int tick = 0; playback.latest().number() < FRAMES; tick++) {
            assertThat(tick).as("ticks so far").isLessThan(20 * FRAMES);
            playback.tick(secondsOfTick.applyAsDouble(tick));
            Frame frame = playback.latest();
            assertThat(bits(frame)).as("frame %d", frame.number()).isEqualTo(STEPPED_BY_HAND.get(frame.number()));
        }
    }

    private static List<long[]> steppedByHand() {
        World world = new World(PILE);
        List<long[]> frames = new ArrayList<>();
        while (frames.size() < FRAMES + 10) {
            frames.add(bits(world.frame()));
            world.step();
        }
        return frames;
    }

    private static long[] bits(Frame frame) {
        return frame.bodies().stream()
                .flatMap(body -> Stream.of(body.positions(), body.velocities()))
                .flatMapToDouble(Arrays::stream)
                .mapToLong(Double::doubleToRawLongBits)
                .toArray();
    }
}
