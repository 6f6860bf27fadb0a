package app.wobble.geometry.spatial;

import app.wobble.geometry.Box;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Placement;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Segments;
import app.wobble.geometry.Vec2;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A closed skin or an obstacle as it lies at one moment, to tell whether two overlap as wholes and which way leads out.
 *
 * @param points m: all of its particles or corners
 * @param edges pairs of points, with the inside to the left
 * @param thickness m by which it may be entered without that counting as a clear overlap
 * @param probe a point just under a skin. A body laid exactly on its twin has no particle strictly inside it
 * @param box around its points
 */
public record Silhouette(
        List<Vec2> points,
        List<Edge> edges,
        boolean closed,
        double thickness,
        @Nullable Vec2 probe,
        Box box) {
    private static final int DIRECTIONS = 16;

    /** The way out is looked for at distances that grow by this factor, up to this many times. */
    private static final double GROWTH = 1.25;

    private static final int DISTANCES = 40;

    public record Edge(Vec2 from, Vec2 to) {
        double distanceTo(Vec2 point) {
            return Segments.distance(point, from, to);
        }

        boolean isClearOf(Edge other, double least) {
            return other.distanceTo(from) > least && other.distanceTo(to) > least;
        }
    }

    /** A closed skin of this area. */
    public static Silhouette of(List<Vec2> points, List<Edge> edges, double thickness, double area) {
        Edge first = edges.get(0);
        Vec2 inward = first.to.minus(first.from).unit().rotated(Math.PI / 2);
        Vec2 probe = first.from.toward(first.to, 0.5).plus(inward.times(0.05 * Math.sqrt(area)));
        Box box = boxAround(points);
        boolean within = new Silhouette(points, edges, true, thickness, null, box).encloses(probe);
        return new Silhouette(points, edges, true, thickness, within ? probe : null, box);
    }

    public static Silhouette of(EdgeChain chain, Placement placement) {
        List<Vec2> corners = IntStream.range(0, chain.x.length)
                .mapToObj(chain::corner)
                .map(placement::apply)
                .toList();
        List<Edge> edges = IntStream.range(0, chain.edgeCount())
                .mapToObj(edge -> new Edge(corners.get(edge), corners.get(chain.next(edge))))
                .toList();
        return new Silhouette(corners, edges, chain.closed, 0, null, boxAround(corners));
    }

    private static Box boxAround(List<Vec2> points) {
        return points.stream().reduce(Box.EMPTY, Box::including, Box::union);
    }

    /** To the nearest edge. */
    private double distanceTo(Vec2 point) {
        return edges.stream().mapToDouble(edge -> edge.distanceTo(point)).min().orElse(0);
    }

    /** With {@code clearly}, an overlap no deeper than a skin is thick does not count. */
    public boolean overlaps(Silhouette other, boolean clearly) {
        return overlaps(Vec2.ZERO, other, clearly);
    }

    /**
     * The direction of the shortest move that frees it from another, trying upward first.
     *
     * @param size m: how large the smaller one is
     * @param limits what it must stay within
     */
    public Vec2 wayOut(Silhouette other, double size, Box limits) {
        Box room = limits.union(box);
        double distance = size / 16;
        for (int step = 0; step < DISTANCES; step++, distance *= GROWTH) {
            Box allowed = room.grown(1e-9 * distance);
            for (int i = 0; i < DIRECTIONS; i++) {
                int turns = i % 2 == 0 ? i / 2 : -(i + 1) / 2;
                Vec2 axis = Vec2.polar(1, Math.PI / 2 + Numbers.TAU * turns / DIRECTIONS);
                Vec2 move = axis.times(distance);
                if (box.corners().stream().allMatch(corner -> allowed.contains(corner.plus(move)))
                        && !overlaps(move, other, false)) {
                    return axis;
                }
            }
        }
        return new Vec2(0, 1);
    }

    private boolean overlaps(Vec2 move, Silhouette other, boolean clearly) {
        return intrudes(move, other, clearly)
                || other.intrudes(move.times(-1), this, clearly)
                || crosses(move, other, clearly && other.thickness > 0 ? thickness / 4 : -1);
    }

    private boolean intrudes(Vec2 move, Silhouette host, boolean clearly) {
        for (Vec2 point : points) {
            if (host.encloses(point.plus(move)) && (!clearly || host.distanceTo(point) > thickness)) {
                return true;
            }
        }
        return probe != null && host.encloses(probe.plus(move));
    }

    /** @param clearance m by which the ends of two crossing edges must stand off each other's edge */
    private boolean crosses(Vec2 move, Silhouette other, double clearance) {
        for (Edge own : edges) {
            Vec2 from = own.from.plus(move);
            Vec2 to = own.to.plus(move);
            for (Edge edge : other.edges) {
                if (Segments.cross(from, to, edge.from, edge.to)
                        && own.isClearOf(edge, clearance)
                        && edge.isClearOf(own, clearance)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean encloses(Vec2 point) {
        if (!closed || !box.contains(point)) {
            return false;
        }
        boolean inside = false;
        for (Edge edge : edges) {
            inside ^= Polygons.rayCrosses(point.x(), point.y(), edge.from.x(), edge.from.y(), edge.to.x(), edge.to.y());
        }
        return inside;
    }
}
