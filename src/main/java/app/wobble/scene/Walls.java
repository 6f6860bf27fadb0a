package app.wobble.scene;

/**
 * The sides of the room, in metres. An open side is infinitely far.
 *
 * @param left an x
 * @param right an x
 * @param bottom a y
 * @param top a y
 */
public record Walls(double left, double right, double bottom, double top) {
    public static final Walls NONE = new Walls(
            Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);

    public Walls {
        if (!(left < right)) {
            throw new InvalidSceneException("", "left (" + left + ") must be less than right (" + right + ")");
        }
        if (!(bottom < top)) {
            throw new InvalidSceneException("", "bottom (" + bottom + ") must be less than top (" + top + ")");
        }
    }

    public static Walls of(double left, double right, double bottom, double top) {
        return new Walls(left, right, bottom, top);
    }

    public Walls withLeft(double left) {
        return new Walls(left, right, bottom, top);
    }

    public Walls withRight(double right) {
        return new Walls(left, right, bottom, top);
    }

    public Walls withBottom(double bottom) {
        return new Walls(left, right, bottom, top);
    }

    public Walls withTop(double top) {
        return new Walls(left, right, bottom, top);
    }
}
