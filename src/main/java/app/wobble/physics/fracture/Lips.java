package app.wobble.physics.fracture;

import app.wobble.geometry.ConvexHull;
import app.wobble.geometry.Placement;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.physics.state.Bonds;
import app.wobble.scene.frame.Topology;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Shares out the strip that would vanish between the hulls of a blob's pieces. Wherever the old hull ran from one
 * piece to another, each grows a particle out to the place of parting.
 */
final class Lips {
    /** A lip shorter than this share of the old edge would hardly show. */
    private static final double SHORTEST = 0.1;

    /** The share of the edge that each lip stops short, so that the pieces do not start within each other. */
    private static final double CLEARANCE = 0.02;

    private final Fabric fabric;
    private final Anatomy anatomy;
    private final IntFunction<Vec2> position;
    private final Map<Integer, Vec2> offsets = new HashMap<>();
    private final Map<Integer, List<Integer>> lipsByPiece = new HashMap<>();

    /** Where an edge parts, from 0 at one end to 1 at the other, given where the ends are now. */
    interface Divide {
        double share(Vec2 from, Vec2 to);
    }

    /** @param anatomy the pieces after the parting */
    Lips(Fabric fabric, Anatomy anatomy, IntFunction<Vec2> position) {
        this.fabric = fabric;
        this.anatomy = anatomy;
        this.position = position;
    }

    /** Adds the particles and their bonds, and returns each one's present offset from its parent in metres. */
    Map<Integer, Vec2> grow(List<Topology.Shell> before, Divide divide) {
        double[] shape = Polygons.flatten(
                IntStream.range(0, fabric.count()).mapToObj(fabric::rest).toList());
        for (Topology.Shell shell : before) {
            int[] hull = ConvexHull.of(shape, shell.members());
            for (int i = 0; i < hull.length; i++) {
                int a = hull[i];
                int b = hull[(i + 1) % hull.length];
                if (anatomy.pieceOf[a] != anatomy.pieceOf[b]) {
                    double share = divide.share(position.apply(a), position.apply(b));
                    share = share >= 0 && share <= 1 ? share : 0.5;
                    reach(a, b, share - CLEARANCE);
                    reach(b, a, 1 - share - CLEARANCE);
                }
            }
        }
        return offsets;
    }

    private void reach(int particle, int other, double share) {
        int[] piece = anatomy.pieces.get(anatomy.pieceOf[particle]);
        if (share < SHORTEST || piece.length < 2) {
            return;
        }
        List<Vec2> rest = Arrays.stream(piece).mapToObj(fabric::rest).toList();
        double turn = Placement.bestFit(
                        rest, Arrays.stream(piece).mapToObj(position).toList())
                .angle();
        Vec2 place = fabric.rest(particle).toward(fabric.rest(other), share);
        int lip = fabric.split(particle, place);
        offsets.put(lip, place.minus(fabric.rest(particle)).rotated(turn));

        Bonds bonds = fabric.sticks.count > fabric.springs.count ? fabric.sticks : fabric.springs;
        List<Integer> lips = lipsByPiece.computeIfAbsent(anatomy.pieceOf[particle], key -> new ArrayList<>());
        IntStream.concat(Arrays.stream(piece), lips.stream().mapToInt(Integer::intValue))
                .forEach(member -> bonds.add(member, lip, place.distanceTo(fabric.rest(member)), Bonds.LIP, 0.5f));
        lips.add(lip);
    }
}
