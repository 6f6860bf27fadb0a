package app.wobble.geometry;

import app.wobble.Internal;
import java.util.List;

/** A turn about {@code from}, in radians, and then a shift of {@code from} to {@code to}. */
@Internal
public record Placement(Vec2 from, Vec2 to, double angle) {
    /** The turn and shift that carry {@code before} closest to {@code after}, by least squares. */
    public static Placement bestFit(List<Vec2> before, List<Vec2> after) {
        Vec2 from = Polygons.mean(before);
        Vec2 to = Polygons.mean(after);
        double dot = 0;
        double cross = 0;
        for (int i = 0; i < before.size(); i++) {
            Vec2 was = before.get(i).minus(from);
            Vec2 is = after.get(i).minus(to);
            dot += was.dot(is);
            cross += was.cross(is);
        }
        return new Placement(from, to, StrictMath.atan2(cross, dot));
    }

    public Vec2 apply(Vec2 point) {
        return angle == 0 && from.equals(to)
                ? point
                : point.minus(from).rotated(angle).plus(to);
    }

    public Placement inverse() {
        return new Placement(to, from, -angle);
    }
}
