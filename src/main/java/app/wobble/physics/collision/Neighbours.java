package app.wobble.physics.collision;

import app.wobble.geometry.IntList;

/** Which particles are joined to which. */
final class Neighbours {
    private final int[] start;
    private final int[] others;

    Neighbours(int particles, IntList pairs) {
        start = new int[particles + 1];
        others = new int[pairs.size()];
        for (int i = 0; i < pairs.size(); i++) {
            start[pairs.get(i)]++;
        }
        for (int i = 0; i < particles; i++) {
            start[i + 1] += start[i];
        }
        for (int i = 0; i < pairs.size(); i++) {
            others[--start[pairs.get(i)]] = pairs.get(i ^ 1);
        }
    }

    /** Whether the particle is joined to a or to b. */
    boolean joins(int particle, int a, int b) {
        for (int i = start[particle]; i < start[particle + 1]; i++) {
            if (others[i] == a || others[i] == b) {
                return true;
            }
        }
        return false;
    }
}
