package app.wobble.physics.collision;

import app.wobble.geometry.IntList;
import app.wobble.physics.state.Collider;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Scheduler;
import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Splits the particles into groups that lie together, each small enough for a cache and for a thread of its own. The
 * split depends on the world alone, never on the machine.
 */
public final class Partitions {
    private static final int FEWEST_PARTICLES = 1200;

    /** The longer side of a box over its shorter. */
    private static final double NEARLY_SQUARE = 1.5;

    private final byte[] zoneOf;

    /** For each zone, pairs of a first particle and an end. No such run spans two colliders. */
    private final int[][] runs;

    /** A body with a skin stays whole. */
    Partitions(Particles particles, Collider[] colliders, int[] owner) {
        int count = Scheduler.partsFor(particles.count, FEWEST_PARTICLES);
        zoneOf = new byte[particles.count];
        if (count > 1) {
            IntUnaryOperator leader = i -> colliders[owner[i]].patches.isEmpty() ? i : colliders[owner[i]].first;
            split(particles, leader, IntStream.range(0, particles.count).toArray(), 0, count);
            for (int i = 0; i < zoneOf.length; i++) {
                zoneOf[i] = zoneOf[leader.applyAsInt(i)];
            }
        }
        IntList[] found = Stream.generate(IntList::new).limit(count).toArray(IntList[]::new);
        for (int first = 0, end = 1; first < particles.count; end++) {
            if (end == particles.count || zoneOf[end] != zoneOf[first] || owner[end] != owner[first]) {
                found[zoneOf[first]].add(first, end);
                first = end;
            }
        }
        runs = Arrays.stream(found).map(IntList::toArray).toArray(int[][]::new);
    }

    public int count() {
        return runs.length;
    }

    public int of(int particle) {
        return zoneOf[particle];
    }

    public int[] runs(int zone) {
        return runs[zone];
    }

    /** Halves the members until each half is one zone. */
    private void split(Particles particles, IntUnaryOperator leader, int[] members, int firstZone, int count) {
        if (count == 1) {
            Arrays.stream(members).forEach(i -> zoneOf[i] = (byte) firstZone);
            return;
        }
        int[] sorted = sortedForSplit(particles, leader, members);
        int half = sorted.length / 2;
        split(particles, leader, Arrays.copyOfRange(sorted, 0, half), firstZone, count / 2);
        split(particles, leader, Arrays.copyOfRange(sorted, half, sorted.length), firstZone + count / 2, count / 2);
    }

    /**
     * Along the longer side of their box, for a short seam. If it is nearly square, along whichever side leaves longer
     * runs of indices, so that the halves share fewer lines of cache.
     */
    private static int[] sortedForSplit(Particles particles, IntUnaryOperator leader, int[] members) {
        DoubleSummaryStatistics across =
                Arrays.stream(members).mapToDouble(i -> particles.x[i]).summaryStatistics();
        DoubleSummaryStatistics up =
                Arrays.stream(members).mapToDouble(i -> particles.y[i]).summaryStatistics();
        double shape = (across.getMax() - across.getMin()) / (up.getMax() - up.getMin());
        int[] byX = shape < 1 / NEARLY_SQUARE ? null : sorted(members, leader, particles.x, across.getMin());
        if (byX != null && shape > NEARLY_SQUARE) {
            return byX;
        }
        int[] byY = sorted(members, leader, particles.y, up.getMin());
        return byX != null && runsInFirstHalf(byX) < runsInFirstHalf(byY) ? byX : byY;
    }

    private static int[] sorted(int[] members, IntUnaryOperator leader, double[] along, double least) {
        // The bits of a positive float sort as the float does.
        return Arrays.stream(members)
                .mapToLong(i ->
                        (long) Float.floatToIntBits((float) Math.max(0, along[leader.applyAsInt(i)] - least)) << 32 | i)
                .sorted()
                .mapToInt(key -> (int) key)
                .toArray();
    }

    private static int runsInFirstHalf(int[] sorted) {
        BitSet half = new BitSet();
        Arrays.stream(sorted, 0, sorted.length / 2).forEach(half::set);
        return (int) half.stream().filter(i -> !half.get(i + 1)).count();
    }
}
