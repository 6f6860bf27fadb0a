package app.wobble.physics.contact;

import app.wobble.physics.core.Collider;
import app.wobble.physics.core.Crew;
import java.util.Arrays;

/** Splits the particles into runs that threads can work on apart. The split depends on the scene alone. */
final class Zones {
    private static final int FEWEST_PARTICLES = 1200;

    private final int[] starts;
    private final byte[] zoneOf;

    /** A body with a skin stays whole. */
    Zones(Collider[] colliders, int[] owner) {
        int count = Crew.partsFor(owner.length, FEWEST_PARTICLES);
        starts = new int[count + 1];
        zoneOf = new byte[owner.length];
        starts[count] = owner.length;
        for (int zone = count - 1; zone >= 0; zone--) {
            int even = (int) ((long) zone * owner.length / count);
            Collider split = colliders[owner[even]];
            starts[zone] = split.patches.isEmpty() ? even : split.first;
            Arrays.fill(zoneOf, starts[zone], starts[zone + 1], (byte) zone);
        }
    }

    int count() {
        return starts.length - 1;
    }

    int of(int particle) {
        return zoneOf[particle];
    }

    int first(int zone) {
        return starts[zone];
    }

    int end(int zone) {
        return starts[zone + 1];
    }
}
