package app.wobble.playback;

import app.wobble.scene.frame.Frame;

/** Turns elapsed time into whole frames. It never changes the step: when it falls behind, it drops time. */
public final class FrameClock {
    /** The most frames that may be owed. More means a stall, which is not worth catching up on. */
    private static final double MOST_OWED = 6;

    /** Seconds over which the real speed is measured. */
    private static final double WINDOW = 0.5;

    private double speed = 1;
    private double owed;
    private double windowSeconds;
    private double windowFrames;
    private double windowDropped;
    private double realSpeed = 1;

    double speed() {
        return speed;
    }

    void setSpeed(double speed) {
        this.speed = speed;
        restart();
    }

    /** Simulated seconds per real second, lately. */
    double realSpeed() {
        return realSpeed;
    }

    /** Starts with the latest frame fully shown. */
    public void restart() {
        owed = 1;
        windowSeconds = 0;
        windowFrames = 0;
        windowDropped = 0;
        realSpeed = speed;
    }

    public void pass(double seconds) {
        if (windowSeconds >= WINDOW) {
            realSpeed = speed * (1 - windowDropped / windowFrames);
            windowSeconds = 0;
            windowFrames = 0;
            windowDropped = 0;
        }
        double frames = seconds * speed * Frame.PER_SECOND;
        windowSeconds += seconds;
        windowFrames += frames;
        owed += frames;
        dropAbove(MOST_OWED);
    }

    /** Whether a frame is due. If so, it counts as taken. */
    public boolean takeFrame() {
        boolean due = owed > 1;
        owed -= due ? 1 : 0;
        return due;
    }

    /** Gives up on the frames that are still due. */
    public void dropOwed() {
        dropAbove(1);
    }

    /** How far the display has come from the frame before toward the latest, from 0 to 1. */
    public double progress() {
        return Math.min(1, owed);
    }

    private void dropAbove(double most) {
        windowDropped += Math.max(0, owed - most);
        owed = Math.min(owed, most);
    }
}
