package app.wobble.editor.plot;

import java.util.Objects;

import app.wobble.editor.Editor;
import app.wobble.editor.Selection;
import app.wobble.editor.instruments.Inks;
import app.wobble.editor.instruments.Motion;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.playback.Recording;
import app.wobble.render.Look;
import app.wobble.render.Viewport;
import app.wobble.render.surface.Surface;
import app.wobble.scene.frame.Energy;
import app.wobble.scene.frame.Frame;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Quantities against time, read from the recording, in a window of time that keeps the cursor in view. */
public final class Plot {
    /** The seconds that the window can span. */
    public static final List<Integer> SPANS = List.of(2, 5, 10, 30, 60);

    /** Frames before the cursor in which a period is looked for. */
    private static final int PERIOD_MEMORY = 30 * Frame.PER_SECOND;

    private final Editor editor;
    private final Set<Series> hidden = EnumSet.noneOf(Series.class);
    private Quantity quantity = Quantity.ENERGY;
    private Subject subject = new Subject(Selection.NONE);
    private int span = 10;
    private boolean open;
    private boolean zeroAtLowest;

    /** The frame at the window's left edge. */
    private int start;

    public Plot(Editor editor) {
        this.editor = editor;
        editor.addOverprint(this::markSubject);
    }

    public boolean isOpen() {
        return open;
    }

    public void setOpen(boolean open) {
        this.open = open;
        editor.changed();
    }

    public Quantity quantity() {
        return quantity;
    }

    public void setQuantity(Quantity quantity) {
        this.quantity = quantity;
        editor.changed();
    }

    /** Energy, position, velocity, and round again. */
    public void nextQuantity() {
        List<Quantity> all = List.of(Quantity.values());
        setQuantity(all.get((all.indexOf(quantity) + 1) % all.size()));
    }

    /** In seconds. */
    public int span() {
        return span;
    }

    public void setSpan(int seconds) {
        span = seconds;
        editor.changed();
    }

    public boolean shows(Series series) {
        return series.quantity() == quantity && !hidden.contains(series);
    }

    public void show(Series series, boolean shown) {
        if (shown ? hidden.remove(series) : hidden.add(series)) {
            editor.changed();
        }
    }

    /** What the present quantity is measured on. */
    public String caption() {
        if (quantity == Quantity.ENERGY) {
            return "of the whole scene";
        }
        return subject().particleIds().isEmpty()
                ? "of everything; select a particle"
                : "of " + subject.nameIn(editor.scene());
    }

    /** Seconds from the start of the run to the timeline's cursor. */
    public double cursor() {
        return editor.frame().time();
    }

    /** Whether gravitational energy counts from its lowest value in the window, and not from the origin. */
    public void setZeroAtLowest(boolean zeroAtLowest) {
        this.zeroAtLowest = zeroAtLowest;
        editor.changed();
    }

    /** NaN if there is no such value. */
    public double valueAtCursor(Series series) {
        int number = editor.frame().number();
        return sample(series, number, number).sum() - zeroOf(series);
    }

    /** Seconds: of the swing that leads up to the cursor, along whichever of x and y it is the wider. */
    public OptionalDouble period() {
        int cursor = editor.frame().number();
        int from = Math.max(recording().first(), cursor - PERIOD_MEMORY);
        return Stream.of(Series.Y, Series.X)
                .filter(this::shows)
                .map(series ->
                        sample(series, from, cursor).filter(Double::isFinite).toArray())
                .max(Comparator.comparingDouble(Plot::range))
                .map(Period::of)
                .orElse(OptionalDouble.empty());
    }

    /** Pauses on the recorded frame that is nearest to a time in seconds. */
    public void seek(double seconds) {
        editor.seek((int) Numbers.clamp(
                Math.rint(seconds * Frame.PER_SECOND),
                recording().first(),
                recording().last()));
    }

    /** In points. */
    public Chart chart(double width, double height) {
        keepCursorInView();
        Map<Series, double[]> curves = new EnumMap<>(Series.class);
        for (Series series : quantity.series()) {
            if (shows(series)) {
                double zero = zeroOf(series);
                curves.put(series, inWindow(series).map(value -> value - zero).toArray());
            }
        }
        double left = (double) start / Frame.PER_SECOND;
        return new Chart(Axis.exactly(left, left + span, width), height, start, curves);
    }

