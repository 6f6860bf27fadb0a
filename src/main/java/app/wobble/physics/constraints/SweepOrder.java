package app.wobble.physics.constraints;

import app.wobble.physics.state.Bonds;
import java.util.Arrays;

/**
 * Reorders sticks so that neighbours in a sweep share no particle, which lets the processor work on several at once.
 * Two sticks that do share one keep their order, so the result is that of the plain sweep.
 */
final class SweepOrder {
    /** Sticks are only moved within a stretch this long, which stays in the cache. */
    private static final int STRETCH = 1024;

    private SweepOrder() {}

    /** The bonds' positions in their table, in the order to sweep them. */
    static int[] of(Bonds bonds) {
        int particles = 0;
        for (int i = 0; i < bonds.count; i++) {
            particles = Math.max(particles, 1 + Math.max(bonds.a[i], bonds.b[i]));
        }
        int[] busyUntil = new int[particles];
        long[] turns = new long[bonds.count];
        for (int i = 0; i < bonds.count; i++) {
            int turn = Math.max(i - i % STRETCH, Math.max(busyUntil[bonds.a[i]], busyUntil[bonds.b[i]]));
            busyUntil[bonds.a[i]] = turn + 1;
            busyUntil[bonds.b[i]] = turn + 1;
            turns[i] = (long) turn << 32 | i;
        }
        Arrays.sort(turns);
        return Arrays.stream(turns).mapToInt(turn -> (int) turn).toArray();
    }
}
