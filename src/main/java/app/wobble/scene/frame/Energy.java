package app.wobble.scene.frame;

import app.wobble.Internal;

/**
 * A world's energy in joules.
 *
 * @param kinetic of motion
 * @param gravity of height, zero at the origin
 * @param elastic stored in springs and in pressure
 */
public record Energy(double kinetic, double gravity, double elastic) {
    @Internal
    public Energy {}

    /** The sum of all its kinds, in joules. */
    public double total() {
        return kinetic + gravity + elastic;
    }
}
