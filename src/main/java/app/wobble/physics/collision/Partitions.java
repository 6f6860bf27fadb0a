package app.wobble.physics.collision;

import app.wobble.geometry.IntList;
import app.wobble.physics.state.Particles;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Splits an island's particles into groups that lie together, each small enough for a cache and for a thread of its
 * own. The split depends on the island alone, never on the machine. A body stays whole unless it is loose.
 */
public final class Partitions {
    /** The longer side of a box over its shorter. */
    private static final double NEARLY_SQUARE = 1.5;

    private final byte[] partitionOf;

    /** For each partition, pairs of a first particle and an end. No such run spans two bodies. */
    private final int[][] runs;

    /** The same, with neighbouring runs joined. */
    private final int[][] stretches;

    /** @param count a power of two */
    Partitions(Particles particles, Collider[] colliders, int count) {
        partitionOf = new byte[particles.count];
        if (count > 1) {
            int[] leader = new int[colliders[colliders.length - 1].range.end()];
            for (Collider collider : colliders) {
                for (int i = collider.range.first; i < collider.range.end(); i++) {
                    leader[i] = collider.loose ? i : collider.range.first;
                }
            }
            split(particles, leader, IntStream.range(0, leader.length).toArray(), 0, count);
            for (int i = 0; i < leader.length; i++) {
                partitionOf[i] = partitionOf[leader[i]];
            }
        }
        IntList[] found = Stream.generate(IntList::new).limit(count).toArray(IntList[]::new);
        for (Collider collider : colliders) {
            int last = collider.range.end();
            for (int first = collider.range.first, end = first + 1; first < last; end++) {
                if (end == last || partitionOf[end] != partitionOf[first]) {
                    found[partitionOf[first]].add(first, end);
                    first = end;
                }
            }
        }
        runs = Arrays.stream(found).map(IntList::toArray).toArray(int[][]::new);
        stretches = Arrays.stream(runs).map(Partitions::joined).toArray(int[][]::new);
    }

    public int count() {
        return runs.length;
    }

    public int of(int particle) {
        return partitionOf[particle];
    }

    public int[] runs(int partition) {
        return runs[partition];
    }

    public int[] stretches(int partition) {
        return stretches[partition];
    }

    private static int[] joined(int[] runs) {
        IntList joined = new IntList();
        for (int k = 0; k < runs.length; k += 2) {
            joined.addRun(runs[k], runs[k + 1]);
        }
        return joined.toArray();
    }

    /** Halves the members until each half is one partition. */
    private void split(Particles particles, int[] leader, int[] members, int firstPartition, int count) {
        if (count == 1) {
            Arrays.stream(members).forEach(i -> partitionOf[i] = (byte) firstPartition);
            return;
        }
        DoubleSummaryStatistics across =
                Arrays.stream(members).mapToDouble(i -> particles.x[i]).summaryStatistics();
        DoubleSummaryStatistics up =
                Arrays.stream(members).mapToDouble(i -> particles.y[i]).summaryStatistics();
        // Rows are preferred to columns. Scenes tend to list things by row, so threads then share fewer lines of cache.
        int[] sorted = across.getMax() - across.getMin() > NEARLY_SQUARE * (up.getMax() - up.getMin())
                ? sorted(members, leader, particles.x, across.getMin())
                : sorted(members, leader, particles.y, up.getMin());
        int half = sorted.length / 2;
        split(particles, leader, Arrays.copyOfRange(sorted, 0, half), firstPartition, count / 2);
        split(
                particles,
                leader,
                Arrays.copyOfRange(sorted, half, sorted.length),
                firstPartition + count / 2,
                count / 2);
    }

    private static int[] sorted(int[] members, int[] leader, double[] along, double least) {
        // The bits of a positive float sort as the float does.
        return Arrays.stream(members)
                .mapToLong(i -> (long) Float.floatToIntBits((float) Math.max(0, along[leader[i]] - least)) << 32 | i)
                .sorted()
                .mapToInt(key -> (int) key)
                .toArray();
    }
}
