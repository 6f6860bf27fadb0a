package app.wobble.physics.constraints;

import app.wobble.geometry.Numbers;
import app.wobble.physics.collision.ContactList;
import app.wobble.physics.collision.Pace;
import app.wobble.physics.collision.Space;
import java.util.Arrays;

/** The contacts of a list that bear no load and are out of play. Each is looked at only when it could have closed. */
final class Watch {
    private final Space space;
    private ContactList list = new ContactList();
    private int count;

    /** Positions in the list, and for each the reading of the odometer before which it cannot close. */
    private int[] source = {};

    private double[] clearUntil = {};

    /** Scratch. */
    private int[] due = {};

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
            due = new int[source.length];
        }
        source[count] = position;
        clearUntil[count++] = odometer;
    }

    /** Hands over those that have come into play. */
    void review(Pace pace, ListSolver solver) {
        double horizon = pace.odometer + pace.range;
        int dueCount = 0;
        for (int i = 0; i < count; i++) {
            // With no branch, which would often be mispredicted.
            due[dueCount] = i;
            dueCount += horizon < clearUntil[i] ? 0 : 1;
        }
        int closed = 0;
        for (int k = 0; k < dueCount; k++) {
            int i = due[k];
            due[closed] = i;
            closed += inPlay(i, pace);
        }
        for (int k = closed - 1; k >= 0; k--) {
            int i = due[k];
            solver.bringIntoPlay(source[i]);
            source[i] = source[--count];
            clearUntil[i] = clearUntil[count];
        }
    }

    /** 1 if the particle is within range and not behind the edge, or else 0. */
    private int inPlay(int i, Pace pace) {
        double[] x = space.particles.x;
        double[] y = space.particles.y;
        int p = list.p[source[i]];
        int a = list.a[source[i]];
        int b = list.b[source[i]];
        double dx = x[p] - x[a];
        double dy = y[p] - y[a];
        double edgeX = x[b] - x[a];
        double edgeY = y[b] - y[a];
        double share = (dx * edgeX + dy * edgeY) / (edgeX * edgeX + edgeY * edgeY + Double.MIN_NORMAL);
        double within = 0.5 * (Math.abs(share) - Math.abs(share - 1) + 1);
        double gap = Numbers.length(dx - within * edgeX, dy - within * edgeY)
                - space.thickness[p]
                - (space.thickness[a] > space.thickness[b] ? space.thickness[a] : space.thickness[b]);
        clearUntil[i] = pace.odometer + gap;
        return (gap <= pace.range ? 1 : 0) & (dx * edgeY - dy * edgeX >= 0 ? 1 : 0);
    }
}
