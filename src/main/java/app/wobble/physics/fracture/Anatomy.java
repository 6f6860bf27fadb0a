package app.wobble.physics.fracture;

import app.wobble.geometry.DisjointSets;
import app.wobble.geometry.IntList;
import app.wobble.geometry.MeshBoundary;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.PortableStreams;
import app.wobble.geometry.Vec2;
import app.wobble.physics.state.Bonds;
import app.wobble.physics.state.ParticleRange;
import app.wobble.scene.Body;
import app.wobble.scene.Skin;
import app.wobble.scene.frame.Topology;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What follows from a fabric's bonds and cells: its separate pieces, and the skin of each. */
public final class Anatomy {
    /** Each piece's particles. */
    public final List<int[]> pieces;

    /** The piece that each particle is in. */
    public final int[] pieceOf;

    public final Topology topology;

    /** Whether the skin would hold a gas. A ring with a gap does not. */
    public final boolean sealed;

    private final Fabric fabric;
    private int @Nullable [] probes;

    public Anatomy(Fabric fabric, Body design) {
        this.fabric = fabric;
        DisjointSets sets = new DisjointSets(fabric.count());
        for (Bonds bonds : fabric.tables()) {
            for (int i = 0; i < bonds.count; i++) {
                sets.join(bonds.a[i], bonds.b[i]);
            }
        }
        for (int corner = 0; corner < fabric.cells.length; corner++) {
            sets.join(fabric.cells[corner], fabric.cells[MeshBoundary.nextCorner(corner)]);
        }
        for (int i = 1; design.rigid() != null && i < fabric.count(); i++) {
            sets.join(0, i);
        }
        pieces = sets.groups();
        pieceOf = new int[fabric.count()];
        for (int piece = 0; piece < pieces.size(); piece++) {
            for (int particle : pieces.get(piece)) {
                pieceOf[particle] = piece;
            }
        }
        boolean open = design.skin() == Skin.SPRINGS || (fabric.torn && isHoop(design));
        sealed = !fabric.torn || design.skin() == Skin.CELLS;
        topology = new Topology(
                fabric.origins(),
                fabric.springs.ends(),
                fabric.sticks.ends(),
                open ? strands() : new int[0],
                fabric.cells.clone(),
                open ? List.of() : shells(design.skin()));
    }

    /** Whether it is a ring with nothing inside, which is only a string once it breaks. */
    static boolean isHoop(Body design) {
        return design.skin() == Skin.RING
                && design.allPairs() == null
                && design.cells().isEmpty()
                && design.springs().size() <= design.particles().size();
    }

    /** The particles that count as the body: all of them, or after a tear the heaviest piece. */
    public int[] mainPiece(ParticleRange range) {
        if (!fabric.torn) {
            return IntStream.range(0, range.count).toArray();
        }
        return pieces.get(PortableStreams.best(
                        IntStream.range(0, pieces.size()),
                        piece -> PortableStreams.sum(Arrays.stream(pieces.get(piece))
                                .mapToDouble(i -> range.particles.mass[range.first + i])))
                .orElseThrow());
    }

    /** The corners of the cells of each piece that has any, in the order of the pieces. */
    public Map<Integer, int[]> cellsByPiece() {
        IntList[] lists = Stream.generate(IntList::new)
                .limit(fabric.cells.length == 0 ? 0 : pieces.size())
                .toArray(IntList[]::new);
        for (int particle : fabric.cells) {
            lists[pieceOf[particle]].add(particle);
        }
        Map<Integer, int[]> byPiece = new TreeMap<>();
        for (int piece = 0; piece < lists.length; piece++) {
            if (lists[piece].size() > 0) {
                byPiece.put(piece, lists[piece].toArray());
            }
        }
        return byPiece;
    }

    private int[] strands() {
        IntList ends = new IntList();
        for (Bonds bonds : fabric.tables()) {
            for (int i = 0; i < bonds.count; i++) {
                if (bonds.origin[i] >= 0) {
                    ends.add(bonds.a[i], bonds.b[i]);
                }
            }
        }
        return ends.toArray();
    }

    private List<Topology.Shell> shells(Skin skin) {
        List<int[]> parts = fabric.torn || fabric.count() == 0
                ? pieces
                : List.of(IntStream.range(0, fabric.count()).toArray());
        return switch (skin) {
            case NONE, SPRINGS -> List.of();
            case HULL ->
                parts.stream().map(part -> new Topology.Shell(part, List.of())).toList();
            case RING -> parts.stream().map(this::ring).toList();
            case CELLS ->
                cellsByPiece().values().stream()
                        .map(cells -> new Topology.Shell(pieces.get(pieceOf[cells[0]]), MeshBoundary.loops(cells)))
                        .toList();
        };
    }

    private Topology.Shell ring(int[] members) {
        if (members.length < 3) {
            return new Topology.Shell(members, List.of());
        }
        boolean clockwise = Polygons.signedArea(Polygons.flatten(
                        Arrays.stream(members).mapToObj(fabric::rest).toList()))
                < 0;
        int[] loop = IntStream.range(0, members.length)
                .map(i -> members[clockwise ? members.length - 1 - i : i])
                .toArray();
        return new Topology.Shell(members, List.of(loop));
    }

    /** Triangles whose flipping shows a fold in a body that has no cells. */
    public int[] probes() {
        if (probes == null) {
            probes = findProbes();
        }
        return probes;
    }

    /** For each particle, the largest triangle between its first bond and another. */
    private int[] findProbes() {
        int[] second = new int[fabric.count()];
        int[] third = new int[fabric.count()];
        double[] area = new double[fabric.count()];
        Arrays.fill(second, -1);
        for (Bonds bonds : fabric.tables()) {
            int[] ends = bonds.ends();
            for (int i = 0; i < ends.length; i++) {
                int particle = ends[i];
                int other = ends[i ^ 1];
                second[particle] = second[particle] < 0 ? other : second[particle];
                Vec2 corner = fabric.rest(particle);
                double signed = fabric.rest(second[particle])
                        .minus(corner)
                        .cross(fabric.rest(other).minus(corner));
                if (Math.abs(signed) > Math.abs(area[particle])) {
                    area[particle] = signed;
                    third[particle] = other;
                }
            }
        }
        return IntStream.range(0, area.length)
                .filter(i -> area[i] != 0)
                .flatMap(i -> area[i] > 0 ? IntStream.of(i, second[i], third[i]) : IntStream.of(i, third[i], second[i]))
                .toArray();
    }
}
