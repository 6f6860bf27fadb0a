package app.wobble.geometry.spatial;

import app.wobble.geometry.IntList;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.PortableStreams;
import app.wobble.geometry.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How an obstacle's edges join each other and those of its still neighbours. With it a floor of tiles is as smooth as
 * one slab: an edge or a corner that a neighbour covers never collides.
 */
public final class Seams {
    public static final Seams UNKNOWN = new Seams(0, 0);

    /** Things join if they are closer than this share of an edge's length. */
    public static final double TOLERANCE = 1e-6;

    /** For each corner, the unit directions of all edges that leave it, as x, y pairs. */
    private final double[][] directions;

    private final boolean[] exposed;
    private final boolean[] covered;

    /** What a particle beyond the end of an edge touches of it. */
    public enum Beyond {
        CORNER,

        /** The edge's line, carried on: the surface bends toward the particle here, and the edge is next in its way. */
        PLANE,

        /** Another edge is nearer, and hides this one. */
        NOTHING
    }

    private Seams(int corners, int edges) {
        directions = new double[corners][];
        exposed = new boolean[corners];
        covered = new boolean[edges];
    }

    /** Finds those of an obstacle, among all that may touch it, itself included. */
    public static Seams of(EdgeChain obstacle, List<EdgeChain> around) {
        Seams seams = new Seams(obstacle.x.length, obstacle.edgeCount());
        for (int i = 0; i < obstacle.x.length; i++) {
            Vec2 corner = obstacle.corner(i);
            Vec2 edge = obstacle.corner(obstacle.next(i)).minus(corner);
            Vec2 before = obstacle.corner(i > 0 ? i - 1 : obstacle.x.length - 1);
            double tolerance = TOLERANCE * Math.min(edge.length(), before.distanceTo(corner));
            List<Vec2> leaving = edgesLeaving(corner, tolerance, around);
            seams.directions[i] = Polygons.flatten(leaving);
            Vec2 outward = outward(leaving);
            seams.exposed[i] = leaving.isEmpty()
                    || (outward != null && !isWithin(corner.plus(outward.times(4 * tolerance)), around));
            if (obstacle.closed) {
                Vec2 outside = corner.plus(new Vec2(edge.y(), -edge.x()).times(4 * TOLERANCE));
                List<EdgeChain> others =
                        around.stream().filter(other -> other != obstacle).toList();
                seams.covered[i] = others.stream()
                        .anyMatch(other -> DoubleStream.of(0.001, 0.25, 0.5, 0.75, 0.999)
                                .allMatch(share -> isWithin(outside.plus(edge.times(share)), List.of(other))));
            }
        }
        return seams;
    }

    /** Whether a corner sticks out, so that a skin can rest on it. */
    public boolean isExposed(int corner) {
        return exposed[corner];
    }

    /** Whether an edge lies against or within another obstacle. */
    public boolean isCovered(int edge) {
        return covered[edge];
    }

    /**
     * What a particle touches near a corner.
     *
     * @param ux the offset from the corner to the particle
     * @param ex the edge, as it leaves the corner
     */
    public Beyond beyond(int corner, double ux, double uy, double ex, double ey) {
        double[] leaving = directions[corner];
        boolean nearest = true;
        for (int k = 0; k < leaving.length; k += 2) {
            double dx = leaving[k];
            double dy = leaving[k + 1];
            if (ux * dx + uy * dy > 1e-9 * (Math.abs(ux) + Math.abs(uy))) {
                if ((dx * uy - dy * ux) * (dx * ey - dy * ex) > 0) {
                    return Beyond.PLANE;
                }
                nearest = false;
            }
        }
        return nearest && exposed[corner] ? Beyond.CORNER : Beyond.NOTHING;
    }

    private static List<Vec2> edgesLeaving(Vec2 corner, double tolerance, List<EdgeChain> around) {
        List<Vec2> leaving = new ArrayList<>();
        Bounds box = new Bounds();
        box.around(corner.x(), corner.y(), tolerance);
        for (EdgeChain other : around) {
            IntList near = new IntList();
            other.edges.find(box, near);
            for (int edge : near.toArray()) {
                if (other.distanceSquared(edge, corner.x(), corner.y()) <= tolerance * tolerance) {
                    Vec2 from = other.corner(edge);
                    Vec2 to = other.corner(other.next(edge));
                    if (to.distanceTo(corner) > 2 * tolerance) {
                        leaving.add(to.minus(from).unit());
                    }
                    if (from.distanceTo(corner) > 2 * tolerance) {
                        leaving.add(from.minus(to).unit());
                    }
                }
            }
        }
        return leaving;
    }

    /** The direction away from all the edges, if they fit within less than half a turn. */
    private static @Nullable Vec2 outward(List<Vec2> leaving) {
        for (Vec2 first : leaving) {
            if (leaving.stream()
                    .allMatch(other -> first.cross(other) > TOLERANCE
                            || (first.cross(other) > -TOLERANCE && first.dot(other) > 0))) {
                Vec2 last = leaving.get(
                        PortableStreams.best(IntStream.range(0, leaving.size()), k -> -first.dot(leaving.get(k)))
                                .orElseThrow());
                return first.plus(last).times(-1).unit();
            }
        }
        return null;
    }

    private static boolean isWithin(Vec2 point, List<EdgeChain> obstacles) {
        return obstacles.stream().anyMatch(other -> other.contains(point.x(), point.y(), new Bounds(), new IntList()));
    }
}
