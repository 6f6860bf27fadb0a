package app.wobble.geometry;

import app.wobble.Internal;

/** Questions about straight line segments. */
@Internal
public final class Segments {
    private Segments() {}

    /** Where, from 0 at a to 1 at b, the segment comes closest to p. */
    public static double closestShare(double px, double py, double ax, double ay, double bx, double by) {
        double ex = bx - ax;
        double ey = by - ay;
        return Numbers.clamp(((px - ax) * ex + (py - ay) * ey) / (ex * ex + ey * ey), 0, 1);
    }

    public static double distanceSquared(double px, double py, double ax, double ay, double bx, double by) {
        double share = closestShare(px, py, ax, ay, bx, by);
        double dx = px - ax - share * (bx - ax);
        double dy = py - ay - share * (by - ay);
        return dx * dx + dy * dy;
    }

    public static double distance(Vec2 point, Vec2 a, Vec2 b) {
        return Math.sqrt(distanceSquared(point.x(), point.y(), a.x(), a.y(), b.x(), b.y()));
    }

    /** Whether each segment has its ends strictly on the two sides of the other. Touching does not count. */
    public static boolean cross(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
        return side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
    }

    /** Like {@link #cross}, but a point on a line counts as left of it, so a cut through a joint is not missed. */
    public static boolean meet(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
        return (side(a, b, c) < 0) != (side(a, b, d) < 0) && (side(c, d, a) < 0) != (side(c, d, b) < 0);
    }

    private static double side(Vec2 from, Vec2 to, Vec2 point) {
        return Math.signum((to.x() - from.x()) * (point.y() - from.y()) - (to.y() - from.y()) * (point.x() - from.x()));
    }
}
