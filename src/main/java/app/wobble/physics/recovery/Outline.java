package app.wobble.physics.recovery;

import app.wobble.geometry.Box;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Segments;
import app.wobble.geometry.Vec2;
import app.wobble.physics.collision.LiveObstacle;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Patch;
import app.wobble.scene.Walls;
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
 */
record Outline(
        List<Vec2> points,
        List<Edge> edges,
        boolean closed,
        double thickness,
        @Nullable Vec2 probe) {
    private static final int DIRECTIONS = 16;

    /** The way out is looked for at distances that grow by this factor, up to this many times. */
    private static final double GROWTH = 1.25;

    private static final int DISTANCES = 40;

    record Edge(Vec2 from, Vec2 to) {
        double distanceTo(Vec2 point) {
            return Math.sqrt(Segments.distanceSquared(point.x(), point.y(), from.x(), from.y(), to.x(), to.y()));
        }

        boolean isClearOf(Edge other, double least) {
            return other.distanceTo(from) > least && other.distanceTo(to) > least;
        }
    }

    static Outline of(Patch patch) {
        Particles particles = patch.range.particles;
        patch.follow();
        List<Edge> edges = IntStream.range(0, patch.edgeCount())
                .mapToObj(edge -> new Edge(particles.position(patch.from(edge)), particles.position(patch.to(edge))))
                .toList();
        Edge first = edges.get(0);
        Vec2 along = first.to.minus(first.from).unit();
        Vec2 probe = first.from
                .toward(first.to, 0.5)
                .plus(new Vec2(-along.y(), along.x()).times(0.05 * Math.sqrt(patch.restArea)));
        return new Outline(
                IntStream.range(0, patch.memberCount())
                        .mapToObj(k -> particles.position(patch.member(k)))
                        .toList(),
                edges,
                true,
                particles.thickness[patch.from(0)],
                patch.encloses(probe.x(), probe.y()) ? probe : null);
    }

    static Outline of(LiveObstacle obstacle) {
        List<Vec2> corners = obstacle.corners();
        List<Edge> edges = IntStream.range(0, obstacle.edgeCount())
                .mapToObj(edge -> new Edge(corners.get(edge), corners.get(obstacle.next(edge))))
                .toList();
        return new Outline(corners, edges, obstacle.closed, 0, null);
    }

    /** With {@code clearly}, an overlap no deeper than a skin is thick does not count. */
    boolean overlaps(Outline other, boolean clearly) {
        return overlaps(Vec2.ZERO, other, clearly);
    }

    /**
     * The direction of the shortest move that frees it from another, trying upward first.
     *
     * @param size m: how large the smaller one is
     * @param walls what it must stay within
     */
    Vec2 wayOut(Outline other, double size, Walls walls) {
        Box box = points.stream().reduce(Box.EMPTY, Box::including, Box::union);
        Box room = new Box(walls.left(), walls.bottom(), walls.right(), walls.top()).union(box);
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

    private boolean overlaps(Vec2 move, Outline other, boolean clearly) {
        return intrudes(move, other, clearly)
                || other.intrudes(move.times(-1), this, clearly)
                || crosses(move, other, clearly && other.thickness > 0 ? thickness / 4 : -1);
    }

    private boolean intrudes(Vec2 move, Outline host, boolean clearly) {
        for (Vec2 point : points) {
            if (host.encloses(point.plus(move))
                    && (!clearly || host.edges.stream().allMatch(edge -> edge.distanceTo(point) > thickness))) {
                return true;
            }
        }
        return probe != null && host.encloses(probe.plus(move));
    }

    /** @param clearance m by which the ends of two crossing edges must stand off each other's edge */
    private boolean crosses(Vec2 move, Outline other, double clearance) {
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
        boolean inside = false;
        for (Edge edge : edges) {
            inside ^= Polygons.rayCrosses(point.x(), point.y(), edge.from.x(), edge.from.y(), edge.to.x(), edge.to.y());
        }
        return closed && inside;
    }
}
