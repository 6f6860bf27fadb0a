package app.wobble.instruments;

import app.wobble.geometry.Vec2;
import app.wobble.instruments.plot.Chart;
import app.wobble.instruments.plot.Curve;
import app.wobble.instruments.plot.Graph;
import app.wobble.instruments.plot.PlotPainter;
import app.wobble.instruments.plot.Trace;
import app.wobble.render.Look;
import app.wobble.render.Viewport;
import app.wobble.render.surface.Surface;
import app.wobble.scene.frame.Frame;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Draws annotations on a run that is seen once, frame by frame, as in a film or on a page. It keeps what they need of the past. */
public final class Annotator {
    /** The share of a picture that is left to the scene when there is a plot. */
    private static final double SCENE_SHARE = 0.55;

    private final Annotations shown;
    private final InstrumentPainter instruments = new InstrumentPainter();
    private final Map<Curve, Trace> traces = new HashMap<>();

    /** By their numbers: enough for a trail, or else the latest. */
    private final Map<Integer, Frame> recent = new HashMap<>();

    private int first;
    private int last = -1;

    public Annotator(Annotations shown) {
        this.shown = shown;
    }

    /** The part of a picture, in pixels from its top left, that shows the scene. A plot lies beside it, or under it in a tall one. */
    public static Vec2 sceneSize(Annotations shown, double width, double height) {
        double share = shown.plot() == null ? 1 : SCENE_SHARE;
        return width > height ? new Vec2(Math.ceil(share * width), height) : new Vec2(width, Math.ceil(share * height));
    }

    /** Takes note of a whole frame. One that does not follow the one before, or repeat it, begins a new past. */
    public void observe(Frame frame) {
        if (frame.number() != last && frame.number() != last + 1) {
            recent.clear();
            first = frame.number();
        }
        last = frame.number();
        Graph plot = shown.plot();
        for (Curve curve : plot == null ? List.<Curve>of() : plot.measured()) {
            traces.computeIfAbsent(curve, Trace::new).valueIn(frame, recent.get(last - 1));
        }
        recent.put(last, frame);
        recent.remove(last - 2 - (shown.instruments().contains(Instrument.TRAILS) ? Trails.FRAMES : 0));
    }

    /** Over a frame that has been drawn: the latest that was observed, or one on the way to that. */
    public void paint(Frame frame, Surface surface, Viewport viewport, Look look) {
        Vec2 scene = sceneSize(shown, surface.width(), surface.height());
        instruments.paint(shown, frame, recent::get, surface, viewport, look, new Vec2(0, scene.y()));
        for (RulerEnds ruler : shown.rulers()) {
            RulerPainter.paint(ruler, frame, surface, viewport, look);
            RulerPainter.paintReading(ruler, frame, surface, viewport, look);
        }
        Graph plot = shown.plot();
        if (plot != null && last >= 0) {
            int from = Math.max(first, last - plot.frames());
            Map<Curve, double[]> values = new HashMap<>();
            traces.forEach((curve, trace) -> values.put(
                    curve,
                    IntStream.rangeClosed(from, last).mapToDouble(trace::noted).toArray()));
            Vec2 corner = scene.x() < surface.width() ? new Vec2(scene.x(), 0) : new Vec2(0, scene.y());
            new PlotPainter(surface, look).paintPanel(new Chart.Data(plot, from, last, values), frame.scene(), corner);
        }
    }
}
