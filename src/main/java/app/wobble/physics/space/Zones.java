package app.wobble.physics.space;

import app.wobble.geometry.IntList;
import app.wobble.physics.core.Collider;
import app.wobble.physics.core.Crew;
import app.wobble.physics.core.Particles;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Splits the particles into groups that lie together, each small enough for a cache and for a thread of its own. The
 * split depends on the world alone, never on the machine.
 */
public final class Zones {
    private static final int FEWEST_PARTICLES = 1200;

    private final byte[] zoneOf;

    /** For each zone, pairs of a first particle and an end. No such run spans two colliders. */
    private final int[][] runs;

    /** A body with a skin stays whole. */
    Zones(Particles particles, Collider[] colliders, int[] owner) {
        int count = Crew.partsFor(particles.count, FEWEST_PARTICLES);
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

    /** Halves the members across the longer side of their box, until each half is one zone. */
    private void split(Particles particles, IntUnaryOperator leader, int[] members, int firstZone, int count) {
        if (count == 1) {
            Arrays.stream(members).forEach(i -> zoneOf[i] = (byte) firstZone);
            return;
        }
        DoubleSummaryStatistics across =
                Arrays.stream(members).mapToDouble(i -> particles.x[i]).summaryStatistics();
        DoubleSummaryStatistics up =
                Arrays.stream(members).mapToDouble(i -> particles.y[i]).summaryStatistics();
        boolean wide = across.getMax() - across.getMin() > up.getMax() - up.getMin();
        double[] along = wide ? particles.x : particles.y;
        double least = (wide ? across : up).getMin();
        // The bits of a positive float sort as the float does.
        int[] sorted = Arrays.stream(members)
                .mapToLong(i ->
                        (long) Float.floatToIntBits((float) Math.max(0, along[leader.applyAsInt(i)] - least)) << 32 | i)
                .sorted()
                .mapToInt(key -> (int) key)
                .toArray();
        split(particles, leader, Arrays.copyOfRange(sorted, 0, sorted.length / 2), firstZone, count / 2);
        split(
                particles,
                leader,
                Arrays.copyOfRange(sorted, sorted.length / 2, sorted.length),
                firstZone + count / 2,
                count / 2);
    }
}