    /** Every series over the whole recording, after the time, by headings that give the units. */
    public Map<String, double[]> table() {
        int first = recording().first();
        int last = recording().last();
        String name = subject().nameIn(editor.scene());
        Map<String, double[]> columns = new LinkedHashMap<>();
        columns.put(
                "time (s)",
                IntStream.rangeClosed(first, last)
                        .mapToDouble(number -> (double) number / Frame.PER_SECOND)
                        .toArray());
        for (Series series : Series.values()) {
            String title = series.title().toLowerCase(Locale.ROOT);
            String heading = series.quantity() == Quantity.ENERGY ? title + " energy" : name + ": " + title;
            columns.put(
                    heading + " (" + series.quantity().unit() + ")",
                    sample(series, first, last).toArray());
        }
        return columns;
    }

    /** The window moves only as far as it must, so it stands still while the cursor is dragged within it. */
    private void keepCursorInView() {
        int frames = span * Frame.PER_SECOND;
        int cursor = editor.frame().number();
        start = Math.max(recording().first(), Math.min(start, recording().last() - frames));
        start = Math.max(cursor - frames, Math.min(start, cursor));
    }

    private DoubleStream inWindow(Series series) {
        return sample(
                series,
                start,
                Math.min(start + span * Frame.PER_SECOND, recording().last()));
    }

    private double zeroOf(Series series) {
        if (!zeroAtLowest || (series != Series.GRAVITATIONAL && series != Series.TOTAL)) {
            return 0;
        }
        keepCursorInView();
        return inWindow(Series.GRAVITATIONAL).min().orElse(0);
    }

    private static double range(double[] values) {
        DoubleSummaryStatistics extremes = Arrays.stream(values).summaryStatistics();
        return extremes.getMax() - extremes.getMin();
    }

    private DoubleStream sample(Series series, int from, int to) {
        Recording recording = recording();
        IntStream numbers = IntStream.rangeClosed(from, to);
        return switch (series) {
            case KINETIC -> numbers.mapToObj(n -> Objects.requireNonNull(recording.frame(n).energy())).mapToDouble(Energy::kinetic);
            case GRAVITATIONAL -> numbers.mapToObj(n -> Objects.requireNonNull(recording.frame(n).energy())).mapToDouble(Energy::gravity);
            case ELASTIC -> numbers.mapToObj(n -> Objects.requireNonNull(recording.frame(n).energy())).mapToDouble(Energy::elastic);
            case TOTAL -> numbers.mapToObj(n -> Objects.requireNonNull(recording.frame(n).energy())).mapToDouble(Energy::total);
            case X -> follow(numbers, motion -> motion.position().x());
            case Y -> follow(numbers, motion -> motion.position().y());
            case VX -> follow(numbers, motion -> motion.velocity().x());
            case VY -> follow(numbers, motion -> motion.velocity().y());
            case SPEED -> follow(numbers, motion -> motion.velocity().length());
        };
    }

    private DoubleStream follow(IntStream numbers, ToDoubleFunction<Motion> reading) {
        Subject followed = subject();
        return numbers.mapToObj(recording()::frame)
                .mapToDouble(frame ->
                        followed.motionIn(frame).map(reading::applyAsDouble).orElse(Double.NaN));
    }

    /** The particles selected last. They stay the subject when the selection is cleared, until they are deleted. */
    private Subject subject() {
        Selection selection = editor.selection();
        if (!selection.particles().isEmpty() && !selection.particles().equals(subject.particleIds())) {
            subject = new Subject(new Selection(selection.particles(), Set.of()));
        } else if (!subject.particleIds().isEmpty() && !subject.isIn(editor.scene())) {
            subject = new Subject(Selection.NONE);
        }
        return subject;
    }

    private Recording recording() {
        return editor.playback().recording();
    }

    /** Cross-hairs on the point whose motion is plotted. */
    private void markSubject(Surface surface, Viewport viewport, Look look, Frame frame) {
        if (open && quantity != Quantity.ENERGY) {
            subject().measure(frame).ifPresent(motion -> {
                double[] hairs = Polygons.flatten(IntStream.range(0, 8)
                        .mapToObj(end -> Vec2.polar((end % 2 == 0 ? 9 : 16) * look.density(), (end >> 1) * Math.PI / 2))
                        .map(viewport.toPixel(motion.position())::plus)
                        .toList());
                int[] pairs = IntStream.range(0, 8).toArray();
                surface.lines(hairs, pairs, 4 * look.density(), Inks.RIM);
                surface.lines(hairs, pairs, 2 * look.density(), Inks.ARROW);
            });
        }
    }
}
