package app.wobble.geometry.spatial;

import app.wobble.geometry.Numbers;

/** A few particles, copied side by side so that they can be tried against one edge after another. */
public final class Nearby {
    /** What the latest {@link #findNear} found. */
    public int[] found = {};

    private final double[] x;
    private final double[] y;
    private final double[] reach;
    private int count;
    private int[] ids = {};
    private double[] xs = {};
    private double[] ys = {};
    private double[] reaches = {};

    public Nearby(double[] x, double[] y, double[] reach) {
        this.x = x;
        this.y = y;
        this.reach = reach;
    }

    /** Holds what a query has found, and nothing else. */
    public void take(SpatialHash.Query query) {
        count = query.count;
        if (count > ids.length) {
            ids = new int[2 * count];
            found = new int[ids.length];
            xs = new double[ids.length];
            ys = new double[ids.length];
            reaches = new double[ids.length];
        }
        for (int k = 0; k < count; k++) {
            int p = query.found[k];
            ids[k] = p;
            xs[k] = x[p];
            ys[k] = y[p];
            reaches[k] = reach[p];
        }
    }

    /** Finds those whose reach overlaps that of the edge from a to b, and returns how many they are. */
    public int findNear(int a, int b) {
        double halfX = (x[b] - x[a]) / 2;
        double halfY = (y[b] - y[a]) / 2;
        double middleX = x[a] + halfX;
        double middleY = y[a] + halfY;
        double half = Numbers.length(halfX, halfY);
        double unitX = half > 0 ? halfX / half : 1;
        double unitY = half > 0 ? halfY / half : 0;
        double own = reach[a] > reach[b] ? reach[a] : reach[b];
        int size = 0;
        for (int k = 0; k < count; k++) {
            double dx = xs[k] - middleX;
            double dy = ys[k] - middleY;
            double beyond = Math.abs(dx * unitX + dy * unitY) - half;
            double height = dx * unitY - dy * unitX;
            double limit = own + reaches[k];
            // With no branch, which would be mispredicted half the time.
            found[size] = ids[k];
            size += 0.5 * (beyond + Math.abs(beyond)) * beyond + height * height < limit * limit ? 1 : 0;
        }
        return size;
    }
}
