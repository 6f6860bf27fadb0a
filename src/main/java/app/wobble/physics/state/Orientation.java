package app.wobble.physics.state;

import app.wobble.geometry.Numbers;

/** How a body as a whole is turned, and how a torque acts on it. Angles are in radians, counter-clockwise. */
public abstract class Orientation {
    /** What {@link #turned} was at the start of the run. */
    private double zero;

    /** From the rest shape. It is never wrapped. */
    abstract double turned();

    /** Sets how it is turned to the nearest value that points as its particles do. */
    abstract void turnNear(double angle);

    /** Brings it up to date with the particles, within a frame. */
    public abstract void measure();

    /** The same, after a frame or an edit. */
    public void endFrame() {}

    /** 1/(kg·m²); 0 if it cannot turn. */
    public abstract double inverseInertia();

    /** rad/s of some velocities, or radians of some shifts, in the island's arrays. */
    public abstract double spin(double[] vx, double[] vy);

    /** The inverse of {@link #spin}: adds a rigid turn to those arrays. */
    public abstract void addSpin(double spin, double[] vx, double[] vy);

    /** Adds the forces of so many N·m. */
    public abstract void addTorque(double torque);

    /** rad/s, level with the positions. */
    public abstract double levelSpin();

    /** From the start of the run. */
    public double angle() {
        return turned() - zero;
    }

    /** Counts the whole turns that bring its angle nearest to this one. */
    public void countAs(double angle) {
        turnNear(angle + zero);
    }

    /** Counts from how it lies now. */
    public void begin() {
        zero = turned();
    }

    /** Counts on from the body that it replaces. */
    public void succeed(Orientation before) {
        turnNear(before.turned());
        zero = before.zero;
    }

    /** Counts from a start that an edit has turned by this much. */
    public void turnStart(double angle) {
        zero += Numbers.unwrapped(angle, 0);
    }

    public void transfer(Snapshot snapshot) {
        zero = snapshot.value(zero);
    }
}
