package app.wobble.physics.contact;

import app.wobble.physics.core.Crew;
import java.util.Arrays;

/**
 * Takes the solver over a whole set of contacts in a fixed order. The zones' inner contacts are shared among threads;
 * the seams between zones, and then walls and obstacles, follow on one thread and so have the last word.
 */
final class Passes {
    /** The most passes for getting out of a tight corner. */
    private static final int MOST_TRIES = 4;

    /** A few contacts are bounced again and again, so that a knock runs along a row of balls. */
    private static final int BOUNCE_BUDGET = 2000;

    private static final int MOST_BOUNCE_PASSES = 16;

    private final Search search;
    private final Gauge gauge;
    private final ContactSolver solver;
    private final Bounces bounces;
    private final Zones zones;
    private final boolean[] bounced;
    private double longest;

    Passes(Space space, Search search, Gauge gauge, double h, double gravity) {
        this.search = search;
        this.gauge = gauge;
        zones = space.zones;
        solver = new ContactSolver(space, h);
        bounces = new Bounces(space, h, gravity);
        bounced = new boolean[zones.count()];
    }

    /** Measures whatever could close by {@code range} metres, at this reading of the odometer. */
    void measure(double odometer, double range, Crew crew) {
        gauge.focus(odometer, range);
        measureOuter();
        crew.run(zones.count(), this, (passes, zone) -> passes.gauge.measure(passes.search.found.inner[zone]));
    }

    /** Measures as {@link #measure} does, applies the kept impulses, and bounces what is about to hit. */
    void begin(double odometer, double range, Crew crew) {
        ContactSet set = search.found;
        gauge.focus(odometer, range);
        bounces.beginSubstep();
        measureOuter();
        for (int list = zones.count(); list < set.all.length; list++) {
            solver.recall(set.all[list], bounces.pressed);
        }
        crew.run(zones.count(), this, Passes::beginZone);
        int passes = Math.min(MOST_BOUNCE_PASSES, 1 + BOUNCE_BUDGET / (1 + set.liveCount()));
        while (bounceOuter() && --passes > 0) {
            for (int zone = 0; zone < zones.count(); zone++) {
                bounced[zone] = bounces.bounce(set.inner[zone]);
            }
        }
    }

    /**
     * Corrects velocities, in an order that reads the same both ways, and mends overlap.
     *
     * @param longest m: the longest move before the contacts acted
     */
    void solve(double longest, Crew crew) {
        this.longest = longest;
        ContactSet set = search.found;
        for (int list = set.all.length - 1; list >= zones.count(); list--) {
            solver.solveBackward(set.all[list]);
        }
        crew.run(zones.count(), this, Passes::solveZone);
        for (int list = zones.count(); list < set.all.length; list++) {
            solver.solveForward(set.all[list]);
        }
        separateOuter();
    }

    void separateOuter() {
        ContactSet set = search.found;
        for (ContactList seam : set.seams) {
            solver.separate(seam, longest);
        }
        for (int tries = 1; separateFixed(); tries++) {
            if (tries == MOST_TRIES) {
                for (ContactList fixed : set.fixed) {
                    solver.stopCrossings(fixed);
                }
                gauge.confine();
                return;
            }
        }
    }

    private void measureOuter() {
        for (int list = zones.count(); list < search.found.all.length; list++) {
            gauge.measure(search.found.all[list]);
        }
    }

    private void beginZone(int zone) {
        gauge.measure(search.found.inner[zone]);
        solver.recall(search.found.inner[zone], bounces.pressed);
        bounced[zone] = bounces.bounce(search.found.inner[zone]);
    }

    /** Ends a pass of bounces, and says whether anything bounced in it. */
    private boolean bounceOuter() {
        boolean any = false;
        for (int list = 0; list < search.found.all.length; list++) {
            any |= list < bounced.length ? bounced[list] : bounces.bounce(search.found.all[list]);
        }
        return any;
    }

    private void solveZone(int zone) {
        solver.solveBackward(search.found.inner[zone]);
        solver.solveForward(search.found.inner[zone]);
        solver.separate(search.found.inner[zone], longest);
        Arrays.fill(bounces.pressed, zones.first(zone), zones.end(zone), 0);
    }

    private boolean separateFixed() {
        boolean shifted = false;
        for (ContactList fixed : search.found.fixed) {
            shifted |= solver.separate(fixed, Double.POSITIVE_INFINITY);
        }
        return shifted;
    }
}
