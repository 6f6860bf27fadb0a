package app.wobble.instruments;

import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.render.Look;
import app.wobble.render.Palette;
import app.wobble.render.Viewport;
import app.wobble.render.surface.Surface;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Draws where things have been. The paths come from past frames, so they are right wherever the cursor is put. */
final class Trails {
    static final int FRAMES = InstrumentPainter.TRAIL_TIME * Frame.PER_SECOND;
    private static final int MOST_TRAILS = 120;

    /** Of a body that moves as one. More would only repeat them, and scribble over it. */
    private static final int FEW = 4;

    /** So many selected particles of a body were picked one by one, and each is meant to have a trail. */
    private static final int HAND_PICKED = 8;

    /** A trail fades in this many steps. */
    private static final int SHADES = 10;

    private final Surface surface;
    private final Viewport viewport;
    private final Look look;
    private final Frame now;

    /** From the present backward. */
    private final List<Frame> frames;

    Trails(Surface surface, Viewport viewport, Look look, List<Frame> frames) {
        this.surface = surface;
        this.viewport = viewport;
        this.look = look;
        this.frames = frames;
        now = frames.get(0);
    }

    /** Of the chosen particles, or with none chosen, of each body. A few stand for many that are joined. */
    void paintParticles(Subject chosen) {
        boolean everyBody = chosen.ids().isEmpty();
        int[] bodies = shownBodies()
                .filter(i -> now.bodies().get(i).present())
                .filter(i -> now.bodies().get(i).body().particles().stream().anyMatch(chosen::has))
                .toArray();
        int share = Math.max(1, MOST_TRAILS / Math.max(1, bodies.length));
        for (int index : bodies) {
            BodyFrame body = now.bodies().get(index);
            int[] free = IntStream.range(0, body.particleCount())
                    .filter(i -> !body.design(i).pinned() && chosen.has(body.design(i)))
                    .toArray();
            boolean loose = body.topology().springs().length + body.topology().sticks().length == 0;
            boolean sampled = !loose && (everyBody || free.length > HAND_PICKED);
            List<BodyFrame> history = historyOf(index);
            for (int pick : Spread.of(free.length, sampled ? Math.min(FEW, share) : share)) {
                paintParticle(history, free[pick], Palette.colorOf(body.body(), index));
            }
        }
    }

    void paintCentres(Centres centres) {
        shownBodies()
                .forEach(index -> paint(
                        historyOf(index).stream()
                                .flatMap(body -> centres.of(body).stream())
                                .toList(),
                        2.5,
                        Inks.CENTRE_TRAIL));
    }

    private IntStream shownBodies() {
        return IntStream.range(0, now.bodies().size())
                .filter(i -> now.bodies().get(i).present()
                        && !now.bodies().get(i).body().traits().hidden());
    }

    /** The trail ends where an edit or a tear gave the particle its index. */
    private void paintParticle(List<BodyFrame> history, int particle, int color) {
        long id = history.get(0).design(particle).id();
        List<Vec2> path = history.stream()
                .takeWhile(body ->
                        particle < body.particleCount() && body.design(particle).id() == id)
                .map(body -> body.position(particle))
                .toList();
        paint(path, 1.3, color);
    }

    /** The body at this index of the present frame, from now back to when it was made. */
    private List<BodyFrame> historyOf(int index) {
        long id = now.bodies().get(index).body().id();
        List<BodyFrame> history = new ArrayList<>();
        int at = index;
        for (Frame frame : frames) {
            List<BodyFrame> bodies = frame.bodies();
            if (at >= bodies.size() || bodies.get(at).body().id() != id) {
                at = bodies.stream().map(body -> body.body().id()).toList().indexOf(id);
            }
            if (at < 0 || !bodies.get(at).present()) {
                break;
            }
            history.add(bodies.get(at));
        }
        return history;
    }

    /** The path runs from the present backward, and the width is in points. */
    private void paint(List<Vec2> path, double width, int color) {
        int stretch = FRAMES / SHADES;
        for (int from = 0; from + 1 < path.size(); from += stretch) {
            List<Vec2> part = path.subList(from, Math.min(from + stretch + 1, path.size()));
            surface.polyline(
                    viewport.toPixels(Polygons.flatten(part)),
                    width * look.density(),
                    Palette.faded(look.theme().thin(color), 1 - (double) from / FRAMES));
        }
    }
}
