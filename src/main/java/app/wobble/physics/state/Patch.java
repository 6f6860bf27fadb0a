package app.wobble.physics.state;

import app.wobble.geometry.ConvexHull;
import app.wobble.geometry.IntList;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Segments;
import app.wobble.geometry.Vec2;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One separate stretch of skin, as edges between particles. A closed one has its inside to the left of each edge. */
public final class Patch {
    public final int[] members;
    public final boolean closed;
    public final int[] from;
    public final int[] to;

    /** m² enclosed in the rest shape. */
    public final double restArea;

    /** Shared by the encounters that end one substep and the damping that begins the next. */
    public final RigidMotion motion;

    private final @Nullable ConvexHull hull;
    private int edgeCount;

    private Patch(Particles particles, int[] members, boolean closed, int[] edges, @Nullable ConvexHull hull) {
        this.members = members;
        this.closed = closed;
        this.hull = hull;
        motion = new RigidMotion(members);
        edgeCount = edges.length / 2;
        from = new int[hull == null ? edgeCount : members.length];
        to = new int[from.length];
        for (int edge = 0; edge < edgeCount; edge++) {
            from[edge] = edges[2 * edge];
            to[edge] = edges[2 * edge + 1];
        }
        follow(particles.restX, particles.restY);
        restArea = closed ? area(particles.restX, particles.restY) : 0;
        follow(particles.x, particles.y);
    }

    public static Patch hull(Particles particles, int[] members) {
        return new Patch(particles, members, true, new int[0], new ConvexHull(members));
    }

    public static Patch loops(Particles particles, int[] members, List<int[]> loops) {
        IntList edges = new IntList();
        for (int[] loop : loops) {
            for (int i = 0; i < loop.length; i++) {
                edges.add(loop[i], loop[(i + 1) % loop.length]);
            }
        }
        return new Patch(particles, members, true, edges.toArray(), null);
    }

    /** An open skin from pairs of particle indices. */
    public static Patch strands(Particles particles, int[] edges) {
        return new Patch(particles, Arrays.stream(edges).distinct().toArray(), false, edges, null);
    }

    public int edgeCount() {
        return edgeCount;
    }

    public boolean isHull() {
        return hull != null;
    }

    /** Brings a hull's edges up to date, and says whether they changed. */
    public boolean follow(double[] x, double[] y) {
        if (hull == null) {
            return false;
        }
        hull.update(x, y);
        boolean changed = hull.size() != edgeCount;
        edgeCount = hull.size();
        for (int edge = 0; edge < edgeCount; edge++) {
            changed |= from[edge] != hull.corner(edge);
            from[edge] = hull.corner(edge);
            to[edge] = hull.corner((edge + 1) % edgeCount);
        }
        return changed;
    }

    public double area(double[] x, double[] y) {
        double originX = x[members[0]];
        double originY = y[members[0]];
        double twice = 0;
        for (int edge = 0; edge < edgeCount; edge++) {
            twice += (x[from[edge]] - originX) * (y[to[edge]] - originY)
                    - (x[to[edge]] - originX) * (y[from[edge]] - originY);
        }
        return twice / 2;
    }

    public boolean encloses(Particles particles, double px, double py) {
        double[] x = particles.x;
        double[] y = particles.y;
        boolean inside = false;
        for (int edge = 0; closed && edge < edgeCount; edge++) {
            inside ^= Polygons.rayCrosses(px, py, x[from[edge]], y[from[edge]], x[to[edge]], y[to[edge]]);
        }
        return inside;
    }

    public double distanceSquared(Particles particles, int edge, int particle) {
        double[] x = particles.x;
        double[] y = particles.y;
        return Segments.distanceSquared(
                x[particle], y[particle], x[from[edge]], y[from[edge]], x[to[edge]], y[to[edge]]);
    }

    public int nearestEdge(Particles particles, int particle) {
        int nearest = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int edge = 0; edge < edgeCount; edge++) {
            double squared = distanceSquared(particles, edge, particle);
            if (squared < least) {
                least = squared;
                nearest = edge;
            }
        }
        return nearest;
    }

    /** The unit normal that points out of a closed skin. */
    public Vec2 outward(Particles particles, int edge) {
        return new Vec2(
                        particles.y[to[edge]] - particles.y[from[edge]],
                        particles.x[from[edge]] - particles.x[to[edge]])
                .unit();
    }
}
