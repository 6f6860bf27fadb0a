package app.wobble;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import app.wobble.editor.direction.PlayMode;
import app.wobble.geometry.Box;
import app.wobble.io.LoadedScene;
import app.wobble.io.SceneFiles;
import app.wobble.physics.Runs;
import app.wobble.render.Framing;
import app.wobble.scene.Link;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every scene in the scenes folder is clean, and does what its description says. */
class ShippedScenesTest {
    static List<Path> scenes() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("scenes"))) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void aSceneLoadsCleanlyMovesAndStaysInView(Path file) throws IOException {
        LoadedScene loaded = SceneFiles.load(file);
        assertThat(loaded.warnings()).isEmpty();
        assertThat(loaded.scene().description()).isNotBlank();
        List<Frame> frames = Runs.film(loaded.scene(), 6);
        Box view = Framing.following(Framing.viewOf(frames.get(0)), frames.get(360));
        // One that is played waits for its player.
        assertThat(Runs.topSpeed(frames.get(30))).isBetween(PlayMode.suits(loaded.scene()) ? 0 : 0.5, 50.0);
        assertThat(frames.get(360).bodies())
                .allMatch(body -> Runs.positions(body).stream().allMatch(view::contains));
        assertThat(Runs.intruders(frames.get(360))).isZero();
    }

    @Test
    void theWalkerCrossesTheRoomAndComesBack() throws IOException {
        double[] places = Runs.film(load("walker"), 30).stream()
                .mapToDouble(frame -> frame.bodies().get(0).position(3).x())
                .toArray();
        int furthest = IntStream.range(0, 1200)
                .boxed()
                .max(Comparator.comparingDouble(i -> places[i]))
                .orElseThrow();
        assertThat(places[furthest]).isGreaterThan(10);
        assertThat(Arrays.stream(places, furthest, places.length).min().orElseThrow())
                .isLessThan(5);
    }

    @Test
    void theClothTearsAndThePileFallsAsleep() throws IOException {
        assertThat(Runs.after(load("tearing-cloth"), 5)
                        .bodies()
                        .get(0)
                        .topology()
                        .shells()
                        .size())
                .isBetween(2, 20);
        assertThat(Runs.after(load("blob-pile"), 25).bodies()).allMatch(BodyFrame::asleep);
    }

    @Test
    void thePressSqueezesTheBalloonsAndTheyFillOutAgain() throws IOException {
        List<Frame> frames = Runs.film(load("balloons"), 10);
        IntToDoubleFunction area = frame ->
                frames.get(frame).bodies().stream().mapToDouble(Runs::area).sum();

        assertThat(area.applyAsDouble(450)).isLessThan(0.95 * area.applyAsDouble(300));
        assertThat(area.applyAsDouble(600)).isCloseTo(area.applyAsDouble(300), withinPercentage(2));
    }

    @Test
    void theCarCrossesTheHillsUprightAndItsTyresGive() throws IOException {
        List<Frame> frames = Runs.film(load("car"), 8);

        assertThat(Runs.center(frames.get(480).bodies().get(0)).x()).isGreaterThan(12);
        assertThat(frames).allMatch(frame -> Math.abs(frame.bodies().get(0).angle()) < 1);
        // The tyres have a radius of 0.6 m, and the level ground is 0.5 m high.
        assertThat(frames.subList(0, 60).stream()
                        .mapToDouble(frame -> frame.bodies().get(1).position(0).y() - 0.5)
                        .min()
                        .orElseThrow())
                .isBetween(0.3, 0.57);
    }

    @Test
    void theDollTumblesToTheFloorWithinItsLimits() throws IOException {
        List<Frame> frames = Runs.film(load("rag-doll"), 6);

        for (Frame frame : frames) {
            for (Link hinge : frame.intactLinks()) {
                BodyFrame a = frame.bodies().get(hinge.bodyA());
                BodyFrame b = frame.bodies().get(hinge.bodyB());
                assertThat(b.angle() - a.angle())
                        .isBetween(hinge.limits().least() - 0.02, hinge.limits().most() + 0.02);
                assertThat(a.position(hinge.spring().a())
                                .distanceTo(b.position(hinge.spring().b())))
                        .isLessThan(0.005);
            }
        }
        assertThat(Runs.center(frames.get(360).bodies().get(4)).y()).isLessThan(1);
    }

    @Test
    void theGrassBendsUnderTheBallAndStandsUpAgain() throws IOException {
        double[] tips = Runs.film(load("grass"), 3.5).stream()
                .mapToDouble(frame -> frame.bodies().get(2).position(7).y())
                .toArray();

        assertThat(Arrays.stream(tips).min().orElseThrow()).isLessThan(0.4 * tips[0]);
        assertThat(tips[210]).isGreaterThan(0.8 * tips[0]);
    }

    static Scene load(String name) throws IOException {
        return SceneFiles.load(Path.of("scenes", name + ".json")).scene();
    }
}
