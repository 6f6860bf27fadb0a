package app.wobble.editor.plot;

import app.wobble.scene.frame.Frame;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Map;
import java.util.stream.DoubleStream;

/** The plot at one moment, laid out in points from its top left corner. */
public final class Chart {
    private final Axis time;
    private final Axis value;
    private final int firstFrame;
    private final Map<Series, double[]> curves;

    /** Each curve has a value for every frame from {@code firstFrame} on, or NaN where it has none. */
    Chart(Axis time, double height, int firstFrame, Map<Series, double[]> curves) {
        this.time = time;
        this.firstFrame = firstFrame;
        this.curves = curves;
        DoubleSummaryStatistics values = curves.values().stream()
                .flatMapToDouble(Arrays::stream)
                .filter(Double::isFinite)
                .summaryStatistics();
        value = values.getCount() == 0
                ? Axis.around(0, 1, height)
                : Axis.around(values.getMin(), values.getMax(), height);
    }

    /** In seconds. */
    public Axis time() {
        return time;
    }

    public Axis value() {
        return value;
    }

    public double y(double amount) {
        return value.length() - value.place(amount);
    }

    /**
     * A curve as x, y pairs, empty if it is not shown. Where several frames share a point's width, only their lowest
     * and highest values are kept, so that no peak is lost.
     */
    public double[] line(Series series) {
        double[] values = curves.getOrDefault(series, new double[0]);
        int stride = (int) Math.max(1, 2 * (time.high() - time.low()) * Frame.PER_SECOND / time.length());
        DoubleStream.Builder points = DoubleStream.builder();
        // Groups begin at multiples of the stride, so that they do not change as the plot scrolls.
        for (int group = -(firstFrame % stride); group < values.length; group += stride) {
            int lowest = -1;
            int highest = -1;
            for (int i = Math.max(0, group); i < Math.min(group + stride, values.length); i++) {
                if (Double.isFinite(values[i])) {
                    lowest = lowest < 0 || values[i] < values[lowest] ? i : lowest;
                    highest = highest < 0 || values[i] > values[highest] ? i : highest;
                }
            }
            if (lowest >= 0) {
                add(points, values, Math.min(lowest, highest));
            }
            if (lowest != highest) {
                add(points, values, Math.max(lowest, highest));
            }
        }
        return points.build().toArray();
    }

    private void add(DoubleStream.Builder points, double[] values, int index) {
        points.add(time.place((double) (firstFrame + index) / Frame.PER_SECOND)).add(y(values[index]));
    }
}
