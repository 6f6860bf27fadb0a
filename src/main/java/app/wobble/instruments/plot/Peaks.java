package app.wobble.instruments.plot;

import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/**
 * The latest peaks of a curve. Timing from peak to peak suits a dying swing too.
 *
 * @param places in frames from the curve's first, oldest first. Each is the top of the parabola through three values
 * @param end the frames that the curve has
 * @param damped whether the last swing is clearly smaller than the one before
 */
public record Peaks(List<Double> places, int end, boolean damped) {
    /** A period is measured over this many cycles at the most, so that it soon shows a change of stiffness. */
    private static final int CYCLES = 3;

    /** The share by which a cycle may differ from the mean, for the motion to count as a swing. */
    private static final double TOLERANCE = 0.05;

    /** A peak stands at least this far above the trough before it, in the curve's unit. */
    private static final double LEAST_SWING = 1e-3;

    /** From a value for each frame. */
    public static Peaks of(double[] values) {
        List<Double> peaks = new ArrayList<>();
        double trough = Double.POSITIVE_INFINITY;
        double swing = 0;
        boolean damped = false;
        for (int i = 1; i + 1 < values.length; i++) {
            double rise = values[i] - values[i - 1];
            double fall = values[i] - values[i + 1];
            trough = values[i - 1] < trough ? values[i - 1] : trough;
            if (rise > 0 && fall >= 0 && values[i] - trough >= LEAST_SWING) {
                peaks.add(i + (rise - fall) / (rise + fall) / 2);
                damped = values[i] - trough < (1 - TOLERANCE) * swing;
                swing = values[i] - trough;
                trough = values[i];
            }
        }
        return new Peaks(
                List.copyOf(peaks.subList(Math.max(0, peaks.size() - CYCLES - 1), peaks.size())),
                values.length,
                damped);
    }

    /** The last two, if there are two. */
    public List<Double> lastTwo() {
        return places.size() < 2 ? List.of() : places.subList(places.size() - 2, places.size());
    }

    /** Seconds between those. */
    public OptionalDouble interval() {
        return places.size() < 2
                ? OptionalDouble.empty()
                : OptionalDouble.of((lastTwo().get(1) - lastTwo().get(0)) / Frame.PER_SECOND);
    }

    /** Seconds, if the last two or three cycles are alike and have not ceased. */
    public OptionalDouble period() {
        int cycles = places.size() - 1;
        if (cycles < 2) {
            return OptionalDouble.empty();
        }
        double mean = (places.get(cycles) - places.get(0)) / cycles;
        boolean steady = end - places.get(cycles) < 2 * mean;
        for (int i = 0; i < cycles; i++) {
            steady &= Math.abs(places.get(i + 1) - places.get(i) - mean) <= TOLERANCE * mean;
        }
        return steady ? OptionalDouble.of(mean / Frame.PER_SECOND) : OptionalDouble.empty();
    }

    /** A line for the user: the period, or else the time between the last two. It is empty if there is neither. */
    public String text() {
        OptionalDouble seconds = period().isPresent() ? period() : interval();
        return seconds.isEmpty()
                ? ""
                : (period().isPresent() ? "Period: " : "Peak to peak: ")
                        + Axis.reading(seconds.getAsDouble())
                        + (damped ? " s, damped" : " s");
    }
}
