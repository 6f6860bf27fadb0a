package app.wobble.instruments;

import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.render.Look;
import app.wobble.render.Viewport;
import app.wobble.render.surface.Surface;
import app.wobble.scene.Shape;
import app.wobble.scene.frame.Frame;
import java.util.List;

/** Draws a ruler. Sizes are in points. */
public final class RulerPainter {
    /** The least distance between two ticks. */
    private static final double TICK_SPACING = 6;

    private static final int MOST_TICKS = 1000;

    private RulerPainter() {}

    /** Its ticks are a power of ten apart, and an end that follows something has a ring. */
    public static void paint(RulerEnds ruler, Frame frame, Surface surface, Viewport viewport, Look look) {
        RulerEnds.Reading reading = ruler.readIn(frame);
        double density = look.density();
        int ink = look.theme().ink();
        Vec2 from = viewport.toPixel(reading.from());
        Vec2 along = viewport.toPixel(reading.to()).minus(from).unit();
        surface.line(from, viewport.toPixel(reading.to()), 1.5 * density, ink);
        double step = Math.pow(
                10,
                Math.ceil(Math.log10(
                        Math.max(TICK_SPACING * density / viewport.scale(), reading.length() / MOST_TICKS))));
        for (int tick = 0; tick * step <= reading.length(); tick++) {
            Vec2 foot = from.plus(along.times(tick * step * viewport.scale()));
            surface.line(
                    foot,
                    foot.plus(new Vec2(-along.y(), along.x())
                            .times(density * (tick % 10 == 0 ? 11 : tick % 5 == 0 ? 7 : 4))),
                    density,
                    ink);
        }
        for (RulerEnds.End end : List.of(ruler.from(), ruler.to())) {
            Vec2 place = viewport.toPixel(end.position(frame));
            surface.disc(place, 3 * density, ink);
            if (end.heldAt(frame).isPresent()) {
                surface.shape(
                        List.of(Polygons.flatten(
                                Shape.circle(place, 7 * density).corners())),
                        true,
                        0,
                        ink,
                        1.5 * density);
            }
        }
    }

    /** Writes its length and its angle beside its middle, away from its ticks. */
    static void paintReading(RulerEnds ruler, Frame frame, Surface surface, Viewport viewport, Look look) {
        RulerEnds.Reading reading = ruler.readIn(frame);
        Vec2 from = viewport.toPixel(reading.from());
        Vec2 to = viewport.toPixel(reading.to());
        Vec2 aside = new Vec2(to.y() - from.y(), from.x() - to.x()).unit();
        new Captions(surface, look)
                .tag(
                        reading.text(),
                        from.toward(to, 0.5).plus(aside.times(14 * look.density())),
                        (1 - aside.x()) / 2,
                        look.theme().ink());
    }
}
