package app.wobble.geometry.mesh;

import app.wobble.geometry.Segments;
import app.wobble.geometry.Vec2;

/** Measures of one triangle, whose corners are given counter-clockwise. */
final class Triangles {
    private Triangles() {}

    /** Twice the area; negative if the corners run clockwise. */
    static double doubleArea(Vec2 a, Vec2 b, Vec2 c) {
        return b.minus(a).cross(c.minus(a));
    }

    /** The sine of the smallest angle; negative if the corners run clockwise. */
    static double quality(Vec2 a, Vec2 b, Vec2 c) {
        double ab = a.distanceTo(b);
        double bc = b.distanceTo(c);
        double ca = c.distanceTo(a);
        return doubleArea(a, b, c) / Math.max(ab * bc, Math.max(bc * ca, ca * ab));
    }

    /** Whether c lies on the side from a to b, to within rounding. */
    static boolean isFlat(Vec2 a, Vec2 b, Vec2 c) {
        return Segments.distance(c, a, b) < 1e-9 * a.distanceTo(b);
    }

    static Vec2 circumcenter(Vec2 a, Vec2 b, Vec2 c) {
        Vec2 u = b.minus(a);
        Vec2 v = c.minus(a);
        return a.plus(new Vec2(v.y() * u.dot(u) - u.y() * v.dot(v), u.x() * v.dot(v) - v.x() * u.dot(u))
                .times(0.5 / u.cross(v)));
    }

    /** Whether a point is clearly inside the circle through the corners. The margin stops a square flipping forever. */
    static boolean encircles(Vec2 a, Vec2 b, Vec2 c, Vec2 point) {
        Vec2 u = a.minus(point);
        Vec2 v = b.minus(point);
        Vec2 w = c.minus(point);
        double uu = u.dot(u);
        double vv = v.dot(v);
        double ww = w.dot(w);
        return uu * v.cross(w) + vv * w.cross(u) + ww * u.cross(v) > 1e-11 * (uu * vv + vv * ww + ww * uu);
    }
}
