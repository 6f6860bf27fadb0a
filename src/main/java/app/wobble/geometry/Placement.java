package app.wobble.geometry;

import app.wobble.Internal;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** A turn about {@code from}, in radians, and then a shift of {@code from} to {@code to}. */
@Internal
public record Placement(Vec2 from, Vec2 to, double angle) {
    /** The turn and shift that carry {@code before} closest to {@code after}, by least squares. */
    public static Placement bestFit(List<Vec2> before, List<Vec2> after) {
        return about(Polygons.mean(before), Polygons.mean(after), before, after, i -> 1);
    }

    /** The same, where each point counts by a weight above 0. */
    public static Placement bestFit(List<Vec2> before, List<Vec2> after, IntToDoubleFunction weight) {
        return about(
                Polygons.mean(before.size(), before::get, weight),
                Polygons.mean(before.size(), after::get, weight),
                before,
                after,
                weight);
    }

    /** The best such turn, given that {@code from} goes to {@code to}. */
    public static Placement about(Vec2 from, Vec2 to, List<Vec2> before, List<Vec2> after, IntToDoubleFunction weight) {
        double dot = 0;
        double cross = 0;
        for (int i = 0; i < before.size(); i++) {
            Vec2 was = before.get(i).minus(from);
            Vec2 is = after.get(i).minus(to);
            dot += weight.applyAsDouble(i) * was.dot(is);
            cross += weight.applyAsDouble(i) * was.cross(is);
        }
        return new Placement(from, to, PortableMath.atan2(cross, dot));
    }

    public Vec2 apply(Vec2 point) {
        return angle == 0 && from.equals(to)
                ? point
                : point.minus(from).rotated(angle).plus(to);
    }

    public Placement inverse() {
        return new Placement(to, from, -angle);
    }

    /** This, and then another. */
    public Placement then(Placement next) {
        return new Placement(from, next.apply(to), angle + next.angle);
    }

    /** The move from this placement of a thing to another, apart from any move of the thing itself, which is its {@code from}. */
    public Placement jumpTo(Placement next) {
        return new Placement(to.plus(next.from.minus(from)), next.to, next.angle - angle);
    }
}
