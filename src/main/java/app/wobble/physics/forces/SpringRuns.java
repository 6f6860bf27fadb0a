package app.wobble.physics.forces;

import app.wobble.geometry.IntList;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Scheduler;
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
    private final int first;
    private final RunBlock[] blocks;

    /** By wiring: each spring's place in its block or -1, and whether the blocks have lengths that are out of date. */
    private final int[][] places;

    private final boolean[] stale;

    /** Triples of a wiring's index, a first spring and an end: those that are in no run. */
    private final int[] loose;

    /** The wirings, fitted to a step, are those of the particles from {@code first} up to {@code end}. */
    public SpringRuns(Wiring[] wirings, int first, int end) {
        this.wirings = wirings;
        this.first = first;
        blocks = emptyBlocks(end);
        places = new int[wirings.length][];
        stale = new boolean[wirings.length];
        Arrays.fill(stale, true);
        IntList left = new IntList();
        Arrays.setAll(places, index -> place(index, left));
        loose = left.toArray();
    }

    public boolean isEmpty() {
        return Arrays.stream(blocks).allMatch(RunBlock::isEmpty);
    }

    /** Does what {@link Wiring#pull} does, for all the wirings. */
    public void pull(Particles particles, Scheduler scheduler) {
        for (int index = 0; index < wirings.length; index++) {
            boolean changing = wirings[index].springLengths.isChanging();
            if (changing || stale[index]) {
                loadLengths(wirings[index], places[index]);
            }
            stale[index] = changing;
        }
        RunScratch scratch = RunScratch.ofThisThread();
        for (RunBlock block : blocks) {
            if (!block.isEmpty()) {
                block.pull(particles, scratch);
            }
        }
        for (int k = 0; k < loose.length; k += 3) {
            Wiring wiring = wirings[loose[k]];
            if (wiring.suitsRuns()) {
                wiring.springs.pullSingly(
                        particles, wiring.first, wiring.springLengths.current(), loose[k + 1], loose[k + 2]);
            } else {
                wiring.pull(particles, scheduler);
            }
        }
    }

    private void loadLengths(Wiring wiring, int[] placed) {
        double[] lengths = wiring.springLengths.current();
        for (int i = 0; i < placed.length; i++) {
            if (placed[i] >= 0) {
                blocks[blockOf(wiring, i)].setLength(placed[i], lengths[i]);
            }
        }
    }

    /** Returns the places of a wiring's springs, and notes those that get none. */
    private int[] place(int index, IntList left) {
        Wiring wiring = wirings[index];
        Bonds bonds = wiring.springs.bonds;
        int[] placed = new int[wiring.suitsRuns() ? bonds.count : 0];
        int from = 0;
        for (int i = 0; i < placed.length; i++) {
            int near = wiring.first + Math.min(bonds.a[i], bonds.b[i]);
            int far = wiring.first + Math.max(bonds.a[i], bonds.b[i]);
            placed[i] = blocks[blockOf(wiring, i)].add(near, far, wiring.springs, i);
            if (placed[i] >= 0) {
                addRange(left, index, from, i);
                from = i + 1;
            }
        }
        addRange(left, index, from, bonds.count);
        return placed;
    }

    private int blockOf(Wiring wiring, int spring) {
        Bonds bonds = wiring.springs.bonds;
        return (wiring.first + Math.min(bonds.a[spring], bonds.b[spring]) - first) / WIDTH;
    }

    private static void addRange(IntList ranges, int wiring, int from, int end) {
        if (from < end) {
            ranges.add(wiring);
            ranges.add(from, end);
        }
    }

    /** One for each {@link #WIDTH} particles, with a run for each stride that is common among them. */
    private RunBlock[] emptyBlocks(int end) {
        int[][] tallies = new int[Math.max(1, (end - first + WIDTH - 1) / WIDTH)][RunBlock.LONGEST_STRIDE + 1];
        for (Wiring wiring : wirings) {
            Bonds bonds = wiring.springs.bonds;
            for (int i = 0; i < bonds.count && wiring.suitsRuns(); i++) {
                int stride = Math.abs(bonds.a[i] - bonds.b[i]);
                if (stride <= RunBlock.LONGEST_STRIDE) {
                    tallies[blockOf(wiring, i)][stride]++;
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
