package app.wobble.editor.instruments;

import app.wobble.editor.Editor;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.instruments.Inks;
import app.wobble.instruments.Subject;
import app.wobble.instruments.plot.Chart;
import app.wobble.instruments.plot.Curve;
import app.wobble.instruments.plot.Graph;
import app.wobble.instruments.plot.Quantity;
import app.wobble.instruments.plot.Series;
import app.wobble.instruments.plot.Trace;
import app.wobble.playback.Recording;
import app.wobble.render.Look;
import app.wobble.render.Viewport;
import app.wobble.render.surface.Surface;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Curves read from the recording, in a window of time that keeps the cursor in view. Those of the chosen quantity follow
 * the selection, and those that were kept stay.
 */
public final class Plot {
    /** The seconds that the window can span. */
    public static final List<Integer> SPANS = List.of(2, 5, 10, 30, 60);

    private final Editor editor;
    private final Set<Series> hidden = EnumSet.noneOf(Series.class);
    private final List<Curve> kept = new ArrayList<>();
    private final Map<Curve, Trace> traces = new HashMap<>();
    private Quantity quantity = Quantity.ENERGY;
    private Subject subject = Subject.EVERYTHING;
    private @Nullable Curve against;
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

    /** The next, and round again. */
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

    /** Those of the quantity that are not kept already, shown or not. */
    public List<Curve> followed() {
        Subject measured = quantity == Quantity.ENERGY ? Subject.EVERYTHING : subject();
        return quantity.series().stream()
                .map(series -> new Curve(measured, series))
                .filter(curve -> !kept.contains(curve) && curve.appliesIn(editor.scene()))
                .toList();
    }

    /** Each lasts until it is dropped, or what it measures is deleted. */
    public List<Curve> kept() {
        kept.removeIf(curve -> !curve.appliesIn(editor.scene()));
        return List.copyOf(kept);
    }

    /** Keeps the curves that are shown, so that others can be chosen beside them. */
    public void keep() {
        kept.addAll(followed().stream().filter(curve -> shows(curve.series())).toList());
        editor.changed();
    }

    public void drop(Curve curve) {
        kept.remove(curve);
        editor.changed();
    }

    /** Whether a followed curve of this series is shown. */
    public boolean shows(Series series) {
        return !hidden.contains(series);
    }

    public void show(Series series, boolean shown) {
        if (shown ? hidden.remove(series) : hidden.add(series)) {
            editor.changed();
        }
    }

    /** What the curves can be drawn against, besides time. */
    public List<Curve> abscissas() {
        return Stream.of(
                        against().stream(),
                        kept().stream(),
                        curvesOf(subject()).filter(curve -> !curve.series().isEnergy()))
                .flatMap(curves -> curves)
                .distinct()
                .toList();
    }

    public Optional<Curve> against() {
        return Optional.ofNullable(against).filter(curve -> curve.appliesIn(editor.scene()));
    }

    /** With null, against time. */
    public void setAgainst(@Nullable Curve curve) {
        against = curve;
        editor.changed();
    }

    /** What the present quantity is measured on, or what must be selected for it. */
    public String caption() {
        if (quantity == Quantity.ENERGY) {
            return "of the whole scene";
        }
        if (!new Curve(subject(), quantity.series().get(0)).appliesIn(editor.scene())) {
            return quantity == Quantity.SPRING ? "select a spring" : "select a body or a spring";
        }
        return subject().ids().isEmpty() ? "of everything; select a particle" : "of " + subject.nameIn(editor.scene());
    }

    /** Whether gravitational energy counts from its lowest value in the window, and not from the origin. */
    public void setZeroAtLowest(boolean zeroAtLowest) {
        this.zeroAtLowest = zeroAtLowest;
        editor.changed();
    }

    /** Pauses on the recorded frame that is nearest to a time in seconds. */
    public void seek(double seconds) {
        editor.seek((int) Numbers.clamp(
                Math.rint(seconds * Frame.PER_SECOND),
                recording().first(),
                recording().last()));
    }

    /** The curves that are shown, if there are any. */
    public Optional<Graph> graph() {
        List<Curve> shown = Stream.concat(kept().stream(), followed().stream().filter(curve -> shows(curve.series())))
                .toList();
        return shown.isEmpty()
                ? Optional.empty()
                : Optional.of(new Graph(shown, against().orElse(null), span));
    }

