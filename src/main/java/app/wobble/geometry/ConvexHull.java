package app.wobble.geometry;

import app.wobble.Internal;
import java.util.stream.IntStream;

/**
 * Andrew's monotone chain over a fixed set of moving points. The sorted order is kept between calls, so following
 * a body from frame to frame takes linear time and allocates nothing.
 */
@Internal
public final class ConvexHull {
    private final int[] order;
    private final int[] chain;
    private boolean sortedOnce;
    private int size;

    /** Added to each index to find its point. */
    private int offset;

    /** Follows the points with these indices. */
    public ConvexHull(int[] members) {
        order = members.clone();
        chain = new int[2 * members.length];
    }

    /** The corners among {@code members} of an array of x, y pairs, counter-clockwise. */
    public static int[] of(double[] xy, int[] members) {
        double[] x = new double[members.length];
        double[] y = new double[members.length];
        for (int i = 0; i < members.length; i++) {
            x[i] = xy[2 * members[i]];
            y[i] = xy[2 * members[i] + 1];
        }
        ConvexHull hull = new ConvexHull(IntStream.range(0, members.length).toArray());
        hull.update(x, y, 0);
        return IntStream.range(0, hull.size).map(i -> members[hull.chain[i]]).toArray();
    }

    /**
     * Finds the corners anew. Collinear points give their two ends, and coincident points give one.
     *
     * @param first where in the arrays the point with index 0 is
     */
    public void update(double[] x, double[] y, int first) {
        offset = first;
        sort(x, y);
        size = 0;
        if (order.length == 0) {
            return;
        }
        for (int point : order) {
            extend(point, 1, x, y);
        }
        int lower = size;
        for (int i = order.length - 2; i >= 0; i--) {
            extend(order[i], lower, x, y);
        }
        size = Math.max(1, size - 1);
        if (size == 2 && compare(offset + chain[0], offset + chain[1], x, y) == 0) {
            size = 1;
        }
    }

    public int size() {
        return size;
    }

    /** The index of a corner, counting counter-clockwise from the leftmost. */
    public int corner(int position) {
        return chain[position];
    }

    private void extend(int point, int keep, double[] x, double[] y) {
        int c = offset + point;
        while (size > keep) {
            int a = offset + chain[size - 2];
            int b = offset + chain[size - 1];
            if ((x[b] - x[a]) * (y[c] - y[a]) - (y[b] - y[a]) * (x[c] - x[a]) > 0) {
                break;
            }
            size--;
        }
        chain[size++] = point;
    }

    /** Shell sort, which is plain insertion sort once the order is nearly right. */
    private void sort(double[] x, double[] y) {
        for (int gap = sortedOnce ? 1 : Math.max(1, order.length / 3); ; gap = Math.max(1, gap * 4 / 9)) {
            for (int i = gap; i < order.length; i++) {
                int point = order[i];
                int at = i;
                for (; at >= gap && comesAfter(order[at - gap], point, x, y); at -= gap) {
                    order[at] = order[at - gap];
                }
                order[at] = point;
            }
            if (gap == 1) {
                sortedOnce = true;
                return;
            }
        }
    }

    /** Points at one place go by index, so that the order does not depend on earlier calls. */
    private boolean comesAfter(int a, int b, double[] x, double[] y) {
        int sign = compare(offset + a, offset + b, x, y);
        return sign > 0 || (sign == 0 && a > b);
    }

    private static int compare(int a, int b, double[] x, double[] y) {
        return x[a] < x[b] ? -1 : x[a] > x[b] ? 1 : y[a] < y[b] ? -1 : y[a] > y[b] ? 1 : 0;
    }
}
