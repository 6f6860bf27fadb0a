package app.wobble.instruments.plot;

import app.wobble.geometry.Polygons;
import app.wobble.geometry.PortableStreams;
import app.wobble.geometry.Vec2;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** A plot at one moment, laid out in points from the top left corner of the area that its curves lie in. */
public final class Chart {
    /**
     * The numbers of a graph.
     *
     * @param first the frame at which its time begins
     * @param cursor the frame that is read off
     * @param values one for each frame from the first on, or NaN. A curve that has none is hidden
     */
    public record Data(Graph graph, int first, int cursor, Map<Curve, double[]> values) {
        public double[] of(Curve curve) {
            return values.getOrDefault(curve, new double[0]);
        }

        public double atCursor(Curve curve) {
            return cursor - first < of(curve).length ? of(curve)[cursor - first] : Double.NaN;
        }

        public List<Curve> shown() {
            return graph.curves().stream().filter(curve -> of(curve).length > 0).toList();
        }

        /** The titles of the upright axes, of which the first two are written. */
        public List<String> axisTitles() {
            return shown().stream()
                    .map(curve -> curve.series().axisTitle())
                    .distinct()
                    .toList();
        }

        /** The one whose peaks are timed: the widest of those on the first axis. */
        public Optional<Curve> timed() {
            List<Curve> rivals = shown().stream()
                    .filter(curve ->
                            curve.series().axisTitle().equals(axisTitles().get(0)))
                    .toList();
            OptionalInt widest = PortableStreams.best(IntStream.range(0, rivals.size()), i -> {
                double[] ends = extremes(List.of(of(rivals.get(i))));
                return ends[1] - ends[0];
            });
            return widest.isPresent() ? Optional.of(rivals.get(widest.getAsInt())) : Optional.empty();
        }

        /** Those that lead up to the cursor. */
        public Peaks peaks() {
            double[] timed = timed().map(this::of).orElse(new double[0]);
            return Peaks.of(Arrays.copyOf(timed, Math.min(timed.length, cursor - first + 1)));
        }
    }

    /** Ticks along a plot stand further apart than upright ones by this factor, as their labels are wide. */
    private static final double WIDE_LABELS = 2.4;

    private final Data data;
    private final Axis along;
    private final double height;
    private final Map<String, Axis> upright = new LinkedHashMap<>();

    public Chart(Data data, double width, double height) {
        this.data = data;
        this.height = Math.max(1, height);
        Curve against = data.graph.against();
        if (against == null) {
            double left = (double) data.first / Frame.PER_SECOND;
            along = Axis.exactly(left, left + data.graph.seconds(), width);
        } else {
            Axis close = around(List.of(data.of(against)), width / WIDE_LABELS);
            along = new Axis(close.low(), close.high(), close.step(), Math.max(1, width));
        }
        for (String title : data.axisTitles()) {
            upright.put(
                    title,
                    around(
                            data.shown().stream()
                                    .filter(curve -> curve.series().axisTitle().equals(title))
                                    .map(data::of)
                                    .toList(),
                            height));
        }
    }

    public Data data() {
        return data;
    }

    /** In seconds, unless the curves are drawn against another. */
    public Axis along() {
        return along;
    }

    public double height() {
        return height;
    }

    /** The upright axis with this title. */
    public Axis upright(String title) {
        return Objects.requireNonNull(upright.get(title));
    }

    /** Where a curve is at so many frames from the first. Between two frames it is as high as at the nearer. */
    public Vec2 point(Curve curve, double frames) {
        Curve against = data.graph.against();
        int index = (int) Math.round(frames);
        return new Vec2(
                along.place(against == null ? (data.first + frames) / Frame.PER_SECOND : data.of(against)[index]),
                height - upright(curve.series().axisTitle()).place(data.of(curve)[index]));
    }

    /** Whether a curve has a point at so many frames from the first. */
    public boolean has(Curve curve, int index) {
        Curve against = data.graph.against();
        return index < data.of(curve).length
                && Double.isFinite(data.of(curve)[index] + (against == null ? 0 : data.of(against)[index]));
    }

    /**
     * A curve as x, y pairs, empty if it is hidden. Where several frames share a point's width of time, only their lowest
     * and highest values are kept, so that no peak is lost.
     */
    public double[] line(Curve curve) {
        double[] values = data.of(curve);
        int stride = data.graph.against() != null ? 1 : (int) Math.max(1, 2 * data.graph.frames() / along.length());
        List<Vec2> points = new ArrayList<>();
        // Groups begin at multiples of the stride, so that they do not change as the plot scrolls.
        for (int group = -(data.first % stride); group < values.length; group += stride) {
            int lowest = -1;
            int highest = -1;
            for (int i = Math.max(0, group); i < group + stride; i++) {
                if (has(curve, i)) {
                    lowest = lowest < 0 || values[i] < values[lowest] ? i : lowest;
                    highest = highest < 0 || values[i] > values[highest] ? i : highest;
                }
            }
            if (lowest >= 0) {
                points.add(point(curve, Math.min(lowest, highest)));
            }
            if (lowest != highest) {
                points.add(point(curve, Math.max(lowest, highest)));
            }
        }
        return Polygons.flatten(points);
    }

    /** Seconds at a place: where it lies along the plot, or in a phase plot, when a curve comes nearest to it. */
    public double timeAt(Vec2 place) {
        if (data.graph.against() == null) {
            return along.valueAt(place.x());
        }
        int nearest = data.cursor - data.first;
        double least = Double.POSITIVE_INFINITY;
        for (Curve curve : data.shown()) {
            for (int i = 0; i < data.of(curve).length; i++) {
                if (has(curve, i) && point(curve, i).distanceTo(place) < least) {
                    least = point(curve, i).distanceTo(place);
                    nearest = i;
                }
            }
        }
        return (double) (data.first + nearest) / Frame.PER_SECOND;
    }

    private static Axis around(List<double[]> curves, double length) {
        double[] ends = extremes(curves);
        return ends[0] > ends[1] ? Axis.around(0, 1, length) : Axis.around(ends[0], ends[1], length);
    }

    /** The least and the greatest finite value; the wrong way round if there is none. */
    private static double[] extremes(List<double[]> curves) {
        double[] ends = {Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY};
        for (double[] values : curves) {
            for (double value : values) {
                if (Double.isFinite(value)) {
                    ends[0] = Math.min(ends[0], value);
                    ends[1] = Math.max(ends[1], value);
                }
            }
        }
        return ends;
    }
}
