package app.wobble.render.surface;

import app.wobble.geometry.Numbers;
import java.util.Arrays;

/** Smoothed lines and discs, written straight into premultiplied pixels. */
final class Pixels {
    /** Pixels: up to this width a line is drawn as two pixels across. */
    private static final double THIN = 1.3;

    /** Two pixels across hold 256 of ink at any offset. This much more is lost at some offsets, but never seen. */
    private static final double MOST_INK = 290;

    /** A line with no more ink than this is too faint for its steps to show, and is drawn one pixel across. */
    private static final int UNSMOOTHED_INK = 24;

    private final int[] data;
    private final int width;
    private final int height;
    private final Stamps stamps = new Stamps();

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
            span(y * width + from, y * width + to, color, opacity(color));
        }
    }

    void disc(double centerX, double centerY, double radius, int color) {
        double margin = radius + 3;
        if (radius <= Stamps.LARGEST_RADIUS
                && centerX > margin
                && centerY > margin
                && centerX < width - margin
                && centerY < height - margin) {
            stamp(steps(centerX), steps(centerY), steps(radius), color);
        } else {
            anyDisc(centerX, centerY, radius, color);
        }
    }

    /** A disc that lies wholly on the surface, measured in the steps of {@link Stamps}. */
    private void stamp(int x, int y, int radius, int color) {
        short[] mask = stamps.of(radius, x % Stamps.STEPS, y % Stamps.STEPS);
        int reach = Stamps.reach(radius);
        int side = 2 * reach + 1;
        int corner = (y / Stamps.STEPS - reach) * width + x / Stamps.STEPS - reach;
        int opacity = opacity(color);
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < side; column++) {
                int share = mask[row * side + column];
                if (share > 0) {
                    blend(corner + row * width + column, color, (share * opacity) >> 8);
                }
            }
        }
    }

    private static int steps(double pixels) {
        return (int) (pixels * Stamps.STEPS + 0.5);
    }

    private void anyDisc(double centerX, double centerY, double radius, int color) {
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
        // A slanted line needs more ink for each step.
        double ink = opacity(color) * thickness * (u1 > u0 ? Numbers.length(u1 - u0, v1 - v0) / (u1 - u0) : 1);
        if (thickness <= THIN && ink <= MOST_INK) {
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
        if (opacity <= UNSMOOTHED_INK) {
            v += 32768;
            for (int u = first; u < end; u++, v += step) {
                int row = (int) (v >> 16);
                if (row >= 0 && row < vLimit) {
                    blend(u * uStride + row * vStride, color, opacity);
                }
            }
            return;
        }
        for (int u = first; u < end; u++, v += step) {
            int row = (int) (v >> 16);
            if (row >= 0 && row + 1 < vLimit) {
                int upper = (opacity * (int) (v & 0xffff)) >> 16;
                blend(u * uStride + row * vStride, color, Math.min(256, opacity - upper));
                blend(u * uStride + (row + 1) * vStride, color, Math.min(256, upper));
            }
        }
    }

    private void wideLine(double u0, double v0, double u1, double v1, boolean steep, double radius, int color) {
        double slope = u1 > u0 ? (v1 - v0) / (u1 - u0) : 0;
        double cos = 1 / Math.sqrt(1 + slope * slope);
        double length = (u1 - u0) / cos;
        double outer = radius + 0.5;
        double half = outer / cos;
        int opacity = opacity(color);
        int uStride = steep ? width : 1;
        int vStride = steep ? 1 : width;
        int vLimit = steep ? width : height;
        int lastU = (int) Numbers.clamp(u1 + outer - 0.5, -1, (steep ? height : width) - 1);
        for (int u = (int) Numbers.clamp(u0 - outer + 0.5, 0, steep ? height : width); u <= lastU; u++) {
            double du = u + 0.5 - u0;
            double middle = v0 + slope * du;
            int lastV = Math.min((int) (middle + half - 0.5), vLimit - 1);
            for (int v = Math.max((int) (middle - half + 0.5), 0); v <= lastV; v++) {
                double across = (v + 0.5 - middle) * cos;
                double along = du / cos + across * slope;
                double beyond = along < 0 ? along : along > length ? along - length : 0;
                int share =
                        (int) (opacity * (outer - (beyond == 0 ? Math.abs(across) : Numbers.length(across, beyond))));
                blend(u * uStride + v * vStride, color, Math.max(0, Math.min(share, opacity)));
            }
        }
    }

    /** Lays a colour over a run of pixels with an opacity from 0 to 256. */
    void span(int from, int to, int color, int opacity) {
        // Most runs of an outline are one pixel long, too short to pay for a fill.
        if (opacity == 256 && to - from > 2) {
            Arrays.fill(data, from, to, color);
            return;
        }
        for (int i = from; i < to; i++) {
            blend(i, color, opacity);
        }
    }

    /** Lays the same pixels of a premultiplied sheet over a run, with an opacity from 0 to 256. */
    void copy(int from, int to, int[] sheet, int opacity) {
        for (int i = from; i < to; i++) {
            int over = scaled(sheet[i], opacity);
            data[i] = over + scaled(data[i], 256 - (over >>> 24));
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

    static int opacity(int color) {
        return (color >>> 24) + (color >>> 31);
    }

    private static int scaled(int color, int opacity) {
        return ((((color & 0xff00ff) * opacity) >>> 8) & 0xff00ff)
                | ((((color >>> 8) & 0xff00ff) * opacity) & 0xff00ff00);
    }
}
