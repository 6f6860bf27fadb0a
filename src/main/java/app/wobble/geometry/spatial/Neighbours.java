package app.wobble.geometry.spatial;

import java.util.Arrays;

/** Which particles are joined to which. */
public final class Neighbours {
    public static final Neighbours NONE = new Neighbours(0);

    private final int[] start;
    private final int[] others;

    /** Each list holds pairs of particles. */
    public Neighbours(int particles, int[]... lists) {
        int[] pairs = Arrays.stream(lists).flatMapToInt(Arrays::stream).toArray();
        start = new int[pairs.length == 0 ? 0 : particles + 1];
        others = new int[pairs.length];
        for (int particle : pairs) {
            start[particle]++;
        }
        for (int i = 1; i < start.length; i++) {
            start[i] += start[i - 1];
        }
        for (int i = 0; i < pairs.length; i++) {
            others[--start[pairs[i]]] = pairs[i ^ 1];
        }
    }

    /** Whether the particle is joined to a or to b. */
    public boolean joins(int particle, int a, int b) {
        if (others.length == 0) {
            return false;
        }
        for (int i = start[particle]; i < start[particle + 1]; i++) {
            if (others[i] == a || others[i] == b) {
                return true;
            }
        }
        return false;
    }
}
