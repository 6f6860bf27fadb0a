package app.wobble.geometry;

import app.wobble.Internal;
import java.util.List;

/** An upright rectangle. */
@Internal
public record Box(double left, double bottom, double right, double top) {
    /** Holds nothing, and adds nothing to a union. */
    public static final Box EMPTY = new Box(
            Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY);

    public static Box between(Vec2 corner, Vec2 opposite) {
        return EMPTY.including(corner).including(opposite);
    }

    /** The smallest box that holds an array of x, y pairs. */
    public static Box around(double[] xy) {
        double left = EMPTY.left;
        double bottom = EMPTY.bottom;
        double right = EMPTY.right;
        double top = EMPTY.top;
        for (int i = 0; i < xy.length; i += 2) {
            left = Math.min(left, xy[i]);
            right = Math.max(right, xy[i]);
            bottom = Math.min(bottom, xy[i + 1]);
            top = Math.max(top, xy[i + 1]);
        }
        return new Box(left, bottom, right, top);
    }

    public boolean isEmpty() {
        return left > right || bottom > top;
    }

    public double width() {
        return right - left;
    }

    public double height() {
        return top - bottom;
    }

    public double longerSide() {
        return isEmpty() ? 0 : Math.max(width(), height());
    }

    public Vec2 center() {
        return new Vec2(left / 2 + right / 2, bottom / 2 + top / 2);
    }

    /** Counter-clockwise from the lower left. */
    public List<Vec2> corners() {
        return List.of(new Vec2(left, bottom), new Vec2(right, bottom), new Vec2(right, top), new Vec2(left, top));
    }

    public Box including(Vec2 point) {
        return union(new Box(point.x(), point.y(), point.x(), point.y()));
    }

    public Box union(Box other) {
        return new Box(
                Math.min(left, other.left),
                Math.min(bottom, other.bottom),
                Math.max(right, other.right),
                Math.max(top, other.top));
    }

    public Box grown(double margin) {
        return new Box(left - margin, bottom - margin, right + margin, top + margin);
    }

    public boolean contains(Vec2 point) {
        return left <= point.x() && point.x() <= right && bottom <= point.y() && point.y() <= top;
    }

    public boolean overlaps(Box other) {
        return left <= other.right && other.left <= right && bottom <= other.top && other.bottom <= top;
    }

    public Box moved(Vec2 offset) {
        return new Box(left + offset.x(), bottom + offset.y(), right + offset.x(), top + offset.y());
    }
}
