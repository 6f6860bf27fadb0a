package app.wobble.geometry;

import app.wobble.Internal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Closed centripetal Catmull-Rom curves, as one cubic for each edge of a polygon. */
@Internal
public final class CatmullRom {
    private CatmullRom() {}

    /** The curve through every point, with a corner only at those that {@code sharp} names. */
    public static List<Cubic> through(List<Vec2> points, IntPredicate sharp) {
        int count = points.size();
        List<Cubic> curve = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            int next = (i + 1) % count;
            Vec2 from = points.get(i);
            Vec2 to = points.get(next);
            Vec2 chord = to.minus(from);
            double span = Math.sqrt(chord.length());
            Vec2 leaving = sharp.test(i)
                    ? chord
                    : tangent(points.get((i + count - 1) % count), from, to).times(span);
            Vec2 arriving = sharp.test(next)
                    ? chord
                    : tangent(from, to, points.get((i + 2) % count)).times(span);
            curve.add(new Cubic(from, leaving, to, arriving));
        }
        return curve;
    }

    /**
     * The curve around a convex hull of three or more corners. A particle that joins a hull does so on an edge, so a
     * curve through every corner would jump to it. Here a corner's pull grows from nothing as it sharpens: the result
     * is the mean, over all thresholds up to a limit, of the curve through the corners sharper than the threshold.
     */
    public static List<Cubic> aroundHull(List<Vec2> corners) {
        int count = corners.size();
        double[] turns = new double[count];
        double squares = 0;
        for (int i = 0; i < count; i++) {
            turns[i] = Math.abs(
                    Polygons.turn(corners.get((i + count - 1) % count), corners.get(i), corners.get((i + 1) % count)));
            squares += turns[i] * turns[i];
        }
        double[] thresholds = turns.clone();
        Arrays.sort(thresholds);
        // Half the typical turn, and low enough that three corners always remain.
        double limit = Math.min(0.5 * squares / Numbers.TAU, thresholds[count - 3]);
        List<Cubic> mean = through(corners, i -> false);
        for (int level = 1; level < count && thresholds[level - 1] < limit; level++) {
            double low = thresholds[level - 1];
            double high = Math.min(thresholds[level], limit);
            if (high > low) {
                List<Cubic> coarse = skipping(
                        corners,
                        IntStream.range(0, count).filter(i -> turns[i] > low).toArray());
                for (int i = 0; i < count; i++) {
                    mean.set(i, mean.get(i).toward(coarse.get(i), (high - low) / high));
                }
            }
        }
        return aligned(mean);
    }

    /** The curve through the kept corners, cut into one cubic for each edge of the whole hull. */
    private static List<Cubic> skipping(List<Vec2> corners, int[] kept) {
        int count = corners.size();
        List<Cubic> spans = through(Arrays.stream(kept).mapToObj(corners::get).toList(), i -> false);
        Cubic[] parts = new Cubic[count];
        double[] along = new double[count + 1];
        for (int k = 0; k < kept.length; k++) {
            int edges = Math.floorMod(kept[(k + 1) % kept.length] - kept[k], count);
            for (int e = 0; e < edges; e++) {
                along[e + 1] = along[e]
                        + corners.get((kept[k] + e) % count).distanceTo(corners.get((kept[k] + e + 1) % count));
            }
            for (int e = 0; e < edges; e++) {
                parts[(kept[k] + e) % count] = spans.get(k).part(along[e] / along[edges], along[e + 1] / along[edges]);
            }
        }
        return List.of(parts);
    }

    /** Averaging curves leaves slight kinks; this gives both sides of each joint one direction. */
    private static List<Cubic> aligned(List<Cubic> curve) {
        int count = curve.size();
        List<Cubic> smooth = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            Cubic part = curve.get(i);
            Vec2 start = curve.get((i + count - 1) % count)
                    .arriving()
                    .unit()
                    .plus(part.leaving().unit());
            Vec2 end = part.arriving()
                    .unit()
                    .plus(curve.get((i + 1) % count).leaving().unit());
            smooth.add(new Cubic(
                    part.from(),
                    start.unit().times(part.leaving().length()),
                    part.to(),
                    end.unit().times(part.arriving().length())));
        }
        return smooth;
    }

    /** Per unit of the centripetal parameter, which advances by the square root of distance. */
    private static Vec2 tangent(Vec2 before, Vec2 point, Vec2 after) {
        double in = Math.sqrt(before.distanceTo(point));
        double out = Math.sqrt(point.distanceTo(after));
        if (in == 0 || out == 0) {
            return Vec2.ZERO;
        }
        return point.minus(before)
                .times(out / in)
                .plus(after.minus(point).times(in / out))
                .times(1 / (in + out));
    }
}
