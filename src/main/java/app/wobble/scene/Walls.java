package app.wobble.scene;

import app.wobble.Internal;

/**
 * The sides of the room, in metres. An open side is infinitely far.
 *
 * @param left an x
 * @param right an x
 * @param bottom a y
 * @param top a y
 */
public record Walls(double left, double right, double bottom, double top) {
    /** Open on every side. */
    public static final Walls NONE = new Walls(
            Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

    @Internal
    public Walls {
        if (!(left < right)) {
            throw new InvalidSceneException("", "left (" + left + ") must be less than right (" + right + ")");
        }
        if (!(bottom < top)) {
            throw new InvalidSceneException("", "bottom (" + bottom + ") must be less than top (" + top + ")");
        }
    }

    /** A closed room, by the x of its sides and the y of its floor and ceiling, in metres. */
    public static Walls of(double left, double right, double bottom, double top) {
        return new Walls(left, right, bottom, top);
    }

    /** With the left wall at this x, in metres. Negative infinity opens the side. */
    public Walls withLeft(double left) {
        return new Walls(left, right, bottom, top);
    }

    /** With the right wall at this x, in metres. Infinity opens the side. */
    public Walls withRight(double right) {
        return new Walls(left, right, bottom, top);
    }

    /** With the floor at this y, in metres. Negative infinity opens the side. */
    public Walls withBottom(double bottom) {
        return new Walls(left, right, bottom, top);
    }

    /** With the ceiling at this y, in metres. Infinity opens the side. */
    public Walls withTop(double top) {
        return new Walls(left, right, bottom, top);
    }
}
