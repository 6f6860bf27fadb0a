package app.wobble.geometry.spatial;

import app.wobble.geometry.Numbers;
import java.util.Arrays;

/** Closed loops of edges between moving points. It tells which of two edges that share a corner a point is over. */
public final class EdgeLoops {
    private final double[] x;
    private final double[] y;

    /** For each point: the one before it in its loop and the one after, or -1. */
    private final int[] before;

    private final int[] after;

    public EdgeLoops(double[] x, double[] y) {
        this.x = x;
        this.y = y;
        before = new int[x.length];
        Arrays.fill(before, -1);
        after = before.clone();
    }

    public boolean has(int point) {
        return after[point] >= 0;
    }

    public void add(int from, int to) {
        before[to] = from;
        after[from] = to;
    }

    /**
     * How far point p must slide before the edge from a to b is what it meets. Till then a neighbouring edge is nearer.
     * The wedge outside a corner belongs to the edge that starts there, and to both if it is a right angle or sharper.
     */
    public double slideTo(int p, int a, int b) {
        double pastEnd = dot(a, b, b, p);
        if (pastEnd > 0) {
            return after[b] >= 0 && dot(a, b, b, after[b]) > 0 ? pastEnd / distance(a, b) : 0;
        }
        int z = before[a];
        return z >= 0 && dot(a, b, p, a) > 0 && dot(a, b, z, a) > 0
                ? Math.min(dot(a, b, p, a) / distance(a, b), dot(z, a, p, a) / distance(z, a))
                : 0;
    }

    /** Of the offset from a to b, and that from c to d. */
    private double dot(int a, int b, int c, int d) {
        return (x[b] - x[a]) * (x[d] - x[c]) + (y[b] - y[a]) * (y[d] - y[c]);
    }

    private double distance(int a, int b) {
        return Numbers.length(x[b] - x[a], y[b] - y[a]);
    }
}
