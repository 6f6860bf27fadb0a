package app.wobble.editor.plot;

import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/** Times a swing from crest to crest, which suits a dying swing too. */
final class Period {
    /** It is measured over this many cycles at the most, so that it soon shows a change of stiffness. */
    private static final int CYCLES = 3;

    /** The share by which a cycle may differ from the mean, for the motion to count as a swing. */
    private static final double TOLERANCE = 0.05;

    /** m: a crest stands at least this far above the trough before it. */
    private static final double LEAST_SWING = 1e-3;

    private Period() {}

    /** Seconds, from a position for each frame, if the last two or three cycles are alike and have not ceased. */
    static OptionalDouble of(double[] values) {
        List<Double> crests = crests(values);
        List<Double> latest = crests.subList(Math.max(0, crests.size() - CYCLES - 1), crests.size());
        int cycles = latest.size() - 1;
        if (cycles < 2) {
            return OptionalDouble.empty();
        }
        double mean = (latest.get(cycles) - latest.get(0)) / cycles;
        boolean steady = values.length - latest.get(cycles) < 2 * mean;
        for (int i = 0; i < cycles; i++) {
            steady &= Math.abs(latest.get(i + 1) - latest.get(i) - mean) <= TOLERANCE * mean;
        }
        return steady ? OptionalDouble.of(mean / Frame.PER_SECOND) : OptionalDouble.empty();
    }

    /** In frames. Each is the top of the parabola through three values, and so falls between frames. */
    private static List<Double> crests(double[] values) {
        List<Double> crests = new ArrayList<>();
        double trough = Double.POSITIVE_INFINITY;
        for (int i = 1; i + 1 < values.length; i++) {
            double rise = values[i] - values[i - 1];
            double fall = values[i] - values[i + 1];
            trough = Math.min(trough, values[i - 1]);
            if (rise > 0 && fall >= 0 && values[i] - trough >= LEAST_SWING) {
                crests.add(i + (rise - fall) / (rise + fall) / 2);
                trough = values[i];
            }
        }
        return crests;
    }
}
