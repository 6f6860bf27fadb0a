package app.wobble.playback;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.generate.Cluster;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Material;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Walls;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TimelineTest {
    private static final Scene JELLY = Scene.of(Cluster.DEFAULT.at(new Vec2(0, 1.5)))
            .withSettings(Settings.DEFAULT.withWalls(Walls.NONE.withBottom(0)));
    private static final Scene SOFT =
            JELLY.withBodies(List.of(JELLY.bodies().get(0).withMaterial(Material.DEFAULT.withStiffness(20))));

    private final List<String> failures = new ArrayList<>();
    private final Playback playback = new Playback(JELLY, () -> 0, null, failures::add);

    @Test
    void scrubbingShowsEachFrameAsItWas() {
        double[] at40 = positions(step(40));
        step(60);

        playback.seek(40);

        assertThat(positions(playback.latest())).isEqualTo(at40);
        assertThat(playback.recording().last()).isEqualTo(100);
    }

    @Test
    void playingOnWithNoChangeRepeatsTheRunWithItsGrabsAndGoesOnPastItsEnd() {
        step(20);
        playback.grab(0, 0);
        playback.dragTo(new Vec2(3, 3));
        step(20);
        playback.release();
        double[] at60 = positions(step(20));

        playback.seek(10);

        assertThat(positions(step(50))).isEqualTo(at60);
        assertThat(step(5).number()).isEqualTo(65);
        assertThat(playback.ghost()).isEmpty();
    }

    @Test
    void aChangeAfterARewindRunsAsIfItHadBeenMadeThen() {
        Playback straight = new Playback(JELLY, () -> 0, null, failures::add);
        for (Playback each : List.of(playback, straight)) {
            step(each, 130);
            each.cut(new Vec2(0, -1), new Vec2(0.1, 3));
            step(each, 20);
        }
        step(200);
        playback.seek(150);

        playback.update(SOFT);
        straight.update(SOFT);

        assertThat(playback.recording().last()).isEqualTo(150);
        assertThat(positions(step(60))).isEqualTo(positions(step(straight, 60)));
        assertThat(failures).isEmpty();
    }

    @Test
    void twoBodiesOfOneIdKeepTheirOwnParticlesInTheFramesBeforeTheyCame() {
        Body pair = Body.of(List.of(Particle.at(5, 4), Particle.at(6, 4)));
        Body triple = pair.withParticles(List.of(Particle.at(5, 6), Particle.at(6, 6), Particle.at(7, 6)));
        step(10);
        playback.update(JELLY.plus(pair).plus(triple));

        playback.seek(5);

        assertThat(playback.latest().bodies().get(1).particleCount()).isEqualTo(2);
        assertThat(playback.latest().bodies().get(2).position(2)).isEqualTo(new Vec2(7, 6));
    }

    @Test
    void playingOnFromBeforeAnEditUsesTodaysScene() {
        double[] firm = positions(step(90));
        playback.update(SOFT);
        step(10);

        playback.seek(5);

        assertThat(playback.latest().scene()).isEqualTo(SOFT);
        assertThat(positions(step(85))).isNotEqualTo(firm);
        assertThat(positions(playback.ghost().orElseThrow())).isEqualTo(firm);
    }

    @Test
    void aBodyThatWasAddedLaterWaitsAtItsStartInEarlierFrames() {
        step(30);
        playback.update(JELLY.plus(Body.of(List.of(Particle.at(5, 4)))));
        step(30);

        playback.seek(10);

        assertThat(playback.latest().bodies().get(1).position(0)).isEqualTo(new Vec2(5, 4));
        assertThat(step(1).bodies().get(1).position(0).y()).isBetween(3.99, 3.9999);
    }

    @Test
    void aBranchInTheMiddleOfAGrabLetsGo() {
        playback.grab(0, 0);
        step(30);
        playback.release();
        playback.seek(10);

        playback.update(SOFT);

        assertThat(playback.heldPoint()).isEmpty();
    }

    @Test
    void aLoopGoesRoundAndTakesUpAChangeOnItsNextTurn() {
        playback.setLoop(new Loop(10, 60));
        double[] firm = positions(step(60));
        assertThat(step(1).number()).isEqualTo(10);
        assertThat(positions(step(50))).isEqualTo(firm);

        playback.update(SOFT);

        assertThat(step(51).number()).isEqualTo(60);
        assertThat(positions(playback.latest())).isNotEqualTo(firm);
    }

    @Test
    void aNewRunHasTheOldOneAsItsGhostAndANewSceneHasNone() {
        double[] firm = positions(step(50));
        playback.restart(SOFT);
        playback.restart(SOFT);

        step(50);
        assertThat(positions(playback.ghost().orElseThrow())).isEqualTo(firm);

        playback.open(JELLY);
        assertThat(playback.ghost()).isEmpty();
    }

    @Test
    void theOldestFramesGoWhenMemoryRunsOutAndTheRestCanStillBeResumed() {
        Playback small = new Playback(JELLY, () -> 0, null, failures::add, 600_000);
        step(small, 1000);
        int first = small.recording().first();
        assertThat(first).isBetween(400, 990);

        small.seek(0);
        small.update(SOFT);
        step(first);
        playback.update(SOFT);

        assertThat(positions(step(small, 30))).isEqualTo(positions(step(30)));
        assertThat(failures).isEmpty();
    }

    private Frame step(int frames) {
        return step(playback, frames);
    }

    private static Frame step(Playback playback, int frames) {
        for (int i = 0; i < frames; i++) {
            playback.stepOnce();
        }
        return playback.latest();
    }

    private static double[] positions(Frame frame) {
        return frame.bodies().get(0).positions();
    }
}
