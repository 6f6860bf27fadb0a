package app.wobble.render;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.Segments;
import java.util.Arrays;

/** Smoothed lines and discs, written straight into premultiplied pixels. That is several times faster than Java2D. */
final class Pixels {
    /** Pixels: up to this width a line is drawn as two pixels across. */
    private static final double THIN = 1.3;

    private final int[] data;
    private final int width;
    private final int height;

    Pixels(int[] data, int width, int height) {
        this.data = data;
        this.width = width;
        this.height = height;
    }

    void clear(int color) {
        Arrays.fill(data, scaled(color | 0xff000000, opacity(color)));
    }

    void rectangle(double left, double top, double right, double bottom, int color) {
        int from = (int) Numbers.clamp(left, 0, width);
        int to = (int) Numbers.clamp(right, from, width);
        for (int y = (int) Numbers.clamp(top, 0, height); y < (int) Numbers.clamp(bottom, 0, height); y++) {
            span(y * width + from, y * width + to, color);
        }
    }

    void disc(double centerX, double centerY, double radius, int color) {
        double outer = radius + 0.5;
        double inner = Math.max(0, radius - 0.5);
        int opacity = opacity(color);
        int lastRow = (int) Numbers.clamp(centerY + outer, -1, height - 1);
        for (int y = (int) Numbers.clamp(centerY - outer, 0, height); y <= lastRow; y++) {
            double dy = y + 0.5 - centerY;
            double half = Math.sqrt(Math.max(0, outer * outer - dy * dy));
            int lastColumn = (int) Numbers.clamp(centerX + half - 0.5, -1, width - 1);
            for (int x = (int) Numbers.clamp(centerX - half + 0.5, 0, width); x <= lastColumn; x++) {
                double dx = x + 0.5 - centerX;
                double squared = dx * dx + dy * dy;
                blend(
                        y * width + x,
                        color,
                        squared <= inner * inner
                                ? opacity
                                : (int) (opacity * Numbers.clamp(outer - Math.sqrt(squared), 0, 1)));
            }
        }
    }

    void line(double ax, double ay, double bx, double by, double thickness, int color) {
        boolean steep = Math.abs(by - ay) > Math.abs(bx - ax);
        boolean forward = steep ? ay <= by : ax <= bx;
        // From here on u runs along the longer axis, and v across it.
        double u0 = steep ? (forward ? ay : by) : (forward ? ax : bx);
        double v0 = steep ? (forward ? ax : bx) : (forward ? ay : by);
        double u1 = steep ? (forward ? by : ay) : (forward ? bx : ax);
        double v1 = steep ? (forward ? bx : ax) : (forward ? by : ay);
        // Two pixels across can hold one pixel's worth of ink, and a slanted line needs more for each step.
        double ink = opacity(color) * thickness * (u1 > u0 ? Numbers.length(u1 - u0, v1 - v0) / (u1 - u0) : 1);
        if (thickness <= THIN && ink <= 256) {
            thinLine(u0, v0, u1, v1, steep, (int) ink, color);
        } else {
            wideLine(u0, v0, u1, v1, steep, thickness / 2, color);
        }
    }

    private void thinLine(double u0, double v0, double u1, double v1, boolean steep, int opacity, int color) {
        double slope = u1 > u0 ? (v1 - v0) / (u1 - u0) : 0;
        int uStride = steep ? width : 1;
        int vStride = steep ? 1 : width;
        int vLimit = steep ? width : height;

        int first = (int) Numbers.clamp(u0 + 0.5, 0, steep ? height : width);
        int end = (int) Numbers.clamp(u1 + 0.5, 0, steep ? height : width);
        // Fixed point, with 16 bits after it.
        long v = (long) (65536 * Numbers.clamp(v0 + slope * (first + 0.5 - u0) - 0.5, -1e9, 1e9));
        long step = (long) (65536 * slope);
        for (int u = first; u < end; u++, v += step) {
            int row = (int) (v >> 16);
            if (row >= 0 && row + 1 < vLimit) {
                int upper = (opacity * (int) (v & 0xffff)) >> 16;
                blend(u * uStride + row * vStride, color, opacity - upper);
                blend(u * uStride + (row + 1) * vStride, color, upper);
            }
        }
    }

    private void wideLine(double u0, double v0, double u1, double v1, boolean steep, double radius, int color) {
        double slope = u1 > u0 ? (v1 - v0) / (u1 - u0) : 0;
        double outer = radius + 0.5;
        double half = outer * Math.sqrt(1 + slope * slope);
        int opacity = opacity(color);
        int lastU = (int) Numbers.clamp(u1 + outer, -1, (steep ? height : width) - 1);
        for (int u = (int) Numbers.clamp(u0 - outer, 0, steep ? height : width); u <= lastU; u++) {
            double middle = v0 + slope * (u + 0.5 - u0);
            int lastV = (int) Numbers.clamp(middle + half, -1, (steep ? width : height) - 1);
            for (int v = (int) Numbers.clamp(middle - half, 0, steep ? width : height); v <= lastV; v++) {
                double coverage = outer - Math.sqrt(Segments.distanceSquared(u + 0.5, v + 0.5, u0, v0, u1, v1));
                if (coverage > 0) {
                    blend(steep ? u * width + v : v * width + u, color, (int) (opacity * Math.min(1, coverage)));
                }
            }
        }
    }

    private void span(int from, int to, int color) {
        int opacity = opacity(color);
        if (opacity == 256) {
            Arrays.fill(data, from, to, color);
            return;
        }
        for (int i = from; i < to; i++) {
            blend(i, color, opacity);
        }
    }

    /** Lays a colour over a pixel with an opacity from 0 to 256, two channels at a time. */
    private void blend(int index, int color, int opacity) {
        int under = data[index];
        int rest = 256 - opacity;
        int redBlue = (color & 0xff00ff) * opacity + (under & 0xff00ff) * rest + 0x800080;
        int alphaGreen = (((color >>> 8) & 0xff) | 0xff0000) * opacity + ((under >>> 8) & 0xff00ff) * rest + 0x800080;
        data[index] = ((redBlue >>> 8) & 0xff00ff) | (alphaGreen & 0xff00ff00);
    }

    private static int opacity(int color) {
        return (color >>> 24) + (color >>> 31);
    }

    private static int scaled(int color, int opacity) {
        return ((((color & 0xff00ff) * opacity) >>> 8) & 0xff00ff)
                | ((((color >>> 8) & 0xff00ff) * opacity) & 0xff00ff00);
    }
}
