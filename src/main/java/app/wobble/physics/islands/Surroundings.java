package app.wobble.physics.islands;

import app.wobble.physics.collision.Scenery;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;
import app.wobble.scene.Settings;
import app.wobble.scene.frame.Frame;

/** What all the islands of a world share: its settings, its obstacles and its wave. */
public final class Surroundings {
    private Settings settings = Settings.DEFAULT;
    private Scenery scenery = Scenery.NONE;

    /** How far the wave has got. It advances frame by frame, so that a change of frequency makes nothing jump. */
    private double cycles;

    private int direction = 1;

    /** The side wall that was reached last: 1 for the left, 2 for the right, 0 for none yet. */
    private int lastWall;

    public Settings settings() {
        return settings;
    }

    public Scenery scenery() {
        return scenery;
    }

    void set(Settings nextSettings, Scenery nextScenery) {
        settings = nextSettings;
        scenery = nextScenery;
    }

    void describe(Substep step) {
        step.settings = settings;
        step.gravity = Math.min(settings.gravity().length(), 1e15);
        step.wavePhase = settings.wave().phase() % 1 + cycles;
        step.waveRate = direction * settings.wave().frequency();
    }

    /**
     * Ends a frame.
     *
     * @param wallsTouched 1 if something pushed on the left wall, plus 2 for the right
     */
    void advance(int wallsTouched) {
        scenery.advance();
        cycles = (cycles + direction * settings.wave().frequency() / Frame.PER_SECOND) % 1;
        int reached = wallsTouched & ~lastWall;
        if (settings.wave().autoReverse() && reached != 0) {
            direction = -direction;
            lastWall = Integer.lowestOneBit(reached);
        }
    }

    void transfer(Snapshot snapshot) {
        settings = snapshot.reference(settings);
        scenery = snapshot.reference(scenery);
        scenery.transfer(snapshot);
        cycles = snapshot.value(cycles);
        direction = snapshot.value(direction);
        lastWall = snapshot.value(lastWall);
    }
}