    /** The kept curves and then the followed ones, with the values in the window of those that are shown. */
    public Chart.Data data() {
        keepCursorInView();
        int end = Math.min(start + span * Frame.PER_SECOND, recording().last());
        Map<Curve, double[]> values = new HashMap<>();
        for (Curve curve : graph().map(Graph::measured).orElse(List.of())) {
            boolean lowered =
                    zeroAtLowest && (curve.series() == Series.GRAVITATIONAL || curve.series() == Series.TOTAL);
            double zero = lowered
                    ? sample(new Curve(curve.subject(), Series.GRAVITATIONAL), start, end)
                            .filter(Double::isFinite)
                            .min()
                            .orElse(0)
                    : 0;
            values.put(
                    curve, sample(curve, start, end).map(value -> value - zero).toArray());
        }
        traces.keySet()
                .removeIf(curve -> values.keySet().stream()
                        .noneMatch(shown -> shown.subject().equals(curve.subject())));
        Graph all = new Graph(
                Stream.concat(kept().stream(), followed().stream()).toList(),
                against().orElse(null),
                span);
        return new Chart.Data(all, start, editor.frame().number(), values);
    }

    /** The scene's energies, every series of the subject and the kept curves over the whole recording, by headings with units. */
    public Map<String, double[]> table() {
        int first = recording().first();
        int last = recording().last();
        Map<String, double[]> columns = new LinkedHashMap<>();
        columns.put(
                "time (s)",
                IntStream.rangeClosed(first, last)
                        .mapToDouble(number -> (double) number / Frame.PER_SECOND)
                        .toArray());
        Stream<Curve> own = curvesOf(subject())
                .sorted(Comparator.comparing(curve -> curve.series().isEnergy()));
        Stream.of(
                        curvesOf(Subject.EVERYTHING)
                                .filter(curve -> curve.series().isEnergy()),
                        own,
                        kept().stream(),
                        against().stream())
                .flatMap(curves -> curves)
                .distinct()
                .forEach(curve -> {
                    String heading =
                            curve.nameIn(editor.scene()) + " (" + curve.series().unit() + ")";
                    // Two bodies may share a name.
                    columns.put(
                            columns.containsKey(heading) ? heading + " " + columns.size() : heading,
                            sample(curve, first, last).toArray());
                });
        return columns;
    }

    private Stream<Curve> curvesOf(Subject measured) {
        return Arrays.stream(Series.values())
                .map(series -> new Curve(measured, series))
                .filter(curve -> curve.appliesIn(editor.scene()));
    }

    /** The window moves only as far as it must, so it stands still while the cursor is dragged within it. */
    private void keepCursorInView() {
        int frames = span * Frame.PER_SECOND;
        int cursor = editor.frame().number();
        start = Math.max(recording().first(), Math.min(start, recording().last() - frames));
        start = Math.max(cursor - frames, Math.min(start, cursor));
    }

    private DoubleStream sample(Curve curve, int from, int to) {
        Recording recording = recording();
        Trace trace = traces.computeIfAbsent(curve, Trace::new);
        return IntStream.rangeClosed(from, to)
                .mapToDouble(number -> trace.valueIn(
                        recording.frame(number), number > recording.first() ? recording.frame(number - 1) : null));
    }

    /** The particles selected last, or the ends of the springs. They stay the subject when the selection is cleared, until they are deleted. */
    private Subject subject() {
        Set<Long> chosen = editor.selection().particlesAndEnds();
        if (!chosen.isEmpty() && !chosen.equals(subject.ids())) {
            subject = new Subject(chosen);
        } else if (subject.holdersIn(editor.scene()).length == 0) {
            subject = Subject.EVERYTHING;
        }
        return subject;
    }

    private Recording recording() {
        return editor.playback().recording();
    }

    /** Cross-hairs on the point whose motion is plotted. */
    private void markSubject(Surface surface, Viewport viewport, Look look, Frame frame) {
        if (open && quantity != Quantity.ENERGY && quantity != Quantity.SPRING) {
            subject().motionIn(frame).ifPresent(motion -> {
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
