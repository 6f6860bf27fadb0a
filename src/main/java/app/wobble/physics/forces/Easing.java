package app.wobble.physics.forces;

import app.wobble.geometry.PortableMath;
import app.wobble.physics.state.Snapshot;

/** A share that falls from 1 to 0 in about a second, like a critically damped spring, so that it starts with no jolt. */
final class Easing {
    /** 1/s. Slow enough that a sagging pile rises without a hop. */
    private static final double RATE = 5;

    private static final double GONE = 1e-9;

    private double seconds;
    private double left;

    void begin() {
        seconds = 0;
        left = 1;
    }

    double left() {
        return left;
    }

    void advance(double h) {
        seconds += h;
        left = left > GONE ? (1 + RATE * seconds) * PortableMath.exp(-RATE * seconds) : 0;
    }

    void transfer(Snapshot snapshot) {
        seconds = snapshot.value(seconds);
        left = snapshot.value(left);
    }
}
