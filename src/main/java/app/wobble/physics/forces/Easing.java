package app.wobble.physics.forces;

/**
 * Lets a sudden stiffening take hold over a moment. A sagging body that became rigid at once would hold an enormous
 * energy and explode; instead its forces carry on from what they were, and it straightens up.
 */
public final class Easing {
    /** 1/s. Slow enough that a sagging pile rises without a hop. */
    private static final double RATE = 5;

    private static final double GONE = 1e-9;

    private double seconds;
    private double left;

    public void begin() {
        seconds = 0;
        left = 1;
    }

    /** The share of the allowance that is left, from 1 down to 0. */
    public double left() {
        return left;
    }

    /** Like a critically damped spring, so that it starts without a jolt. */
    public void advance(double h) {
        seconds += h;
        left = left > GONE ? (1 + RATE * seconds) * StrictMath.exp(-RATE * seconds) : 0;
    }
}
