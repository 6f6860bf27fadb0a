package app.wobble.physics.state;

import app.wobble.geometry.ConvexHull;
import app.wobble.geometry.IntList;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.PortableStreams;
import app.wobble.geometry.Segments;
import app.wobble.geometry.spatial.Bounds;
import app.wobble.scene.frame.Topology;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One separate stretch of a body's skin, as edges between particles. A closed one has its inside to the left of each
 * edge. Its methods give and take indices into the island's particles.
 */
public final class Patch {
    public final ParticleRange range;
    public final boolean closed;

    /** m² enclosed in the rest shape. */
    public final double restArea;

    /** kg. */
    public final double mass;

    public final RigidMotion motion;

    /** These count from the body's first particle. */
    private final int[] members;

    private final int[] from;
    private final int[] to;
    private final @Nullable ConvexHull hull;
    private int edgeCount;

    private Patch(ParticleRange range, int[] members, boolean closed, int[] edges, @Nullable ConvexHull hull) {
        this.range = range;
        this.members = members;
        this.closed = closed;
        this.hull = hull;
        motion = new RigidMotion(range, members, RigidMotion.FREE);
        mass = PortableStreams.sum(Arrays.stream(members).mapToDouble(i -> range.particles.mass[range.first + i]));
        edgeCount = edges.length / 2;
        from = new int[hull == null ? edgeCount : members.length];
        to = new int[from.length];
        for (int edge = 0; edge < edgeCount; edge++) {
            from[edge] = edges[2 * edge];
            to[edge] = edges[2 * edge + 1];
        }
        follow(range.particles.restX, range.particles.restY);
        restArea = closed ? area(range.particles.restX, range.particles.restY) : 0;
        follow();
    }

    /** The patches of a body's skin. */
    public static Patch[] of(Topology topology, ParticleRange range) {
        int[] strands = topology.strands();
        if (strands.length > 0) {
            return new Patch[] {
                new Patch(range, Arrays.stream(strands).distinct().toArray(), false, strands, null)
            };
        }
        return topology.shells().stream().map(shell -> of(shell, range)).toArray(Patch[]::new);
    }

    private static Patch of(Topology.Shell shell, ParticleRange range) {
        IntList edges = new IntList();
        for (int[] loop : shell.loops()) {
            for (int i = 0; i < loop.length; i++) {
                edges.add(loop[i], loop[(i + 1) % loop.length]);
            }
        }
        return new Patch(
                range, shell.members(), true, edges.toArray(), shell.isHull() ? new ConvexHull(shell.members()) : null);
    }

    public int memberCount() {
        return members.length;
    }

    public int member(int k) {
        return range.first + members[k];
    }

    public int edgeCount() {
        return edgeCount;
    }

    public int from(int edge) {
        return range.first + from[edge];
    }

    public int to(int edge) {
        return range.first + to[edge];
    }

    public boolean isHull() {
        return hull != null;
    }

    /** Whether no pin holds it. */
    public boolean isFree() {
        return Arrays.stream(members).allMatch(range::isFree);
    }

    /** Brings a hull's edges up to date, and says whether they changed. */
    public boolean follow() {
        // A rigid body keeps its hull.
        return range.carrier == null && follow(range.particles.x, range.particles.y);
    }

    private boolean follow(double[] x, double[] y) {
        if (hull == null) {
            return false;
        }
        hull.update(x, y, range.first);
        if (hasEdgesOf(hull)) {
            return false;
        }
        edgeCount = hull.size();
        for (int edge = 0; edge < edgeCount; edge++) {
            from[edge] = hull.corner(edge);
            to[edge] = hull.corner(edge + 1 < edgeCount ? edge + 1 : 0);
        }
        return true;
    }

    /** Whichever corner each begins with. */
    private boolean hasEdgesOf(ConvexHull found) {
        if (found.size() != edgeCount) {
            return false;
        }
        int edge = 0;
        while (edge < edgeCount && from[edge] != found.corner(0)) {
            edge++;
        }
        int same = 0;
        while (same < edgeCount
                && from[edge + same < edgeCount ? edge + same : edge + same - edgeCount] == found.corner(same)) {
            same++;
        }
        return same == edgeCount;
    }

    /** m² within it, were the particles at these places. */
    public double area(double[] x, double[] y) {
        double originX = x[member(0)];
        double originY = y[member(0)];
        double twice = 0;
        for (int edge = 0; edge < edgeCount; edge++) {
            int a = from(edge);
            int b = to(edge);
            twice += (x[a] - originX) * (y[b] - originY) - (x[b] - originX) * (y[a] - originY);
        }
        return twice / 2;
    }

    /** Sets a box around its particles, each with a reach if those are given. */
    public void enclose(Bounds box, double @Nullable [] reach) {
        box.clear();
        for (int k = 0; k < members.length; k++) {
            int i = member(k);
            box.include(range.particles.x[i], range.particles.y[i], reach == null ? 0 : reach[i]);
        }
    }

    public boolean encloses(double px, double py) {
        double[] x = range.particles.x;
        double[] y = range.particles.y;
        boolean inside = false;
        for (int edge = 0; closed && edge < edgeCount; edge++) {
            inside ^= Polygons.rayCrosses(px, py, x[from(edge)], y[from(edge)], x[to(edge)], y[to(edge)]);
        }
        return inside;
    }

    public double distanceSquared(int edge, double px, double py) {
        double[] x = range.particles.x;
        double[] y = range.particles.y;
        return Segments.distanceSquared(px, py, x[from(edge)], y[from(edge)], x[to(edge)], y[to(edge)]);
    }

    public int nearestEdge(double px, double py) {
        int nearest = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int edge = 0; edge < edgeCount; edge++) {
            double squared = distanceSquared(edge, px, py);
            if (squared < least) {
                least = squared;
                nearest = edge;
            }
        }
        return nearest;
    }

    public void transfer(Snapshot snapshot) {
        if (hull != null) {
            edgeCount = snapshot.value(edgeCount);
            snapshot.array(from);
            snapshot.array(to);
        }
    }
}
