package app.wobble.physics.forces;

import app.wobble.physics.state.Bonds;
import app.wobble.physics.state.ParticleRange;
import java.util.ArrayList;
import java.util.List;

/** A copy of the springs of several bodies in one table. The bodies take turns, so that neighbours in it share no particle. */
final class MergedSprings {
    /** Springs in a table. */
    static final int ENOUGH = 512;

    private final ParticleRange anyBody;

    /** Their ends are indices into the island. */
    private final Bonds bonds;

    private final double[] stiffness;
    private final double[] dashpot;

    private MergedSprings(List<Springs> tables, int count) {
        anyBody = tables.get(0).range;
        bonds = new Bonds(count);
        stiffness = new double[count];
        dashpot = new double[count];
        for (int i = 0; bonds.count < count; i++) {
            for (Springs table : tables) {
                Bonds own = table.bonds;
                if (i < own.count) {
                    stiffness[bonds.count] = table.stiffness[i];
                    dashpot[bonds.count] = table.dashpot[i];
                    bonds.add(
                            table.range.first + own.a[i],
                            table.range.first + own.b[i],
                            own.length[i],
                            own.origin[i],
                            own.share[i]);
                }
            }
        }
    }

    static MergedSprings[] of(List<Springs> tables) {
        List<Springs> filled =
                tables.stream().filter(table -> table.bonds.count > 0).toList();
        List<MergedSprings> made = new ArrayList<>();
        for (int first = 0, end = 0; first < filled.size(); first = end) {
            int count = 0;
            while (end < filled.size() && count < ENOUGH) {
                count += filled.get(end++).bonds.count;
            }
            made.add(new MergedSprings(filled.subList(first, end), count));
        }
        return made.toArray(MergedSprings[]::new);
    }

    void pull() {
        SpringKernel.pull(anyBody.particles, 0, anyBody.scratch, bonds, 0, bonds.length, stiffness, dashpot);
    }
}
