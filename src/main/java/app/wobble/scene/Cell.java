package app.wobble.scene;

import app.wobble.Internal;

/**
 * A triangle of either winding.
 *
 * @param a index of a particle
 * @param b index of another
 * @param c index of the third
 */
public record Cell(int a, int b, int c) {
    @Internal
    public Cell {}

    /** The triangle of the particles at these indices. */
    public static Cell of(int a, int b, int c) {
        return new Cell(a, b, c);
    }
}
