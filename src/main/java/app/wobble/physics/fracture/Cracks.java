package app.wobble.physics.fracture;

import app.wobble.geometry.Corners;
import app.wobble.geometry.DisjointSets;
import app.wobble.geometry.IntList;
import app.wobble.geometry.MeshBoundary;
import app.wobble.geometry.PairKeys;
import app.wobble.geometry.PortableStreams;
import app.wobble.geometry.Segments;
import app.wobble.geometry.Vec2;
import app.wobble.physics.state.Bonds;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Opens cracks between the cells of a mesh. No cell is ever removed: particles are split instead, so all of the
 * material stays. One instance makes one round of cracks.
 */
final class Cracks {
    private final Fabric fabric;
    private final IntFunction<Vec2> position;
    private final int[] cells;

    private final Corners corners;
    private final IntList opened = new IntList();
    private final BitSet touched = new BitSet();

    /** @param position where each of the fabric's particles is now */
    Cracks(Fabric fabric, IntFunction<Vec2> position) {
        this.fabric = fabric;
        this.position = position;
        cells = fabric.cells.clone();
        corners = new Corners(cells);
    }

    boolean isMeshed(int particle) {
        return corners.at(particle).findAny().isPresent();
    }

    boolean isEdge(int a, int b) {
        return corners.leading(a, b) >= 0 || corners.leading(b, a) >= 0;
    }

    /** Parts the cells on the two sides of a knife's stroke. */
    void along(Vec2 from, Vec2 to) {
        for (int corner = 0; corner < cells.length; corner++) {
            if (isWhole(corner)
                    && Segments.meet(from, to, centroid(corner, position), centroid(corners.twin(corner), position))) {
                crack(corner);
            }
        }
    }

    /**
     * Cracks across an overstretched bond, at one of its ends, unless a crack has just opened there. The crack runs on
     * for as long as its tips are among the {@code strained} particles. Says whether anything cracked.
     */
    boolean across(int a, int b, BitSet strained) {
        if (touched.get(a) || touched.get(b)) {
            return false;
        }
        int before = opened.size();
        Vec2 pull = position.apply(b).minus(position.apply(a));
        if (!crackAround(a, pull) && !crackAround(b, pull.times(-1))) {
            // Every cell at both ends lies between them: free the nearest one.
            Stream.concat(corners(a).stream(), corners(b).stream())
                    .flatMap(corner -> Stream.of(corner, previous(corner)))
                    .filter(this::isWhole)
                    .findFirst()
                    .ifPresent(this::crack);
        }
        for (int i = before; i < opened.size(); i++) {
            for (int tip : new int[] {cells[opened.get(i)], cells[MeshBoundary.nextCorner(opened.get(i))]}) {
                if (strained.get(tip)) {
                    runOn(tip, pull);
                }
            }
        }
        return opened.size() > before;
    }

    /** Splits particles and bonds along the new cracks, and says whether there were any. */
    boolean open() {
        if (opened.size() == 0) {
            return false;
        }
        if (!fabric.isSolid()) {
            hem();
        }
        fabric.tables().forEach(bonds -> bonds.removeIf(i -> bridgesACrack(bonds.a[i], bonds.b[i])));
        splitParticles();
        fabric.tables().forEach(this::reattach);
        return true;
    }

    /** Carries a crack that ends at a particle on along the edge that lies most squarely across the pull. */
    private void runOn(int tip, Vec2 pull) {
        int[] edges = corners(tip).stream()
                .flatMapToInt(corner -> IntStream.of(corner, previous(corner)))
                .toArray();
        int[] open = Arrays.stream(edges).filter(corner -> !isWhole(corner)).toArray();
        // One cracked edge has two sides. With more, the crack has met another one or the outline.
        if (open.length != 2) {
            return;
        }
        Vec2 across = pull.rotated(Math.PI / 2).unit();
        Vec2 onward = across.times(-Math.signum(away(tip, open[0]).dot(across)));
        PortableStreams.best(
                        Arrays.stream(edges).filter(this::isWhole),
                        corner -> away(tip, corner).dot(onward))
                .ifPresent(this::crack);
    }

    /** The direction of a corner's edge, leaving from one of its ends. */
    private Vec2 away(int end, int corner) {
        int other = cells[corner] == end ? cells[MeshBoundary.nextCorner(corner)] : cells[corner];
        return position.apply(other).minus(position.apply(end)).unit();
    }

    private boolean crackAround(int particle, Vec2 pull) {
        Vec2 center = position.apply(particle);
        IntPredicate isPulled =
                corner -> centroid(corner, position).minus(center).dot(pull) > 0;
        int before = opened.size();
        for (int corner : corners(particle)) {
            if (isWhole(corner) && isPulled.test(corner) != isPulled.test(corners.twin(corner))) {
                crack(corner);
            }
        }
        return opened.size() > before;
    }

    private void crack(int corner) {
        fabric.cracked.set(corner);
        fabric.cracked.set(corners.twin(corner));
        opened.add(corner);
        touched.set(cells[corner]);
        touched.set(cells[MeshBoundary.nextCorner(corner)]);
    }

