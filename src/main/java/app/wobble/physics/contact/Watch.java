package app.wobble.physics.contact;

import app.wobble.geometry.Segments;
import app.wobble.physics.space.Pace;
import app.wobble.physics.space.Space;
import java.util.Arrays;

/** The contacts of a list that bear no load and are out of play. Each is looked at only when it could have closed. */
final class Watch {
    private final Space space;
    private ContactList list = new ContactList();
    private int count;

    /** Positions in the list, and for each the reading of the odometer before which it cannot close. */
    private int[] source = {};

    private double[] clearUntil = {};

    Watch(Space space) {
        this.space = space;
    }

    /** Empties it, to take contacts from this list. */
    void begin(ContactList found) {
        list = found;
        count = 0;
    }

    /** Takes a contact between two balls, or with a closed skin from its outside. */
    void add(int position, double odometer) {
        if (count == source.length) {
            source = Arrays.copyOf(source, count + count / 2 + 16);
            clearUntil = Arrays.copyOf(clearUntil, source.length);
        }
        source[count] = position;
        clearUntil[count++] = odometer;
    }

    /** Hands over those that have come into play. */
    void review(Pace pace, ListSolver solver) {
        double horizon = pace.odometer + pace.range;
        for (int i = count - 1; i >= 0; i--) {
            if (!(horizon < clearUntil[i]) && isInPlay(i, pace)) {
                solver.bringIntoPlay(source[i]);
                source[i] = source[--count];
                clearUntil[i] = clearUntil[count];
            }
        }
    }

    private boolean isInPlay(int i, Pace pace) {
        double[] x = space.particles.x;
        double[] y = space.particles.y;
        int p = list.p[source[i]];
        int a = list.a[source[i]];
        int b = list.b[source[i]];
        double dx = x[p] - x[a];
        double dy = y[p] - y[a];
        double squared = a == b ? dx * dx + dy * dy : Segments.distanceSquared(x[p], y[p], x[a], y[a], x[b], y[b]);
        double gap = Math.sqrt(squared)
                - space.thickness[p]
                - (space.thickness[a] > space.thickness[b] ? space.thickness[a] : space.thickness[b]);
        clearUntil[i] = pace.odometer + gap;
        return gap <= pace.range && dx * (y[b] - y[a]) - dy * (x[b] - x[a]) >= 0;
    }
}
