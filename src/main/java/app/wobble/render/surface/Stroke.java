package app.wobble.render.surface;

import app.wobble.geometry.Numbers;

/** Turns a closed line of some width into the two loops that bound it. Sharp corners are bevelled. */
final class Stroke {
    /** The cosine of the sharpest turn that is mitred. */
    private static final double GENTLE = 0.8;

    private double[] side = new double[0];
    private int length;

    void add(double[] loop, double width, Coverage coverage) {
        if (side.length < 3 * loop.length) {
            side = new double[3 * loop.length];
        }
        trace(loop, 1, width / 2);
        coverage.loop(side, length);
        trace(loop, -1, width / 2);
        coverage.loop(side, length);
    }

    /** Follows one side of the loop, going forward or backward round it. */
    private void trace(double[] loop, int direction, double radius) {
        int count = loop.length / 2;
        double inX = 0;
        double inY = 0;
        length = 0;
        int joins = 0;
        int here = 0;
        // The first edge only gives the direction into the first join, so it is passed twice.
        for (int passed = 0; passed < 2 * count && (passed < count || joins > 0); passed++) {
            int next = (here + direction + count) % count;
            double x = loop[2 * here];
            double y = loop[2 * here + 1];
            double distance = Numbers.length(loop[2 * next] - x, loop[2 * next + 1] - y);
            if (distance > 0) {
                double outX = (loop[2 * next] - x) / distance;
                double outY = (loop[2 * next + 1] - y) / distance;
                if (joins++ > 0) {
                    join(x, y, inX, inY, outX, outY, radius);
                }
                if (passed >= count) {
                    return;
                }
                inX = outX;
                inY = outY;
            }
            here = next;
        }
    }

    private void join(double x, double y, double inX, double inY, double outX, double outY, double radius) {
        double cos = inX * outX + inY * outY;
        if (cos > GENTLE) {
            double reach = radius / (1 + cos);
            put(x + reach * (inY + outY), y - reach * (inX + outX));
            return;
        }
        put(x + radius * inY, y - radius * inX);
        if (inX * outY - inY * outX < 0) {
            // On the inside, by way of the corner itself: a short cut would leave a hole between short edges.
            put(x, y);
        }
        put(x + radius * outY, y - radius * outX);
    }

    private void put(double x, double y) {
        side[length++] = x;
        side[length++] = y;
    }
}