    /**
     * Gives a spring to each cracked edge that has none, as it is about to be the outline. It starts unstrained: at
     * its designed length, the diagonal of a sheared cloth would snap shut and tear its neighbours.
     */
    private void hem() {
        Set<Long> bonded = new HashSet<>();
        for (Bonds bonds : fabric.tables()) {
            IntStream.range(0, bonds.count)
                    .filter(i -> touched.get(bonds.a[i]))
                    .forEach(i -> bonded.add(PairKeys.unordered(bonds.a[i], bonds.b[i])));
        }
        for (int corner : opened.toArray()) {
            int a = cells[corner];
            int b = cells[MeshBoundary.nextCorner(corner)];
            if (bonded.add(edgeKey(corner))) {
                fabric.springs.add(a, b, position.apply(a).distanceTo(position.apply(b)), Bonds.HEM, 1);
            }
        }
    }

    private boolean bridgesACrack(int a, int b) {
        if (isEdge(a, b)) {
            return false;
        }
        for (int i = 0; i < opened.size(); i++) {
            int from = cells[opened.get(i)];
            int to = cells[MeshBoundary.nextCorner(opened.get(i))];
            if (Segments.cross(fabric.rest(a), fabric.rest(b), fabric.rest(from), fabric.rest(to))) {
                return true;
            }
        }
        return false;
    }

    /** Gives each fan of cells that cracks have parted around a particle a particle of its own. */
    private void splitParticles() {
        DisjointSets fans = new DisjointSets(cells.length);
        PortableStreams.members(touched).flatMap(corners::at).forEach(corner -> {
            for (int edge : new int[] {corner, previous(corner)}) {
                if (isWhole(edge)) {
                    int twin = corners.twin(edge);
                    fans.join(corner, cells[twin] == cells[corner] ? twin : MeshBoundary.nextCorner(twin));
                }
            }
        });
        PortableStreams.members(touched).forEach(particle -> {
            List<List<Integer>> parted = List.copyOf(corners(particle).stream()
                    .collect(Collectors.groupingBy(fans::find, TreeMap::new, Collectors.toList()))
                    .values());
            int cellsLeft = corners(particle).size();
            for (List<Integer> fan : parted.subList(1, parted.size())) {
                int copy = fabric.split(particle, (double) fan.size() / cellsLeft);
                cellsLeft -= fan.size();
                fan.forEach(corner -> fabric.cells[corner] = copy);
            }
        });
    }

    private void reattach(Bonds bonds) {
        for (int i = 0, count = bonds.count; i < count; i++) {
            int a = bonds.a[i];
            int b = bonds.b[i];
            if (!touched.get(a) && !touched.get(b)) {
                continue;
            }
            int[] along = corners.along(a, b);
            if (along.length == 0) {
                bonds.a[i] = copyFacing(a, b);
                bonds.b[i] = copyFacing(b, a);
                continue;
            }
            bonds.a[i] = copyIn(along[0], a);
            bonds.b[i] = copyIn(along[0], b);
            int beyond = along[along.length - 1];
            if (copyIn(beyond, a) != bonds.a[i] || copyIn(beyond, b) != bonds.b[i]) {
                bonds.share[i] /= 2;
                bonds.add(copyIn(beyond, a), copyIn(beyond, b), bonds.length[i], bonds.origin[i], bonds.share[i]);
            }
        }
    }

    /** What a particle at one end of a corner's edge has become in that corner's cell. */
    private int copyIn(int corner, int particle) {
        return fabric.cells[cells[corner] == particle ? corner : MeshBoundary.nextCorner(corner)];
    }

    /** What a particle has become in the cell that lies most nearly toward another. */
    private int copyFacing(int particle, int other) {
        Vec2 center = fabric.rest(particle);
        Vec2 toward = fabric.rest(other).minus(center);
        OptionalInt facing = PortableStreams.best(
                corners(particle).stream().mapToInt(Integer::intValue),
                corner -> centroid(corner, fabric::rest).minus(center).unit().dot(toward));
        return facing.isPresent() ? fabric.cells[facing.getAsInt()] : particle;
    }

    private List<Integer> corners(int particle) {
        return corners.at(particle).boxed().toList();
    }

    private boolean isWhole(int corner) {
        return corners.twin(corner) >= 0 && !fabric.cracked.get(corner);
    }

    private long edgeKey(int corner) {
        return PairKeys.unordered(cells[corner], cells[MeshBoundary.nextCorner(corner)]);
    }

    private Vec2 centroid(int corner, IntFunction<Vec2> place) {
        int start = corner - corner % 3;
        return place.apply(cells[start])
                .plus(place.apply(cells[start + 1]))
                .plus(place.apply(cells[start + 2]))
                .times(1.0 / 3);
    }

    private static int previous(int corner) {
        return MeshBoundary.nextCorner(MeshBoundary.nextCorner(corner));
    }
}
