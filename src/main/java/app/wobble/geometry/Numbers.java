package app.wobble.geometry;

import app.wobble.Internal;
import java.math.BigDecimal;
import java.math.MathContext;

/** Arithmetic that Java 17 lacks. */
@Internal
public final class Numbers {
    public static final double TAU = 2 * Math.PI;

    private Numbers() {}

    /** The nearest value from {@code low} to {@code high}; {@code low} for NaN. */
    public static double clamp(double value, double low, double high) {
        return value > high ? high : value >= low ? value : low;
    }

    /** The angle that points the same way and lies nearest to another, in radians; that other if it is no number. */
    public static double unwrapped(double angle, double near) {
        double unwrapped = angle + TAU * Math.rint((near - angle) / TAU);
        return Double.isNaN(unwrapped) ? near : unwrapped;
    }

    public static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    /** Rounded to a number of significant digits, so that files and fields stay readable. */
    public static double rounded(double value, int digits) {
        return Double.isFinite(value)
                ? new BigDecimal(value).round(new MathContext(digits)).doubleValue()
                : value;
    }
}
