package app.wobble.instruments;

import app.wobble.geometry.Box;
import app.wobble.geometry.IntList;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.render.Viewport;
import app.wobble.render.surface.Surface;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws velocity arrows, contact points and centres of mass. Sizes are in points. */
final class Marks {
    private static final int MOST_ARROWS = 1_000;

    /** A body gets about one arrow for each square of this side that it spans. */
    private static final double ARROW_SPACING = 24;

    private static final double SHORTEST_ARROW = 3;
    private static final double ARROW_HEAD = 7;
    private static final double CENTRE_RADIUS = 6.5;

    /** With more contacts than this, each is a smaller dot. */
    private static final int CROWD = 1_000;

    private final Surface surface;
    private final Viewport viewport;
    private final double density;

    Marks(Surface surface, Viewport viewport, double density) {
        this.surface = surface;
        this.viewport = viewport;
        this.density = density;
    }

    static Stream<BodyFrame> visibleBodies(Frame frame) {
        return frame.presentBodies().filter(body -> !body.body().traits().hidden());
    }

    void velocities(Frame frame) {
        List<Vec2> points = new ArrayList<>();
        IntList pairs = new IntList();
        int share = Math.max(1, MOST_ARROWS / Math.max(1, frame.bodies().size()));
        visibleBodies(frame).forEach(body -> {
            double across = Box.around(body.positions()).longerSide() * viewport.scale() / (ARROW_SPACING * density);
            for (int particle : Spread.of(body.particleCount(), (int) Numbers.clamp(across * across + 4, 1, share))) {
                addArrow(body.position(particle), body.velocity(particle), points, pairs);
            }
        });
        double[] pixels = Polygons.flatten(points);
        surface.lines(pixels, pairs.toArray(), 3.2 * density, Inks.RIM);
        surface.lines(pixels, pairs.toArray(), 1.4 * density, Inks.ARROW);
    }

    private void addArrow(Vec2 position, Vec2 velocity, List<Vec2> points, IntList pairs) {
        Vec2 tail = viewport.toPixel(position);
        Vec2 tip = viewport.toPixel(position.plus(velocity.times(InstrumentPainter.ARROW_TIME)));
        double length = tail.distanceTo(tip);
        if (length >= SHORTEST_ARROW * density) {
            Vec2 back = tail.minus(tip).times(Math.min(ARROW_HEAD * density / length, 0.5));
            Vec2 aside = new Vec2(-back.y(), back.x()).times(0.5);
            int first = points.size();
            points.addAll(List.of(
                    tip, tail, tip.plus(back).plus(aside), tip.plus(back).minus(aside)));
            IntStream.rangeClosed(1, 3).forEach(end -> pairs.add(first, first + end));
        }
    }

    /** In metres, as x, y pairs. */
    void contacts(float[] points) {
        double[] pixels = viewport.toPixels(
                IntStream.range(0, points.length).mapToDouble(i -> points[i]).toArray());
        double[] radii = new double[points.length / 2];
        double radius = radii.length > CROWD ? 1.3 : 3.2;
        if (radii.length <= CROWD) {
            Arrays.fill(radii, (radius + 2) * density);
            surface.discs(pixels, radii, Inks.RIM);
            Arrays.fill(radii, (radius + 1) * density);
            surface.discs(pixels, radii, Inks.ARROW);
        }
        Arrays.fill(radii, radius * density);
        surface.discs(pixels, radii, Inks.CONTACT);
    }

    /** The engineer's sign: a disc in quarters. */
    void centre(Vec2 point) {
        Vec2 middle = viewport.toPixel(point);
        double radius = CENTRE_RADIUS * density;
        surface.disc(middle, radius + 2.2 * density, Inks.RIM);
        surface.disc(middle, radius + 1.2 * density, Inks.CENTRE);
        surface.shape(List.of(quarter(middle, radius, 0), quarter(middle, radius, Math.PI)), false, Inks.RIM, 0, 0);
    }

    private static double[] quarter(Vec2 middle, double radius, double from) {
        Stream<Vec2> arc =
                IntStream.rangeClosed(0, 4).mapToObj(i -> middle.plus(Vec2.polar(radius, from + i * Math.PI / 8)));
        return Polygons.flatten(Stream.concat(Stream.of(middle), arc).toList());
    }
}
