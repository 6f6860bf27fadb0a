package app.wobble.geometry.spatial;

import app.wobble.geometry.Numbers;
import java.util.Arrays;

/** Finds the particles whose reach overlaps a box. Each is filed under the square of a grid that holds its centre. */
public final class SpatialHash {
    /** The most squares in a row before rows overlap, as a multiple of the root of the number of buckets. */
    private static final int WIDEST_ROW = 8;

    /** In mean reaches: the side of a square, and the reach past which a particle is tried against every box. */
    private static final double SIDE = 2;

    private static final double OVERSIZED = 4;

    private final double[] x;
    private final double[] y;
    private final double[] reach;
    private final int count;

    /** Where each bucket's entries begin. After the last bucket comes one for the oversized. */
    private final int[] starts;

    private final int mask;
    private final int[] bucketOf;

    /** By entry. */
    private final int[] ids;

    private final int[] rows;
    private final double[] xs;
    private final double[] ys;
    private final double[] reaches;
    private double perMetre;

    /** Added to the bucket number for each row. The squares of a row lie side by side in memory. */
    private long rowStride;

    /** m: the greatest reach that is not oversized. */
    private double widest;

    /** Holds the first {@code count} particles. */
    public SpatialHash(double[] x, double[] y, double[] reach, int count) {
        this.x = x;
        this.y = y;
        this.reach = reach;
        this.count = count;
        mask = Integer.highestOneBit(Math.max(16, count)) * 4 - 1;
        starts = new int[mask + 3];
        bucketOf = new int[count];
        ids = new int[count];
        rows = new int[count];
        xs = new double[count];
        ys = new double[count];
        reaches = new double[count];
    }

    public void refile() {
        double total = 0;
        double left = Double.POSITIVE_INFINITY;
        double right = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            total += reach[i];
            left = x[i] < left ? x[i] : left;
            right = x[i] > right ? x[i] : right;
        }
        double mean = total / count;
        perMetre = 1 / (SIDE * mean);
        rowStride = (long) Numbers.clamp((right - left) * perMetre + 2, 1, WIDEST_ROW * Math.sqrt(mask)) | 1;
        widest = 0;
        Arrays.fill(starts, 0);
        for (int i = 0; i < count; i++) {
            boolean oversized = !(reach[i] <= OVERSIZED * mean);
            widest = oversized || reach[i] < widest ? widest : reach[i];
            bucketOf[i] = oversized ? mask + 1 : bucket(square(x[i]), square(y[i]));
            starts[bucketOf[i]]++;
        }
        for (int bucket = 1; bucket < starts.length; bucket++) {
            starts[bucket] += starts[bucket - 1];
        }
        for (int i = count - 1; i >= 0; i--) {
            int entry = --starts[bucketOf[i]];
            ids[entry] = i;
            rows[entry] = (int) square(y[i]);
            xs[entry] = x[i];
            ys[entry] = y[i];
            reaches[entry] = reach[i];
        }
    }

    /** Fills a query with the particles whose reach overlaps its box, each once. Threads may ask at the same time. */
    public void find(Query query) {
        query.ball = -1;
        visit(query);
    }

    /** Fills a query with the particles that come before one, and whose reach overlaps that one's. */
    public void findBefore(int particle, Query query) {
        query.box.around(x[particle], y[particle], reach[particle]);
        query.ball = particle;
        visit(query);
    }

    /** As {@link #find}, but tries only what another query has found. */
    public void findAmong(Query wider, Query query) {
        query.count = 0;
        int[] found = query.roomFor(wider.count);
        int size = 0;
        for (int k = 0; k < wider.count; k++) {
            int p = wider.found[k];
            found[size] = p;
            size += query.box.hits(x[p], y[p], reach[p]);
        }
        query.count = size;
    }

    private void visit(Query query) {
        query.count = 0;
        long firstRow = square(query.box.bottom - widest);
        long lastRow = square(query.box.top + widest);
        long firstColumn = square(query.box.left - widest);
        long columns = square(query.box.right + widest) - firstColumn + 1;
        if ((double) columns * (lastRow - firstRow + 1) >= count || columns < 1) {
            offer(query, 0, count, 0, 0);
            return;
        }
        if (starts[mask + 1] < count) {
            offer(query, starts[mask + 1], count, 0, 0);
        }
        for (long row = firstRow; row <= lastRow; row++) {
            int from = bucket(firstColumn, row);
            int to = from + (int) columns;
            offer(query, starts[from], starts[Math.min(to, mask + 1)], (int) row, -1);
            if (to > mask + 1) {
                offer(query, 0, starts[to - mask - 1], (int) row, -1);
            }
        }
    }

    /** Rows can share buckets, so an entry counts only in its own row, unless {@code rowMask} is 0. */
    private void offer(Query query, int from, int to, int row, int rowMask) {
        int[] found = query.roomFor(to - from);
        int size = query.count;
        int ball = query.ball;
        if (ball < 0) {
            for (int entry = from; entry < to; entry++) {
                found[size] = ids[entry];
                size += query.box.hits(xs[entry], ys[entry], reaches[entry]) & isInRow(entry, row, rowMask);
            }
        } else {
            double ballX = x[ball];
            double ballY = y[ball];
            double own = reach[ball];
            for (int entry = from; entry < to; entry++) {
                double dx = xs[entry] - ballX;
                double dy = ys[entry] - ballY;
                double limit = own + reaches[entry];
                found[size] = ids[entry];
                // Each difference is negative just when it holds. A branch would be mispredicted half the time.
                size += (int) (Double.doubleToRawLongBits(dx * dx + dy * dy - limit * limit) >>> 63)
                        & ((ids[entry] - ball) >>> 31)
                        & isInRow(entry, row, rowMask);
            }
        }
        query.count = size;
    }

    private int isInRow(int entry, int row, int rowMask) {
        return (int) ((Integer.toUnsignedLong((rows[entry] ^ row) & rowMask) - 1) >>> 63);
    }

    private long square(double coordinate) {
        return (long) Math.floor(Numbers.clamp(coordinate * perMetre, -1e14, 1e14));
    }

    private int bucket(long column, long row) {
        return (int) (column + rowStride * row) & mask;
    }

    /** A box in metres, and the particles found in it. */
    public static final class Query {
        public final Bounds box = new Bounds();
        public int[] found = new int[16];
        public int count;

        /** The particle that the box is around, if only its round reach counts, or else -1. */
        private int ball = -1;

        private int[] roomFor(int more) {
            if (count + more >= found.length) {
                found = Arrays.copyOf(found, 2 * (count + more));
            }
            return found;
        }
    }
}
