package app.wobble.physics.collision;

import app.wobble.geometry.IntList;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Placement;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Segments;
import app.wobble.geometry.Vec2;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Snapshot;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Shape;
import app.wobble.scene.Sway;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An obstacle in a running world: its edges as they were designed, and how far its spin and sway have carried them. */
public final class LiveObstacle {
    public final Obstacle design;

    /** Whether it has an inside. Its corners then run counter-clockwise. */
    public final boolean closed;

    /** m. A circle is one corner with a radius, and one edge of no length. */
    public final double radius;

    /** The corners, in m. Edge i leads from corner i to the next. */
    final double[] x;

    final double[] y;
    final BoxTree edges;
    final Vec2 pivot;

    /** m/s that no point of it exceeds. */
    final double topSpeed;

    /** m from the pivot to its furthest point. */
    private final double extent;

    Seams seams = Seams.UNKNOWN;

    /** Radians turned and cycles swayed. They advance frame by frame, so that a change of speed makes nothing jump. */
    private double angle;

    private double cycles;

    LiveObstacle(Obstacle design, @Nullable LiveObstacle before) {
        this.design = design;
        angle = before == null ? 0 : before.angle;
        cycles = before == null || design.sway() == null ? 0 : before.cycles;
        pivot = design.shape().pivot();
        radius = design.shape() instanceof Shape.Circle circle ? circle.radius() : 0;
        double area = design.shape() instanceof Shape.Polygon
                ? Polygons.signedArea(Polygons.flatten(design.shape().points()))
                : 0;
        closed = area != 0;
        List<Vec2> corners = distinctCorners(design.shape().points(), closed);
        if (area < 0) {
            Collections.reverse(corners);
        }
        x = corners.stream().mapToDouble(Vec2::x).toArray();
        y = corners.stream().mapToDouble(Vec2::y).toArray();
        edges = new BoxTree(closed ? x.length : Math.max(1, x.length - 1));
        for (int edge = 0; edge < edgeCount(); edge++) {
            edges.boxes[edge].around(x[edge], y[edge], radius);
            edges.boxes[edge].include(x[next(edge)], y[next(edge)], radius);
        }
        edges.build(edgeCount());
        extent = corners.stream().mapToDouble(pivot::distanceTo).max().orElse(0);
        Sway sway = design.sway();
        double swaying = sway == null ? 0 : Numbers.TAU * sway.offset().length() / sway.period();
        topSpeed = Particles.limited(Math.abs(spin()) * extent + swaying);
    }

    /** Whether it runs as this design would. */
    boolean runsAs(Obstacle other) {
        return design.shape().equals(other.shape())
                && Objects.equals(design.friction(), other.friction())
                && Objects.equals(design.bounce(), other.bounce())
                && design.spin() == other.spin()
                && Objects.equals(design.sway(), other.sway());
    }

    public boolean isMoving() {
        return design.spin() != 0 || design.sway() != null;
    }

    /** Whether it stands still, just where it was designed. */
    boolean isInPlace() {
        return !isMoving() && angle == 0;
    }

    public int edgeCount() {
        return edges.boxes.length;
    }

    /** The corner that an edge leads to. */
    public int next(int edge) {
        return edge + 1 < x.length ? edge + 1 : 0;
    }

    /** Its corners now. */
    public List<Vec2> corners() {
        Placement placement = placement();
        return IntStream.range(0, x.length)
                .mapToObj(i -> placement.apply(new Vec2(x[i], y[i])))
                .toList();
    }

    Placement placement() {
        Sway sway = design.sway();
        return new Placement(
                pivot, sway == null ? pivot : pivot.plus(sway.offset().times(swingAfter(0))), angle);
    }

    /** rad/s. */
    double spin() {
        return Particles.limited(design.spin());
    }

    /** Radians turned, some seconds into the frame. */
    double angleAfter(double seconds) {
        return angle + spin() * seconds;
    }

    /** Its share of the sway's offset, from -1 to 1, some seconds into the frame. */
    double swingAfter(double seconds) {
        Sway sway = design.sway();
        return sway == null ? 0 : StrictMath.sin(Numbers.TAU * (sway.phase() % 1 + cyclesAfter(seconds)));
    }

    /** Sets a box around all that it covers in the coming frame. */
    void sweep(Bounds box, Pose scratch) {
        scratch.place(this, 0, 0);
        box.clear();
        for (int i = 0; i < x.length; i++) {
            box.include(scratch.x(x[i], y[i]), scratch.y(x[i], y[i]), radius + travel());
        }
    }

    /** m that a point of it can move in a frame. */
    double travel() {
        Sway sway = design.sway();
        return Math.min(
                topSpeed / Frame.PER_SECOND,
                2 * (extent + (sway == null ? 0 : sway.offset().length())));
    }

    void advance(double seconds) {
        angle = angleAfter(seconds);
        cycles = cyclesAfter(seconds);
    }

    /** Whether a point, given as in the design, lies within it. */
    boolean contains(double px, double py, Bounds box, IntList found) {
        if (!closed) {
            return false;
        }
        // The ray goes up, since terrain is wider than it is tall.
        box.around(px, py, 0);
        box.top = Double.POSITIVE_INFINITY;
        found.clear();
        edges.find(box, found);
        boolean inside = false;
        for (int k = 0; k < found.size(); k++) {
            int edge = found.get(k);
            inside ^= Polygons.rayCrosses(py, px, y[edge], x[edge], y[next(edge)], x[next(edge)]);
        }
        return inside;
    }

    /** m² from a point, given as in the design, to an edge. */
    double distanceSquared(int edge, double px, double py) {
        return Segments.distanceSquared(px, py, x[edge], y[edge], x[next(edge)], y[next(edge)]);
    }

    void transfer(Snapshot snapshot) {
        seams = snapshot.reference(seams);
        angle = snapshot.value(angle);
        cycles = snapshot.value(cycles);
    }

    private double cyclesAfter(double seconds) {
        Sway sway = design.sway();
        return sway == null ? 0 : (cycles + Particles.limited(seconds / sway.period())) % 1;
    }

    private static List<Vec2> distinctCorners(List<Vec2> points, boolean closed) {
        List<Vec2> corners = new ArrayList<>();
        for (Vec2 point : points) {
            if (corners.isEmpty() || point.distanceTo(corners.get(corners.size() - 1)) > 0) {
                corners.add(point);
            }
        }
        if (closed && corners.size() > 1 && corners.get(0).distanceTo(corners.get(corners.size() - 1)) == 0) {
            corners.remove(corners.size() - 1);
        }
        return corners;
    }
}
