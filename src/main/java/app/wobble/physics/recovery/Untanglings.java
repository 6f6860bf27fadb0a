package app.wobble.physics.recovery;

import app.wobble.physics.constraints.AreaConstraints;
import app.wobble.physics.fracture.Anatomy;
import app.wobble.physics.fracture.Fabric;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Triangles;
import app.wobble.scene.Body;
import app.wobble.scene.frame.Topology;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Decides which of a body's pieces have a shape to return to, and how a tangle shows in each. */
public final class Untanglings {
    private Untanglings() {}

    /** One for each such piece, given the constraints on each piece's cells. */
    public static Untangling[] of(
            Body design, Fabric fabric, Anatomy anatomy, ParticleRange range, Map<Integer, AreaConstraints> cells) {
        if (design.rigid() != null || (fabric.torn && !isBraced(design))) {
            return new Untangling[0];
        }
        Map<Integer, Topology.Shell> shells = new HashMap<>();
        for (Topology.Shell shell : anatomy.topology.shells()) {
            int piece = anatomy.pieceOf[shell.members()[0]];
            if (shell.members().length == anatomy.pieces.get(piece).length
                    && shell.members().length >= 3
                    && hasShape(design)) {
                shells.put(piece, shell);
            }
        }
        List<Untangling> untanglings = new ArrayList<>();
        for (int piece = 0; piece < anatomy.pieces.size(); piece++) {
            Topology.Shell shell = shells.get(piece);
            AreaConstraints areas = cells.get(piece);
            if (shell != null || areas != null) {
                boolean blob = shell != null && shell.isHull();
                untanglings.add(new Untangling(
                        anatomy.pieces.get(piece),
                        areas != null ? areas : new AreaConstraints(new Triangles(range, new int[0]), piece),
                        new Triangles(range, blob && !fabric.torn ? anatomy.probes() : new int[0]),
                        shell == null ? List.of() : shell.loops(),
                        blob));
            }
        }
        return untanglings.toArray(Untangling[]::new);
    }

    /** A string of beads may lie however it falls. */
    private static boolean hasShape(Body design) {
        return design.solid() != null
                || design.allPairs() != null
                || design.material().pressure() > 0
                || design.springs().size() > design.particles().size();
    }

    /** Whether it has enough bonds to be rigid. A cloth has not, and its rags have no shape to stand up in. */
    private static boolean isBraced(Body design) {
        return design.solid() != null
                || design.allPairs() != null
                || design.springs().size() >= 2 * design.particles().size() - 3;
    }
}
