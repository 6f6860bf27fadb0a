package app.wobble.geometry.spatial;

import app.wobble.geometry.IntList;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Segments;
import app.wobble.geometry.Vec2;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The edges of a polygon, a line or a circle, filed in a tree. Edge i leads from corner i to the next. */
public final class EdgeChain {
    /** Whether it has an inside. Its corners then run counter-clockwise. */
    public final boolean closed;

    /** A circle is one corner with a radius, and one edge of no length. */
    public final double radius;

    public final double[] x;
    public final double[] y;
    public final BoxTree edges;

    /** Repeated points count once, and a polygon of no area is a line. */
    public EdgeChain(List<Vec2> points, boolean polygon, double radius) {
        this.radius = radius;
        double area = polygon ? Polygons.signedArea(Polygons.flatten(points)) : 0;
        closed = area != 0;
        List<Vec2> corners = distinctCorners(points, closed);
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
    }

    public int edgeCount() {
        return edges.boxes.length;
    }

    /** The corner that an edge leads to. */
    public int next(int edge) {
        return edge + 1 < x.length ? edge + 1 : 0;
    }

    public Vec2 corner(int index) {
        return new Vec2(x[index], y[index]);
    }

    /** Whether a point lies within it. The box and the list are scratch. */
    public boolean contains(double px, double py, Bounds box, IntList found) {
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

    public double distanceSquared(int edge, double px, double py) {
        return Segments.distanceSquared(px, py, x[edge], y[edge], x[next(edge)], y[next(edge)]);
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
