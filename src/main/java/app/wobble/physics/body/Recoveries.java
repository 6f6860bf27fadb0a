package app.wobble.physics.body;

import app.wobble.geometry.Vec2;
import app.wobble.physics.core.Particles;
import app.wobble.scene.AllPairs;
import app.wobble.scene.Body;
import app.wobble.scene.frame.Topology;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Decides which of a body's pieces have a shape to return to, and how a tangle shows in each. */
final class Recoveries {
    private Recoveries() {}

    static Recovery[] of(Body design, Fabric fabric, Anatomy anatomy, Particles particles, int first) {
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
        List<Recovery> recoveries = new ArrayList<>();
        for (int piece = 0; piece < cells.size(); piece++) {
            Topology.Shell shell = shells.get(piece);
            if (shell != null || cells.get(piece).length > 0) {
                boolean blob = shell != null && shell.isHull();
                List<int[]> loops = shell == null ? List.of() : shell.loops();
                AllPairs rule = design.allPairs();
                int[] probes =
                        blob && rule != null && rule.within() != null && !fabric.torn ? probes(fabric) : new int[0];
                recoveries.add(new Recovery(
                        particles,
                        LiveBody.shifted(anatomy.pieces.get(piece), first),
                        new Guards(particles, LiveBody.shifted(cells.get(piece), first)),
                        new Guards(particles, LiveBody.shifted(probes, first)),
                        loops.stream()
                                .map(loop -> LiveBody.shifted(loop, first))
                                .toList(),
                        blob));
            }
        }
        return recoveries.toArray(Recovery[]::new);
    }

    /** A string of beads may lie however it falls. */
    private static boolean hasShape(Body design) {
        return design.allPairs() != null
                || design.material().pressure() > 0
                || design.springs().size() > design.particles().size();
    }

    /** For each particle, the largest triangle between its first bond and another. */
    private static int[] probes(Fabric fabric) {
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
