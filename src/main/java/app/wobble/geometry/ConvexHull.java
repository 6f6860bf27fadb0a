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
    private final int[] halves;
    private int count;
    private boolean sortedOnce;
    private int size;

    /** Added to each index to find its point. */
    private int offset;

    /** Follows the points with these indices. */
    public ConvexHull(int[] members) {
        order = members.clone();
        count = members.length;
        chain = new int[2 * members.length];
        halves = new int[members.length];
    }

    /** Follows the points from 0 up to a count from now on. It must have been made for at least as many. */
    public void restart(int points) {
        count = points;
        sortedOnce = false;
        for (int i = 0; i < points; i++) {
            order[i] = i;
        }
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
        if (count == 0) {
            return;
        }
        int below = splitAtChord(x, y);
        extend(order[0], 1, x, y);
        for (int i = 0; i < below; i++) {
            extend(halves[i], 1, x, y);
        }
        if (count > 1) {
            extend(order[count - 1], 1, x, y);
            int lower = size;
            for (int i = below; i < count - 2; i++) {
                extend(halves[i], lower, x, y);
            }
            extend(order[0], lower, x, y);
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

    /**
     * Lists the points between the first and the last: those below the line through these from left to right, and then
     * the others from right to left. Returns how many are below. It has no branch, which would often be mispredicted.
     */
    private int splitAtChord(double[] x, double[] y) {
        int left = offset + order[0];
        int right = offset + order[count - 1];
        int below = 0;
        int above = count - 3;
        for (int i = 1; i < count - 1; i++) {
            int c = offset + order[i];
            double height = (x[right] - x[left]) * (y[c] - y[left]) - (y[right] - y[left]) * (x[c] - x[left]);
            int isBelow = (int) (Double.doubleToRawLongBits(height + 0.0) >>> 63);
            halves[below] = order[i];
            halves[above] = order[i];
            below += isBelow;
            above -= 1 - isBelow;
        }
        return below;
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
        for (int gap = sortedOnce ? 1 : Math.max(1, count / 3); ; gap = Math.max(1, gap * 4 / 9)) {
            for (int i = gap; i < count; i++) {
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
