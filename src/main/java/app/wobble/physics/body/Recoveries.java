package app.wobble.physics.body;

import app.wobble.physics.recovery.AreaConstraints;
import app.wobble.physics.recovery.Untangling;
import app.wobble.physics.state.Particles;
import app.wobble.scene.Body;
import app.wobble.scene.frame.Topology;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Decides which of a body's pieces have a shape to return to, and how a tangle shows in each. */
final class Recoveries {
    private Recoveries() {}

    static Untangling[] of(Body design, Fabric fabric, Anatomy anatomy, Particles particles, int first) {
        List<int[]> cells = anatomy.cellsByPiece();
        Map<Integer, Topology.Shell> shells = new HashMap<>();
        for (Topology.Shell shell : anatomy.topology.shells()) {
            int piece = anatomy.pieceOf[shell.members()[0]];
            if (shell.members().length == anatomy.pieces.get(piece).length
                    && shell.members().length >= 3
                    && hasShape(design)) {
                shells.put(piece, shell);
            }
        }
        List<Untangling> recoveries = new ArrayList<>();
        for (int piece = 0; piece < cells.size(); piece++) {
            Topology.Shell shell = shells.get(piece);
            if (shell != null || cells.get(piece).length > 0) {
                boolean blob = shell != null && shell.isHull();
                List<int[]> loops = shell == null ? List.of() : shell.loops();

                int[] probes = blob && !fabric.torn ? anatomy.probes() : new int[0];
                recoveries.add(new Untangling(
                        particles,
                        LiveBody.shifted(anatomy.pieces.get(piece), first),
                        new AreaConstraints(particles, LiveBody.shifted(cells.get(piece), first)),
                        new AreaConstraints(particles, LiveBody.shifted(probes, first)),
                        loops.stream()
                                .map(loop -> LiveBody.shifted(loop, first))
                                .toList(),
                        blob,
                        fabric.torn && !isBraced(design)));
            }
        }
        return recoveries.toArray(Untangling[]::new);
    }

    /** A string of beads may lie however it falls. */
    private static boolean hasShape(Body design) {
        return design.allPairs() != null
                || design.material().pressure() > 0
                || design.springs().size() > design.particles().size();
    }

    /** Whether it has enough bonds to be rigid. A cloth has not. */
    private static boolean isBraced(Body design) {
        return design.allPairs() != null
                || design.springs().size() >= 2 * design.particles().size() - 3;
    }
}
