package app.wobble.physics.forces;

import app.wobble.physics.state.Substep;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Gathers the all-pairs springs of one partition's bodies into {@link PairBlock}s, and adds their forces. */
public final class PairBlocks {
    /** Particles in a block: fewer are no faster than plain springs, and many more would not fit in the nearest cache. */
    private static final int FEWEST = 40;

    private static final int ENOUGH = 256;

    private final Springs[] tables;
    private PairBlock[] blocks = {};
private boolean gathered;


    public PairBlocks(Springs[] tables) {
        this.tables = tables;
    }

    /** Once each table has been applied. */
    public void apply(Substep step) {
        
        for (PairBlock block : blocks) {
            block.pull(step.scheduler);
        }
    }

    /** Before any table is applied in a frame. */
    public void review() {
        boolean stale = !gathered;
        for (Springs springs : tables) {
            stale |= springs.refitted;
        }
        if (stale) {
            gather();
        }
    }

    /** Clusters of about one size go together, so that their rows are about as many. */
    private void gather() {
        List<Springs> clusters = Arrays.stream(tables)
                .filter(Springs::fitsInBlock)
                .sorted(Comparator.comparingInt(springs -> -springs.pairedParticles))
                .toList();
        List<PairBlock> made = new ArrayList<>();
        for (int first = 0, end = 0; first < clusters.size(); first = end) {
            int width = 0;
            while (end < clusters.size() && width < ENOUGH) {
                width += clusters.get(end++).pairedParticles;
            }
            if (width >= FEWEST) {
                made.add(PairBlock.of(clusters.subList(first, end).toArray(Springs[]::new)));
            }
        }
        for (Springs springs : tables) {
            springs.block = null;

            springs.refitted = false;
        }
        made.forEach(PairBlock::claim);
        blocks = made.toArray(PairBlock[]::new);
        gathered = true;
    }
}
