package app.wobble.geometry;

import app.wobble.Internal;

/**
 * The area that two polygons share, and its centroid. It adds up, for each two edges, the signed strip that lies under
 * both. So neither need be convex, holes count, and edges may coincide.
 */
@Internal
public final class CommonArea {
    private double originX;
    private double originY;
    private double area;
    private double momentX;
    private double momentY;

    /** Starts anew. Sums are taken from a point near the common part, to stay exact far from the origin. */
    public void clear(double nearX, double nearY) {
        originX = nearX;
        originY = nearY;
        area = 0;
        momentX = 0;
        momentY = 0;
    }

    /** Adds an edge of the first polygon, against the whole of the second as x, y pairs. Both run counter-clockwise. */
    public void add(double fromX, double fromY, double toX, double toY, double[] other) {
        double ax = fromX - originX;
        double ay = fromY - originY;
        double bx = toX - originX;
        double by = toY - originY;
        for (int i = 0, j = other.length - 2; i < other.length; j = i, i += 2) {
            double cx = other[j] - originX;
            double dx = other[i] - originX;
            double left = Math.max(Math.min(ax, bx), Math.min(cx, dx));
            double right = Math.min(Math.max(ax, bx), Math.max(cx, dx));
            if (left < right) {
                double slope = (by - ay) / (bx - ax);
                double otherSlope = (other[i + 1] - other[j + 1]) / (dx - cx);
                double cy = other[j + 1] - originY;
                addLower(
                        (ax < bx) == (cx < dx) ? 1 : -1,
                        left,
                        right,
                        ay + slope * (left - ax),
                        ay + slope * (right - ax),
                        cy + otherSlope * (left - cx),
                        cy + otherSlope * (right - cx));
            }
        }
    }

    public double area() {
        return area;
    }

    public double centroidX() {
        return originX + momentX / area;
    }

    public double centroidY() {
        return originY + momentY / area;
    }

    /** The strip under the lower of two lines, each given by its heights at the two sides. */
    private void addLower(
            double sign, double left, double right, double first0, double first1, double second0, double second1) {
        double above0 = first0 - second0;
        double above1 = first1 - second1;
        double low0 = Math.min(first0, second0);
        double low1 = Math.min(first1, second1);
        if (above0 * above1 < 0) {
            double share = above0 / (above0 - above1);
            double x = left + share * (right - left);
            double y = first0 + share * (first1 - first0);
            addStrip(sign, left, x, low0, y);
            addStrip(sign, x, right, y, low1);
        } else {
            addStrip(sign, left, right, low0, low1);
        }
    }

    private void addStrip(double sign, double x0, double x1, double y0, double y1) {
        double width = sign * (x1 - x0);
        area += width * (y0 + y1) / 2;
        momentX += width * (x0 * (2 * y0 + y1) + x1 * (y0 + 2 * y1)) / 6;
        momentY += width * (y0 * y0 + y0 * y1 + y1 * y1) / 6;
    }
}
