package app.wobble.playback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import app.wobble.generate.Cluster;
import app.wobble.geometry.Linear;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.InvalidSceneException;
import app.wobble.scene.Limits;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** The clock makes every piece of work look heavy, and the worker runs only when a test lets it. */
class WorkerTest {
    private static final Body BLOB = Cluster.DEFAULT.at(new Vec2(2, 3));
    private static final Scene SCENE = Scene.of(BLOB);
    private static final Set<Long> IDS =
            BLOB.particles().stream().map(Particle::id).collect(Collectors.toSet());

    private final AtomicLong nanos = new AtomicLong();
    private final Queue<Runnable> jobs = new ArrayDeque<>();
    private final List<String> failures = new ArrayList<>();
    private final Playback playback = new Playback(SCENE, this::slowTime, jobs::add, failures::add);

    @Test
    void aTickNeverWaitsForAHeavyStep() {
        playback.play();
        playback.tick(1.0 / 60);
        assertThat(playback.latest().number()).isZero();

        letWorkerFinish();

        assertThat(playback.latest().number()).isEqualTo(1);
    }

    @Test
    void aLightSceneComesBackFromTheWorker() {
        Playback light = new Playback(SCENE, () -> 0, jobs::add, failures::add);
        light.play();
        for (int tick = 0; tick < 20; tick++) {
            light.tick(1.0 / 60);
            runJobs();
        }
        int before = light.latest().number();

        light.tick(2.0 / 60);

        assertThat(jobs).isEmpty();
        assertThat(light.latest().number()).isGreaterThan(before);
    }

    @Test
    void manyEditsCostTheWorldOne() {
        for (int stiffness = 100; stiffness <= 200; stiffness++) {
            playback.update(withStiffness(stiffness));
        }
        assertThat(jobs).hasSize(1);

        letWorkerFinish();

        assertThat(playback.latest().scene()).isEqualTo(withStiffness(200));
        assertThat(nanos)
                .as("the clock is read before and after each piece of work")
                .hasValue(2 * 50_000_000L);
        assertThat(playback.active()).isFalse();
    }

    @Test
    void shiftsThatWaitAddUp() {
        playback.stepOnce();
        letWorkerFinish();
        double before = playback.latest().bodies().get(0).position(0).x();

        playback.shift(SCENE, IDS, new Vec2(1, 0), Linear.IDENTITY);
        playback.shift(SCENE, IDS, new Vec2(2, 0), Linear.IDENTITY);
        letWorkerFinish();

        assertThat(playback.latest().bodies().get(0).position(0).x()).isCloseTo(before + 3, within(1e-9));
    }

    @Test
    void aWorkerThatFallsBehindShowsInTheRealSpeed() {
        playback.play();
        for (int tick = 1; tick <= 240; tick++) {
            playback.tick(1.0 / 60);
            if (tick % 16 == 0) {
                runJobs();
            }
        }

        assertThat(playback.realSpeed()).isCloseTo(0.25, within(0.05));
    }

    @Test
    void aPauseDropsTheStepsThatWait() {
        playback.play();
        playback.tick(3.0 / 60);
        playback.pause();
        letWorkerFinish();

        assertThat(playback.latest().number()).isZero();
        assertThat(playback.active()).isFalse();
    }

    @Test
    void workOnTheOldWorldIsNotSeenAfterARestart() {
        playback.stepOnce();
        playback.restart(SCENE);
        letWorkerFinish();

        assertThat(playback.latest().number()).isZero();
    }

    @Test
    void aSceneThatIsTooLargeIsRefusedAtOnce() {
        Scene huge = Scene.of(Body.of(Collections.nCopies(Limits.PARTICLES + 1, Particle.at(0, 0))));

        assertThatThrownBy(() -> playback.update(huge)).isInstanceOf(InvalidSceneException.class);
        assertThat(jobs).isEmpty();
    }

    @Test
    void aFailureOnTheWorkerPausesAndIsToldOnce() {
        playback.play();
        playback.grab(7, 0);
        letWorkerFinish();
        playback.tick(0);

        assertThat(playback.playing()).isFalse();
        assertThat(failures).hasSize(1);
    }

    @Test
    void anotherThreadGivesTheSameFrameToTheBit() {
        Playback threaded = new Playback(SCENE, this::slowTime, job -> new Thread(job).start(), failures::add);

        assertThat(throwAndCut(threaded)).isEqualTo(throwAndCut(new Playback(SCENE, () -> 0, null, failures::add)));
        assertThat(failures).isEmpty();
    }

    private static double[] throwAndCut(Playback playback) {
        playback.grab(0, new Vec2(2, 3));
        for (int frame = 0; frame < 30; frame++) {
            playback.dragTo(new Vec2(0, 0));
            playback.dragTo(new Vec2(2 + 0.05 * frame, 3));
            playback.update(withStiffness(500 + frame));
            playback.stepOnce();
        }
        playback.release();
        playback.cut(new Vec2(3, -10), new Vec2(3.2, 10));
        playback.stepOnce();
        playback.catchUp();
        assertThat(playback.latest().number()).isEqualTo(31);
        return playback.latest().bodies().get(0).positions();
    }

    private static Scene withStiffness(double stiffness) {
        return SCENE.withBody(0, BLOB.withMaterial(BLOB.material().withStiffness(stiffness)));
    }

    private long slowTime() {
        return nanos.addAndGet(50_000_000);
    }

    private void letWorkerFinish() {
        runJobs();
        playback.tick(0);
    }

    private void runJobs() {
        while (!jobs.isEmpty()) {
            jobs.remove().run();
        }
    }
}
