package app.wobble.physics.islands;

import app.wobble.geometry.Vec2;
import app.wobble.physics.collision.Scenery;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;
import app.wobble.physics.zones.Zones;
import app.wobble.scene.Air;
import app.wobble.scene.Settings;
import app.wobble.scene.frame.Frame;

/** What all the islands of a world share: its settings, obstacles, zones, wave and wind. */
public final class Surroundings {
    private Settings settings = Settings.DEFAULT;
    private Scenery scenery = Scenery.NONE;
    private Zones zones = Zones.NONE;
    private int frame;

    /** m by which the wind has carried the air. */
    private Vec2 airDrift = Vec2.ZERO;

    /** Whether touches, and visits to every zone, are noted. That changes nothing of the run. */
    public boolean watched;

    /** Whether instruments want to read it. That changes nothing of the run either. */
    public boolean measured;

    /** Whether the forces on bodies are added up in the frame at hand. */
    boolean measuresBodies;

    /** How far the wave has got. It advances frame by frame, so that a change of frequency makes nothing jump. */
    private double cycles;

    private int direction = 1;

    /** The side wall that was reached last: 1 for the left, 2 for the right, 0 for none yet. */
    private int lastWall;

    Surroundings(int frame) {
        this.frame = frame;
    }

    public Settings settings() {
        return settings;
    }

    public Scenery scenery() {
        return scenery;
    }

    public Zones zones() {
        return zones;
    }

    /** The number of the coming frame. */
    public int frame() {
        return frame;
    }

    public Vec2 airDrift() {
        return airDrift;
    }

    void set(Settings next) {
        settings = next;
    }

    void set(Scenery next) {
        scenery = next;
    }

    void set(Zones next) {
        zones = next;
    }

    /** Whether the air's forces change all the time, so that nothing sleeps. */
    boolean isGusty() {
        Air air = settings.air();
        return air.gusts() > 0 && air.blows() && air.density() + settings.drag() > 0;
    }

    void describe(Substep step) {
        step.settings = settings;
        step.time = (double) frame / Frame.PER_SECOND;
        step.airDrift = airDrift;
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
        zones.advance();
        frame++;
        if (settings.air().blows()) {
            Vec2 wind = settings.air().wind();
            airDrift = airDrift.plus(
                    new Vec2(Particles.limited(wind.x()), Particles.limited(wind.y())).times(1.0 / Frame.PER_SECOND));
        }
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
        zones = snapshot.reference(zones);
        zones.transfer(snapshot);
        frame = snapshot.value(frame);
        airDrift = snapshot.reference(airDrift);
        cycles = snapshot.value(cycles);
        direction = snapshot.value(direction);
        lastWall = snapshot.value(lastWall);
    }
}
