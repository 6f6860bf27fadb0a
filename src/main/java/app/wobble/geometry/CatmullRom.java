package app.wobble.geometry;

import app.wobble.Internal;
import java.util.BitSet;

/**
 * Closed centripetal Catmull-Rom curves, with one segment for each edge of a polygon of x, y pairs. Each call reuses the
 * curve of the one before.
 */
@Internal
public final class CatmullRom {
    private static final BitSet NONE_SHARP = new BitSet();

    private final Spline curve = new Spline();

    /** Scratch for a hull: each corner's turn in radians, and the length of the edge that leaves it. */
    private final DoubleList turns = new DoubleList();

    private final DoubleList lengths = new DoubleList();

    /** The corners that are sharper than a threshold, by index and by place, and the curve through them. */
    private final IntList kept = new IntList();

    private final DoubleList keptPoints = new DoubleList();
    private final Spline coarse = new Spline();

    /** The curve through every point, with a corner only at those that {@code sharp} names. */
    public Spline through(DoubleList points, BitSet sharp) {
        fit(curve, points, sharp);
        return curve;
    }

    /**
     * The curve around a convex hull of three or more corners. A particle that joins a hull does so on an edge, so a
     * curve through every corner would jump to it. Here a corner's pull grows from nothing as it sharpens: the result is
     * the mean, over all thresholds up to a limit, of the curve through the corners sharper than the threshold.
     */
    public Spline aroundHull(DoubleList corners) {
        double squares = measure(corners);
        // Half the typical turn, and low enough that three corners always remain.
        double limit = Math.min(0.5 * squares / Numbers.TAU, thirdSharpest());
        fit(curve, corners, NONE_SHARP);
        for (double low = leastTurnAbove(-1); low < limit; ) {
            double high = Math.min(leastTurnAbove(low), limit);
            blendIn(corners, low, (high - low) / high);
            low = high;
        }
        // Averaging curves leaves slight kinks.
        curve.alignJoints();
        return curve;
    }

    /** Returns the sum of the turns' squares. */
    private double measure(DoubleList corners) {
        turns.clear();
        lengths.clear();
        double squares = 0;
        int size = corners.size();
        for (int i = 0; i < size; i += 2) {
            int before = (i + size - 2) % size;
            int after = (i + 2) % size;
            double inX = corners.get(i) - corners.get(before);
            double inY = corners.get(i + 1) - corners.get(before + 1);
            double outX = corners.get(after) - corners.get(i);
            double outY = corners.get(after + 1) - corners.get(i + 1);
            double turn = Math.abs(PortableMath.atan2(inX * outY - inY * outX, inX * outX + inY * outY));
            turns.add(turn);
            lengths.add(Numbers.length(outX, outY));
            squares += turn * turn;
        }
        return squares;
    }

    private double thirdSharpest() {
        double first = 0;
        double second = 0;
        double third = 0;
        for (int i = 0; i < turns.size(); i++) {
            third = Math.max(third, Math.min(second, turns.get(i)));
            second = Math.max(second, Math.min(first, turns.get(i)));
            first = Math.max(first, turns.get(i));
        }
        return third;
    }

    private double leastTurnAbove(double threshold) {
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < turns.size(); i++) {
            least = turns.get(i) > threshold && turns.get(i) < least ? turns.get(i) : least;
        }
        return least;
    }

    /** Moves the curve toward that through the corners sharper than a threshold, cut at each corner of the whole hull. */
    private void blendIn(DoubleList corners, double threshold, double share) {
        int count = turns.size();
        kept.clear();
        keptPoints.clear();
        for (int i = 0; i < count; i++) {
            if (turns.get(i) > threshold) {
                kept.add(i);
                keptPoints.add(corners.get(2 * i), corners.get(2 * i + 1));
            }
        }
        fit(coarse, keptPoints, NONE_SHARP);
        for (int k = 0; k < kept.size(); k++) {
            int end = k + 1 < kept.size() ? kept.get(k + 1) : kept.get(0) + count;
            double whole = 0;
            for (int edge = kept.get(k); edge < end; edge++) {
                whole += lengths.get(edge % count);
            }
            double along = 0;
            for (int edge = kept.get(k); edge < end; edge++) {
                double next = along + lengths.get(edge % count);
                curve.blend(edge % count, coarse, k, along / whole, next / whole, share);
                along = next;
            }
        }
    }

    private static void fit(Spline spline, DoubleList points, BitSet sharp) {
        int count = points.size() / 2;
        spline.resize(count);
        double spanBefore = span(points, count - 1, 0);
        double span = span(points, 0, 1 % count);
        for (int i = 0, before = count - 1; i < count; before = i++) {
            int next = (i + 1) % count;
            int after = (i + 2) % count;
            double spanAfter = span(points, next, after);
            for (int axis = 0; axis < 2; axis++) {
                double from = points.get(2 * i + axis);
                double to = points.get(2 * next + axis);
                double chord = to - from;
                double in = from - points.get(2 * before + axis);
                double out = points.get(2 * after + axis) - to;
                spline.set(
                        2 * i + axis,
                        from,
                        sharp.get(i) ? chord : span * tangent(in, spanBefore, chord, span),
                        to,
                        sharp.get(next) ? chord : span * tangent(chord, span, out, spanAfter));
            }
            spanBefore = span;
            span = spanAfter;
        }
    }

    /** The centripetal parameter advances by the square root of distance. */
    private static double span(DoubleList points, int from, int to) {
        return Math.sqrt(Numbers.length(
                points.get(2 * to) - points.get(2 * from), points.get(2 * to + 1) - points.get(2 * from + 1)));
    }

    /** Per unit of the parameter, from the moves into a point and out of it along one axis. */
    private static double tangent(double in, double inSpan, double out, double outSpan) {
        return inSpan == 0 || outSpan == 0
                ? 0
                : (in * outSpan * outSpan + out * inSpan * inSpan) / (inSpan * outSpan * (inSpan + outSpan));
    }
}
