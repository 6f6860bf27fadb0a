package app.wobble.geometry;

import app.wobble.Internal;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Questions about closed polygons, given as arrays of x, y pairs. */
@Internal
public final class Polygons {
    private Polygons() {}

    public static double[] flatten(List<Vec2> points) {
        double[] xy = new double[2 * points.size()];
        for (int i = 0; i < points.size(); i++) {
            xy[2 * i] = points.get(i).x();
            xy[2 * i + 1] = points.get(i).y();
        }
        return xy;
    }

    /** The points at these indices, in their order. */
    public static double[] select(double[] xy, int[] indices) {
        double[] chosen = new double[2 * indices.length];
        for (int i = 0; i < indices.length; i++) {
            chosen[2 * i] = xy[2 * indices[i]];
            chosen[2 * i + 1] = xy[2 * indices[i] + 1];
        }
        return chosen;
    }

    public static Vec2 mean(List<Vec2> points) {
        Vec2 sum = Vec2.ZERO;
        for (Vec2 point : points) {
            sum = sum.plus(point);
        }
        return points.isEmpty() ? sum : sum.times(1.0 / points.size());
    }

    /** Where each of so many points counts by a weight above 0. The origin, for none. */
    public static Vec2 mean(int count, IntFunction<Vec2> point, IntToDoubleFunction weight) {
        Vec2 mean = Vec2.ZERO;
        double total = 0;
        for (int i = 0; i < count; i++) {
            total += weight.applyAsDouble(i);
            mean = mean.toward(point.apply(i), weight.applyAsDouble(i) / total);
        }
        return mean;
    }

    /** Positive when counter-clockwise. Measured from the first corner, to stay exact far from the origin. */
    public static double signedArea(double[] xy) {
        double twice = 0;
        for (int i = 2; i + 2 < xy.length; i += 2) {
            twice += (xy[i] - xy[0]) * (xy[i + 3] - xy[1]) - (xy[i + 2] - xy[0]) * (xy[i + 1] - xy[1]);
        }
        return twice / 2;
    }

    /** By the even-odd rule. */
    public static boolean contains(double[] xy, Vec2 point) {
        return contains(xy, point.x(), point.y());
    }

    public static boolean contains(double[] xy, double x, double y) {
        boolean inside = false;
        for (int i = 0, j = xy.length - 2; i < xy.length; j = i, i += 2) {
            inside ^= rayCrosses(x, y, xy[j], xy[j + 1], xy[i], xy[i + 1]);
        }
        return inside;
    }

    /** Whether the ray from p to the right crosses the edge from a to b. */
    public static boolean rayCrosses(double px, double py, double ax, double ay, double bx, double by) {
        return (ay > py) != (by > py) && px < ax + (py - ay) * (bx - ax) / (by - ay);
    }

    /** Whether two of its edges cross. Edges are swept from left to right, so long outlines stay cheap. */
    public static boolean crossesItself(List<Vec2> corners) {
        int count = corners.size();
        IntToDoubleFunction left =
                i -> Math.min(corners.get(i).x(), corners.get((i + 1) % count).x());
        int[] order = IntStream.range(0, count)
                .boxed()
                .sorted(Comparator.comparingDouble(left::applyAsDouble))
                .mapToInt(Integer::intValue)
                .toArray();
        for (int i = 0; i < count; i++) {
            Vec2 a = corners.get(order[i]);
            Vec2 b = corners.get((order[i] + 1) % count);
            for (int j = i + 1; j < count && left.applyAsDouble(order[j]) < Math.max(a.x(), b.x()); j++) {
                if (Segments.cross(a, b, corners.get(order[j]), corners.get((order[j] + 1) % count))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The angle by which a path turns at {@code corner}, in radians; positive to the left. */
    public static double turn(Vec2 before, Vec2 corner, Vec2 after) {
        Vec2 in = corner.minus(before);
        Vec2 out = after.minus(corner);
        return PortableMath.atan2(in.cross(out), in.dot(out));
    }
}
