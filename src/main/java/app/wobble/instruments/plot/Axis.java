package app.wobble.instruments.plot;

import app.wobble.geometry.Numbers;
import app.wobble.render.RoomPainter;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;

/** A range of values laid along {@code length} points, with a tick at each multiple of a round {@code step}. */
public record Axis(double low, double high, double step, double length) {
    /** The least range, so that the rounding noise of a thing at rest is not blown up into a curve. */
    private static final double LEAST_RANGE = 1e-3;

    /** Values beyond this are off the axis, which keeps its arithmetic finite. */
    private static final double LARGEST = 1e100;

    /** Ticks of an upright axis stand closer than the scene's grid lines by this factor. */
    private static final double UPRIGHT_CLOSENESS = 2.4;

    /** Exactly this range. */
    public static Axis exactly(double low, double high, double length) {
        double room = Math.max(1, length);
        return new Axis(low, high, RoomPainter.gridStep(room / (high - low)), room);
    }

    /** The range between two ticks that holds these values. */
    public static Axis around(double least, double most, double length) {
        double room = Math.max(1, length);
        double low = Numbers.clamp(least, -LARGEST, LARGEST);
        double high = Numbers.clamp(most, low, LARGEST);
        double range = Math.max(high - low, LEAST_RANGE * Math.max(1, Math.abs(high)));
        double step = RoomPainter.gridStep(UPRIGHT_CLOSENESS * room / range);
        // A value that passes a tick by a hair, as a total that should be 0 does, adds no further tick.
        double first = Math.floor(low / step + 0.02);
        double last = Math.ceil(high / step - 0.02);
        double padding = last > first ? 0 : 1;
        return new Axis((first - padding) * step, (last + padding) * step, step, room);
    }

    /** Points from the low end. */
    public double place(double value) {
        return Numbers.clamp((value - low) / (high - low), 0, 1) * length;
    }

    /** Past either end, too. */
    public double valueAt(double place) {
        return low + place / length * (high - low);
    }

    public List<Double> ticks() {
        return LongStream.rangeClosed((long) Math.ceil(low / step - 1e-6), (long) Math.floor(high / step + 1e-6))
                .mapToObj(tick -> tick * step)
                .toList();
    }

    public static String label(double tick) {
        return Math.abs(tick) >= 1e6
                ? String.format(Locale.ROOT, "%.5g", tick).replaceFirst("\\.?0*e\\+0?", "e")
                : BigDecimal.valueOf(Numbers.rounded(tick, 9))
                        .stripTrailingZeros()
                        .toPlainString();
    }

    /** A value to so many significant digits, with no exponent unless it is very large. */
    public static String reading(double value, int digits) {
        return label(Numbers.rounded(value, digits));
    }

    /** A value for reading off, with as many decimals as its size deserves. */
    public static String reading(double value) {
        double size = Math.abs(value);
        if (!Double.isFinite(value)) {
            return "–";
        }
        String format =
                size >= 1e6 ? "%.2e" : size >= 1000 ? "%.0f" : size >= 100 ? "%.1f" : size >= 10 ? "%.2f" : "%.3f";
        return String.format(Locale.ROOT, format, size < 5e-4 ? 0 : value);
    }
}
