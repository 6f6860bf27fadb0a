package app.wobble.scene.frame;

import app.wobble.Internal;
import app.wobble.geometry.Box;
import app.wobble.geometry.CatmullRom;
import app.wobble.geometry.Cubic;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Skin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The drawn outlines of a frame's bodies. Each is a Catmull-Rom curve through a skin, flattened where it would bulge
 * into something, and widened by the particles' radius. One thread at a time may use an instance.
 */
public final class Outlines {
    /** A mesh's rest outline has a real corner where it turns by more than this, in radians. */
    private static final double CORNER = Math.toRadians(42);

    private static final double PIXELS_PER_SAMPLE = 5;
    private static final int MOST_SAMPLES = 24;

    private final Frame frame;
    private final Surroundings surroundings;
    private final double pixelsPerMetre;

    /** For drawing this frame at a scale above 0, in pixels per metre. A larger scale gives more points. */
    public Outlines(Frame frame, double pixelsPerMetre) {
        if (!(pixelsPerMetre > 0)) {
            throw new IllegalArgumentException("pixelsPerMetre must be above 0, but is " + pixelsPerMetre);
        }
        this.frame = frame;
        surroundings = new Surroundings(frame);
        this.pixelsPerMetre = pixelsPerMetre;
    }

    /**
     * The closed loops around the frame's body at this index, in metres: one for each of its {@link
     * BodyFrame#loops}. The last point joins the first.
     */
    public List<List<Vec2>> of(int index) {
        BodyFrame body = frame.bodies().get(index);
        return body.topology().shells().stream()
                .flatMap(shell -> of(body, shell, 0).stream())
                .map(xy -> IntStream.range(0, xy.length / 2)
                        .mapToObj(i -> Vec2.at(xy, i))
                        .toList())
                .toList();
    }

    /**
     * Closed loops of x, y pairs in metres.
     *
     * @param outset m by which to widen them further; negative to leave room for a stroke
     */
    @Internal
    public List<double[]> of(BodyFrame body, Topology.Shell shell, double outset) {
        return surroundings.loopsOf(body, shell).stream()
                .map(loop -> outline(body, shell, loop, outset))
                .toList();
    }

    private double[] outline(BodyFrame body, Topology.Shell shell, int[] loop, double outset) {
        List<Vec2> corners = Arrays.stream(loop).mapToObj(body::position).toList();
        Widening widening = new Widening(pixelsPerMetre);
        double smoothing = loop.length < 3 ? 0 : body.body().smoothing();
        if (smoothing == 0) {
            IntStream.range(0, loop.length)
                    .forEach(i ->
                            widening.add(corners.get(i), body.design(loop[i]).radius() + outset));
            return widening.loop();
        }
        List<Cubic> curve = shell.isHull()
                ? CatmullRom.aroundHull(corners)
                : CatmullRom.through(corners, i -> isCorner(body, loop, i));
        List<Side> sides = new ArrayList<>();
        double[] heights = new double[loop.length];
        double reach = 0;
        for (int i = 0; i < loop.length; i++) {
            int next = (i + 1) % loop.length;
            Side side = new Side(
                    corners.get(i),
                    corners.get(next),
                    body.design(loop[i]).radius(),
                    body.design(loop[next]).radius(),
                    curve.get(i),
                    smoothing,
                    shell.isHull());
            sides.add(side);
            heights[i] = side.height();
            reach = Math.max(reach, side.reach(heights[i]));
        }
        Box box = Box.around(Polygons.select(body.sharedPositions(), loop));
        Surroundings.Nearby nearby = surroundings.near(box.grown(reach), body, shell);
        for (int i = 0; i < loop.length; i++) {
            sample(sides.get(i), heights[i], nearby, outset, widening);
        }
        return widening.loop();
    }

    /** One edge of a skin with its curve. A hull's curve may not dip within the edge. */
    private record Side(
            Vec2 from, Vec2 to, double fromRadius, double toRadius, Cubic curve, double smoothing, boolean convex) {
        Vec2 bulge(double share) {
            Vec2 bulge = curve.at(share).minus(from.toward(to, share)).times(smoothing);
            Vec2 edge = to.minus(from);
            return convex && edge.cross(bulge) > 0 ? edge.times(edge.dot(bulge) / edge.dot(edge)) : bulge;
        }

        /** m: how far away something can be and still flatten a bulge of this height. */
        double reach(double height) {
            return 5 * height + Math.max(fromRadius, toRadius);
        }

        /** m: about the greatest bulge. */
        double height() {
            return Math.max(
                    Math.max(bulge(0).length(), bulge(1).length()),
                    Math.max(bulge(0.3).length(), bulge(0.7).length()));
        }
    }

    private void sample(Side side, double height, Surroundings.Nearby nearby, double outset, Widening widening) {
        boolean straight = height * pixelsPerMetre < 0.1;
        int samples = straight
                ? 1
                : (int) Numbers.clamp(
                        side.from.distanceTo(side.to) * pixelsPerMetre / PIXELS_PER_SAMPLE, 2, MOST_SAMPLES);
        Surroundings.Nearby close = straight
                ? nearby
                : nearby.within(Box.between(side.from, side.to).grown(side.reach(height)));
        for (int k = 0; k < samples; k++) {
            double share = (double) k / samples;
            Vec2 point = side.from.toward(side.to, share);
            double radius = side.fromRadius + share * (side.toRadius - side.fromRadius);
            Vec2 bulge = side.bulge(share);
            widening.add(straight ? point : point.plus(bulge.times(close.room(point, radius, bulge))), radius + outset);
        }
    }

    private static boolean isCorner(BodyFrame body, int[] loop, int i) {
        IntFunction<Vec2> rest =
                k -> body.design(loop[Math.floorMod(k, loop.length)]).position();
        return body.body().skin() == Skin.CELLS
                && Math.abs(Polygons.turn(rest.apply(i - 1), rest.apply(i), rest.apply(i + 1))) > CORNER;
    }
}
