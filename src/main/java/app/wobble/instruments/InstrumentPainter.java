package app.wobble.instruments;

import app.wobble.geometry.Vec2;
import app.wobble.render.Look;
import app.wobble.render.Viewport;
import app.wobble.render.surface.Surface;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Draws instruments over a scene. They only read: no run is changed by them. */
public final class InstrumentPainter {
    /** s: a velocity's arrow ends where its particle would be after this long. */
    public static final double ARROW_TIME = 0.2;

    /** s: how far back a trail reaches. */
    public static final int TRAIL_TIME = 2;

    private final Centres centres = new Centres();

    /**
     * Draws all but the rulers and the plot.
     *
     * @param past gives an earlier frame by its number, or null if that is not known
     * @param keyCorner pixels: the lower left of the part of the surface that shows the scene
     */
    public void paint(
            Annotations shown,
            Frame frame,
            IntFunction<@Nullable Frame> past,
            Surface surface,
            Viewport viewport,
            Look look,
            Vec2 keyCorner) {
        Set<Instrument> on = shown.instruments();
        Marks marks = new Marks(surface, viewport, look.density());
        if (on.contains(Instrument.STRAIN)) {
            new StrainPainter(surface, viewport, look.density()).paint(frame);
        }
        if (on.contains(Instrument.TRAILS)) {
            Trails trails = new Trails(surface, viewport, look, backwardFrom(frame, past));
            trails.paintParticles(shown.trailed());
            if (on.contains(Instrument.CENTRE_OF_MASS)) {
                trails.paintCentres(centres);
            }
        }
        if (on.contains(Instrument.VELOCITY)) {
            marks.velocities(frame);
        }
        if (on.contains(Instrument.CONTACTS)) {
            marks.contacts(frame.contacts());
        }
        if (on.contains(Instrument.CENTRE_OF_MASS)) {
            Marks.visibleBodies(frame).forEach(body -> centres.of(body).ifPresent(marks::centre));
        }
        if (on.contains(Instrument.FORCES)) {
            new ForceArrows(surface, viewport, look)
                    .paint(
                            frame,
                            Objects.requireNonNullElseGet(
                                    shown.newtons(), () -> ForceArrows.usualNewtons(frame.scene())),
                            keyCorner);
        }
    }

    private static List<Frame> backwardFrom(Frame now, IntFunction<@Nullable Frame> past) {
        List<Frame> frames = new ArrayList<>();
        for (Frame frame = now;
                frame != null && frames.size() <= Trails.FRAMES;
                frame = past.apply(frame.number() - 1)) {
            frames.add(frame);
        }
        return frames;
    }
}
