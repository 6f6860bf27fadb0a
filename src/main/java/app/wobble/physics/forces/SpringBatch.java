package app.wobble.physics.forces;

import app.wobble.physics.state.Substep;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Takes over the springs of one partition's small bodies, as many short tables are slower than a few long ones. Those
 * of clusters go into {@link PairBlock}s, and the others into {@link MergedSprings}.
 */
public final class SpringBatch {
    /** Particles in a block: fewer are no faster than plain springs, and many more would not fit in the nearest cache. */
    private static final int FEWEST_PARTICLES = 40;

    private static final int ENOUGH_PARTICLES = 256;

    private final Springs[] tables;
    private PairBlock[] blocks = {};
    private MergedSprings[] merged = {};
    private boolean gathered;

    public SpringBatch(Springs[] tables) {
        this.tables = tables;
    }

    /** Before any table is applied in a frame. */
    public void review() {
        boolean stale = !gathered;
        for (Springs springs : tables) {
            stale |= springs.refitted || springs.merged != canMerge(springs);
        }
        if (stale) {
            blocks = gatherClusters();
            for (Springs springs : tables) {
                springs.block = null;
                springs.refitted = false;
            }
            Arrays.stream(blocks).forEach(PairBlock::claim);
            Arrays.stream(tables).forEach(springs -> springs.merged = canMerge(springs));
            merged = MergedSprings.of(
                    Arrays.stream(tables).filter(springs -> springs.merged).toList());
            gathered = true;
        }
    }

    /** Adds their forces, once each table has been applied. */
    public void apply(Substep step) {
        for (PairBlock block : blocks) {
            block.pull(step.scheduler);
        }
        for (MergedSprings springs : merged) {
            springs.pull();
        }
    }

    /** Clusters of about one size go together, so that their rows are about as many. */
    private PairBlock[] gatherClusters() {
        List<Springs> clusters = Arrays.stream(tables)
                .filter(Springs::fitsInBlock)
                .sorted(Comparator.comparingInt(springs -> -springs.pairedParticles))
                .toList();
        List<PairBlock> made = new ArrayList<>();
        for (int first = 0, end = 0; first < clusters.size(); first = end) {
            int width = 0;
            while (end < clusters.size() && width < ENOUGH_PARTICLES) {
                width += clusters.get(end++).pairedParticles;
            }
            if (width >= FEWEST_PARTICLES) {
                made.add(PairBlock.of(clusters.subList(first, end).toArray(Springs[]::new)));
            }
        }
        return made.toArray(PairBlock[]::new);
    }

    private boolean canMerge(Springs springs) {
        return tables.length > 1
                && springs.block == null
                && springs.bonds.count < MergedSprings.ENOUGH
                && springs.isSteady();
    }
}
