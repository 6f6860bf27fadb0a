package app.wobble.scene.frame;

import app.wobble.geometry.DoubleList;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.PortableMath;

/** Widens a closed line outward, which is to its right, by a radius at each point. Corners come out round. */
final class Widening {
    /** Radians between the points of a round corner: of a large one, and of one a few pixels across. */
    private static final double FINEST_STEP = 0.25;

    private static final double COARSEST_STEP = 0.6;

    /** Pixels by which the chords of a small corner may fall short of its arc. */
    private static final double SAG = 0.1;

    /** Pixels. Points closer than this have no direction between them worth following. */
    private static final double SAME_POINT = 0.01;

    private final DoubleList xs = new DoubleList();
    private final DoubleList ys = new DoubleList();
    private final DoubleList radii = new DoubleList();
    private final DoubleList loop = new DoubleList();
    private double pixel;

    /** Begins a new line. */
    void clear(double pixelsPerMetre) {
        pixel = 1 / pixelsPerMetre;
        xs.clear();
        ys.clear();
        radii.clear();
    }

    void add(double x, double y, double radius) {
        if (xs.size() == 0 || (isApart(x, y, xs.size() - 1) && isApart(x, y, 0))) {
            xs.add(x);
            ys.add(y);
            radii.add(radius);
        }
    }

    /** As x, y pairs, which hold until the next line. One point gives a disc, and two a capsule. */
    DoubleList loop() {
        loop.clear();
        int count = xs.size();
        if (count == 1) {
            addArc(0, Math.max(radii.get(0), pixel), 0, Numbers.TAU);
        }
        double inX = 0;
        double inY = 0;
        // The first round only finds the direction that leads to the first point.
        for (int round = -1; round < count && count > 1; round++) {
            int i = round < 0 ? count - 1 : round;
            int next = i + 1 == count ? 0 : i + 1;
            double dx = xs.get(next) - xs.get(i);
            double dy = ys.get(next) - ys.get(i);
            double length = Numbers.length(dx, dy);
            double inverse = length > 0 ? 1 / length : 0;
            if (round >= 0) {
                addCorner(i, inX, inY, dx * inverse, dy * inverse);
            }
            inX = dx * inverse;
            inY = dy * inverse;
        }
        return loop;
    }

    private boolean isApart(double x, double y, int point) {
        return Numbers.length(x - xs.get(point), y - ys.get(point)) > SAME_POINT * pixel;
    }

    private void addCorner(int point, double inX, double inY, double outX, double outY) {
        double radius = radii.get(point);
        double cos = inX * outX + inY * outY;
        if (radius > 0 && isSharp(cos, radius) && (inX * outY - inY * outX > 0 || cos < -0.999)) {
            addArc(point, inY * radius, -inX * radius, PortableMath.acos(Math.max(cos, -1)));
        } else {
            // Where the two widened edges meet, but never further than twice the radius.
            double reach = radius / (cos > -0.5 ? 1 + cos : 0.5);
            loop.add(xs.get(point) + (inY + outY) * reach, ys.get(point) - (inX + outX) * reach);
        }
    }

    private boolean isSharp(double cos, double radius) {
        double squaredTurn = 2 * (1 - cos);
        return squaredTurn > FINEST_STEP * FINEST_STEP && Math.sqrt(squaredTurn) > arcStep(radius);
    }

    private double arcStep(double radius) {
        return Numbers.clamp(Math.sqrt(8 * SAG * pixel / radius), FINEST_STEP, COARSEST_STEP);
    }

    private void addArc(int center, double startX, double startY, double angle) {
        int steps = (int) Math.ceil(angle / arcStep(Numbers.length(startX, startY)));
        double cos = PortableMath.cos(angle / steps);
        double sin = PortableMath.sin(angle / steps);
        double x = startX;
        double y = startY;
        for (int step = 0; step <= steps; step++) {
            loop.add(xs.get(center) + x, ys.get(center) + y);
            double turnedX = cos * x - sin * y;
            y = sin * x + cos * y;
            x = turnedX;
        }
    }
}
