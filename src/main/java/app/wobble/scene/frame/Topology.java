package app.wobble.scene.frame;

import app.wobble.Internal;
import app.wobble.geometry.Box;
import app.wobble.geometry.MeshBoundary;
import app.wobble.geometry.PairKeys;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How a running body's particles are joined. It changes only when the body is edited, torn or cut. */
@Internal
public final class Topology {
    private final int[] origins;
    private final int[] springs;
    private final int[] sticks;
    private final int[] strands;
    private final int[] cells;
    private final List<Shell> shells;
    private volatile int @Nullable [] cellEdges;

    public Topology(int[] origins, int[] springs, int[] sticks, int[] strands, int[] cells, List<Shell> shells) {
        this.cells = cells;
        this.origins = origins;
        this.springs = springs;
        this.sticks = sticks;
        this.strands = strands;
        this.shells = List.copyOf(shells);
    }

    /** For each particle, the index of the designed particle that it is or was torn from. */
    public int[] origins() {
        return origins;
    }

    /** The particle of a body's design that this one is, or was torn from. */
    public Particle design(Body body, int particle) {
        return body.particles().get(origins[particle]);
    }

    /** Metres. */
    public double radius(Body body, int particle) {
        return design(body, particle).radius();
    }

    /** Each particle's u and v: its own, or else its place in the box around the rest shape, from the top left. */
    public double[] textureCoordinates(Body body) {
        Box rest = Box.around(body.restShape());
        double[] uvs = new double[2 * origins.length];
        for (int i = 0; i < origins.length; i++) {
            Particle design = design(body, i);
            Vec2 own = design.uv();
            uvs[2 * i] = own != null ? own.x() : share(design.position().x() - rest.left(), rest.width());
            uvs[2 * i + 1] =
                    own != null ? own.y() : share(rest.top() - design.position().y(), rest.height());
        }
        return uvs;
    }

    private static double share(double part, double whole) {
        return whole > 0 ? part / whole : 0.5;
    }

    /** Pairs of particle indices. */
    public int[] springs() {
        return springs;
    }

    /** Pairs of particle indices. */
    public int[] sticks() {
        return sticks;
    }

    /** The open skin, as pairs of particle indices. */
    public int[] strands() {
        return strands;
    }

    /** Triples of particle indices, counter-clockwise at rest, in the order of the body's cells. */
    public int[] cells() {
        return cells;
    }

    /** Each edge of the cells once, as pairs of particle indices. */
    public int[] cellEdges() {
        int[] known = cellEdges;
        if (known == null) {
            Set<Long> seen = new HashSet<>();
            known = IntStream.range(0, cells.length)
                    .filter(corner ->
                            seen.add(PairKeys.unordered(cells[corner], cells[MeshBoundary.nextCorner(corner)])))
                    .flatMap(corner -> IntStream.of(cells[corner], cells[MeshBoundary.nextCorner(corner)]))
                    .toArray();
            cellEdges = known;
        }
        return known;
    }

    /** The separate pieces of the closed skin. */
    public List<Shell> shells() {
        return shells;
    }

    /** One filled piece: its particles, and the loops around them unless their hull is the skin. */
    public static final class Shell {
        private final int[] members;
        private final List<int[]> loops;

        public Shell(int[] members, List<int[]> loops) {
            this.members = members;
            this.loops = List.copyOf(loops);
        }

        public int[] members() {
            return members;
        }

        public List<int[]> loops() {
            return loops;
        }

        public int loopCount() {
            return Math.max(1, loops.size());
        }

        public boolean isHull() {
            return loops.isEmpty();
        }
    }
}
