package app.wobble.physics.state;

import app.wobble.geometry.PortableMath;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Settings;
import app.wobble.threads.Scheduler;

/** What every force and constraint of an island may know of the substep at hand. */
public final class Substep {
    /** Seconds in it, and seconds from the start of the frame to its start. */
    public double h;

    public double elapsed;

    /** Seconds for which forces act, which drag makes less than {@link #h}, and the share of a velocity it leaves. */
    public double kick;

    public double kept;

    /** The length of gravity, in m/s². */
    public double gravity;

    /** Where the world's wave is at the start of the frame, in cycles, and how many it goes on by in a second. */
    public double wavePhase;

    public double waveRate;

    /** Seconds since frame 0 at the start of the frame, and the m by which the wind has carried the air by then. */
    public double time;

    public Vec2 airDrift = Vec2.ZERO;

    /** m: the longest move that any particle made in the substep before. */
    public double longestMove;

    /** The change of velocity, in m/s, below which the solver counts as converged. */
    public double tolerance;

    /** Whether the island has too many rows for the solver to converge within one substep. */
    public boolean large;

    public Settings settings = Settings.DEFAULT;
    public Scheduler scheduler = Scheduler.SERIAL;

    /** m/s: what gravity gives in a few substeps is resting, and no blow. */
    public double slowestBlow() {
        return 3 * gravity * h;
    }

    /** Drag is integrated exactly, so both a terminal speed and a resting stretch are right at any step. */
    public double kickOver(double seconds) {
        double lost = 1 - keptOver(seconds);
        return lost > 1e-9 ? -PortableMath.expm1(-settings.drag() * seconds) / settings.drag() : seconds;
    }

    public double keptOver(double seconds) {
        return settings.drag() > 0 ? PortableMath.exp(-settings.drag() * seconds) : 1;
    }
}
