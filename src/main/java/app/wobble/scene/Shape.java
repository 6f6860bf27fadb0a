package app.wobble.scene;

import app.wobble.Internal;
import app.wobble.geometry.Box;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Where an obstacle is solid, in metres. A later release may add kinds. */
public sealed interface Shape {
    /** A solid disc, with its centre and its radius in metres. */
    static Shape circle(Vec2 center, double radius) {
        return new Circle(center, radius);
    }

    /** A solid polygon of three or more corners in metres, whose edges do not cross. */
    static Shape polygon(List<Vec2> corners) {
        return new Polygon(corners);
    }

    /** A thin open line through two or more points in metres. */
    static Shape line(List<Vec2> points) {
        return new Line(points);
    }

    /** The corners, or a circle's centre, in metres. */
    List<Vec2> points();

    /** What it spins about, in metres: a circle's centre, or the mean of the corners. */
    default Vec2 pivot() {
        return Polygons.mean(points());
    }

    /** This shape with each of its points moved. */
    Shape mapPoints(UnaryOperator<Vec2> move);

    /**
     * A solid disc.
     *
     * @param center m
     * @param radius m
     */
    record Circle(Vec2 center, double radius) implements Shape {
        @Internal
        public Circle {
            Objects.requireNonNull(center, "center");
            Ranges.finite("center", center);
            Ranges.positive("radius", radius);
        }

        @Override
        public List<Vec2> points() {
            return List.of(center);
        }

        @Override
        public Circle mapPoints(UnaryOperator<Vec2> move) {
            return new Circle(move.apply(center), radius);
        }
    }

    /**
     * A solid polygon of either winding, convex or not, that does not cross itself.
     *
     * @param points m
     */
    record Polygon(List<Vec2> points) implements Shape {
        @Internal
        public Polygon {
            points = checked(points, 3, "a solid polygon");
            if (Polygons.crossesItself(points)) {
                throw new InvalidSceneException("points", "make a polygon that crosses itself");
            }
        }

        @Override
        public Polygon mapPoints(UnaryOperator<Vec2> move) {
            return new Polygon(points.stream().map(move).toList());
        }
    }

    /**
     * A thin open line that is solid from both sides.
     *
     * @param points m
     */
    record Line(List<Vec2> points) implements Shape {
        @Internal
        public Line {
            points = checked(points, 2, "a line");
        }

        @Override
        public Line mapPoints(UnaryOperator<Vec2> move) {
            return new Line(points.stream().map(move).toList());
        }
    }

    private static List<Vec2> checked(List<Vec2> points, int least, String kind) {
        if (points.size() < least) {
            throw new InvalidSceneException(
                    "points", "must be at least " + least + " for " + kind + ", but are " + points.size());
        }
        points.forEach(point -> Ranges.finite("points", point));
        return List.copyOf(points);
    }

    /** The smallest box that holds it. */
    @Internal
    default Box bounds() {
        return Box.around(Polygons.flatten(points())).grown(this instanceof Circle circle ? circle.radius() : 0);
    }

    /** Whether a point is within it. A line holds none. */
    @Internal
    default boolean contains(Vec2 point) {
        return this instanceof Circle circle
                ? point.distanceTo(circle.center()) <= circle.radius()
                : this instanceof Polygon && Polygons.contains(Polygons.flatten(points()), point);
    }

    /** Its corners. A circle gives those of a polygon that is within a part in a thousand of it, counter-clockwise. */
    @Internal
    default List<Vec2> corners() {
        int count = 96;
        return this instanceof Circle circle
                ? IntStream.range(0, count)
                        .mapToObj(k -> circle.center().plus(Vec2.polar(circle.radius(), k * Numbers.TAU / count)))
                        .toList()
                : points();
    }
}
