package app.wobble.physics.springs;

import app.wobble.geometry.IntList;
import app.wobble.physics.core.Crew;
import app.wobble.physics.core.Particles;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Pulls the springs of bodies that lie side by side in the world's particles. Grids, rings and small clusters are
 * regular enough that most of theirs fall into the runs of a {@link RunBlock}. The rest are pulled singly.
 */
public final class SpringRuns {
    /** The particles of several bodies that are best pulled together. */
    public static final int WIDTH = RunBlock.WIDTH;

    /** A run is faster than single springs once it holds this many, and this share of its places. */
    private static final int FEWEST = 48;

    private static final double LEAST_FILL = 0.45;

    private final Wiring[] wirings;
    private final RunBlock[] blocks;

    /** Triples of a wiring's index, a first spring and an end: those that are in no run. */
    private final int[] loose;

    /** The wirings, fitted to a step, are those of the particles from {@code first} up to {@code end}. */
    public SpringRuns(Wiring[] wirings, int first, int end) {
        this.wirings = wirings;
        RunBlock[] all = emptyBlocks(first, end);
        boolean[] used = new boolean[all.length];
        IntList left = new IntList();
        for (int index = 0; index < wirings.length; index++) {
            Wiring wiring = wirings[index];
            Bonds bonds = wiring.springs.bonds;
            int from = 0;
            for (int i = 0; i < bonds.count && wiring.suitsRuns(); i++) {
                int near = wiring.first + Math.min(bonds.a[i], bonds.b[i]);
                int far = wiring.first + Math.max(bonds.a[i], bonds.b[i]);
                if (all[(near - first) / WIDTH].add(near, far, wiring.springs, i)) {
                    used[(near - first) / WIDTH] = true;
                    addRange(left, index, from, i);
                    from = i + 1;
                }
            }
            addRange(left, index, from, bonds.count);
        }
        loose = left.toArray();
        blocks = IntStream.range(0, all.length)
                .filter(block -> used[block])
                .mapToObj(block -> all[block])
                .toArray(RunBlock[]::new);
    }

    /** Whether there are runs, and their lengths hold: they do not while some body is eased. */
    public boolean isReady() {
        for (Wiring wiring : wirings) {
            if (wiring.springLengths.shareAllowed() > 0) {
                return false;
            }
        }
        return blocks.length > 0;
    }

    /** Does what {@link Wiring#pull} does, for all the wirings. They must be ready. */
    public void pull(Particles particles, Crew crew) {
        RunScratch scratch = RunScratch.ofThisThread();
        for (RunBlock block : blocks) {
            block.pull(particles, scratch);
        }
        for (int k = 0; k < loose.length; k += 3) {
            Wiring wiring = wirings[loose[k]];
            if (wiring.suitsRuns()) {
                wiring.springs.pullSingly(
                        particles, wiring.first, wiring.springLengths.current(), loose[k + 1], loose[k + 2]);
            } else {
                wiring.pull(particles, crew);
            }
        }
    }

    private static void addRange(IntList ranges, int wiring, int from, int end) {
        if (from < end) {
            ranges.add(wiring);
            ranges.add(from, end);
        }
    }

    /** One for each {@link #WIDTH} particles, with a run for each stride that is common among them. */
    private RunBlock[] emptyBlocks(int first, int end) {
        int[][] tallies = new int[Math.max(1, (end - first + WIDTH - 1) / WIDTH)][RunBlock.LONGEST_STRIDE + 1];
        for (Wiring wiring : wirings) {
            Bonds bonds = wiring.springs.bonds;
            for (int i = 0; i < bonds.count && wiring.suitsRuns(); i++) {
                int stride = Math.abs(bonds.a[i] - bonds.b[i]);
                if (stride <= RunBlock.LONGEST_STRIDE) {
                    tallies[(wiring.first + Math.min(bonds.a[i], bonds.b[i]) - first) / WIDTH][stride]++;
                }
            }
        }
        RunBlock[] empty = new RunBlock[tallies.length];
        Arrays.setAll(empty, block -> {
            int width = Math.min(WIDTH, end - first - block * WIDTH);
            int[] strides = IntStream.rangeClosed(1, RunBlock.LONGEST_STRIDE)
                    .filter(stride -> tallies[block][stride] >= Math.max(FEWEST, LEAST_FILL * width))
                    .toArray();
            return new RunBlock(first + block * WIDTH, width, strides);
        });
        return empty;
    }
}
