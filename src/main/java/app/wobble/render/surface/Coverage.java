package app.wobble.render.surface;

import app.wobble.geometry.Numbers;

/**
 * Fills a shape from its edges. Each edge adds to the cells that it crosses how the covered share changes there, so a
 * running sum along a row gives each pixel's exact share. Overlaps of one direction count once.
 */
final class Coverage {
    /** Pixels. Rounding would misplace an edge with an end far past this. */
    private static final double FAR = 1e9;

    /** A whole pixel. In integers the changes along a row cancel exactly. */
    private static final int WHOLE = 1 << 16;

    private final int width;
    private final int height;
    private final int stride;
    private final int[] changes;
    private int left = Integer.MAX_VALUE;
    private int right;
    private int top = Integer.MAX_VALUE;
    private int bottom;

    Coverage(int width, int height) {
        this.width = width;
        this.height = height;
        stride = width + 2;
        changes = new int[stride * height];
    }

    /** Adds a closed loop of x, y pairs. */
    void loop(double[] points, int length) {
        for (int i = 0, before = length - 2; i < length; before = i, i += 2) {
            double ax = near(points[before]);
            double ay = near(points[before + 1]);
            double bx = near(points[i]);
            double by = near(points[i + 1]);
            if (ay < by) {
                edge(ax, ay, bx, by, 1);
            } else if (by < ay) {
                edge(bx, by, ax, ay, -1);
            }
        }
    }

    /** Paints what has been added, and forgets it. */
    void paint(Pixels pixels, int color) {
        sweep(Pixels.opacity(color), (from, to, share) -> pixels.span(from, to, color, share));
    }

    /** Takes runs of pixels, by their indices, that are covered alike by a share from 1 to 256. */
    interface Runs {
        void accept(int from, int to, int share);
    }

    /** Hands over what has been added, at an opacity from 0 to 256, and forgets it. */
    void sweep(int opacity, Runs runs) {
        for (int y = top; y < bottom; y++) {
            int row = y * stride;
            int sum = 0;
            int x = left;
            while (x < right) {
                sum += changes[row + x];
                changes[row + x] = 0;
                int from = x++;
                while (x < right && changes[row + x] == 0) {
                    x++;
                }
                int share = (Math.min(Math.abs(sum), WHOLE) * opacity + WHOLE / 2) >> 16;
                if (share > 0) {
                    runs.accept(y * width + from, y * width + Math.min(x, width), share);
                }
            }
        }
        left = Integer.MAX_VALUE;
        top = Integer.MAX_VALUE;
        right = 0;
        bottom = 0;
    }

    /** From the upper end to the lower. */
    private void edge(double ax, double ay, double bx, double by, int sign) {
        double y = ay > 0 ? ay : 0;
        double end = by < height ? by : height;
        if (y >= end) {
            return;
        }
        double slope = (bx - ax) / (by - ay);
        double x = ax + slope * (y - ay);
        int row = (int) y;
        top = Math.min(top, row);
        for (; y < end; row++) {
            double nextY = row + 1 < end ? row + 1 : end;
            double nextX = ax + slope * (nextY - ay);
            int rise = sign * ((int) ((nextY - row) * WHOLE) - (int) ((y - row) * WHOLE));
            cross(row * stride, x < nextX ? x : nextX, x < nextX ? nextX : x, rise);
            x = nextX;
            y = nextY;
        }
        bottom = Math.max(bottom, row);
    }

    /** Shares out an edge's rise within one row. What lies beyond the left or right side counts as on that side. */
    private void cross(int row, double from, double to, int rise) {
        int first = from > 0 ? (int) (from < width ? from : width) : 0;
        int last = to > 0 ? (int) (to < width ? to : width) : 0;
        left = Math.min(left, first);
        right = Math.max(right, last + 2);
        if (to <= 0 || first == width) {
            changes[row + first] += rise;
        } else if (first == last && from >= 0) {
            deposit(row + first, rise, (from + to) / 2 - first);
        } else {
            double perPixel = rise / (to - from);
            double x = from > 0 ? from : 0;
            int given = (int) (perPixel * (x - from));
            changes[row + first] += given;
            for (int column = first; column < last; column++) {
                int sofar = (int) (perPixel * (column + 1 - from));
                deposit(row + column, sofar - given, (x - column + 1) / 2);
                given = sofar;
                x = column + 1;
            }
            deposit(row + last, rise - given, last == width ? 0 : (x + to) / 2 - last);
        }
    }

    /** {@code middle} is how far across the cell the edge lies, from 0 to 1. */
    private void deposit(int cell, int rise, double middle) {
        int beyond = (int) (rise * middle);
        changes[cell] += rise - beyond;
        changes[cell + 1] += beyond;
    }

    private static double near(double coordinate) {
        return Math.abs(coordinate) < FAR ? coordinate : Numbers.clamp(coordinate, -FAR, FAR);
    }
}
