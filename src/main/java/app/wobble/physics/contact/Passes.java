package app.wobble.physics.contact;

import app.wobble.physics.core.Crew;
import app.wobble.physics.space.Pace;
import app.wobble.physics.space.Space;
import app.wobble.physics.space.Travel;
import app.wobble.physics.space.Zones;
import java.util.Arrays;
import java.util.BitSet;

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

    private final Space space;
    private final Search search;
    private final Gauge gauge;
    private final ContactSolver solver;
    private final Bounces bounces;
    private final Zones zones;
    private final ZoneSolver[] inner;
    private final boolean[] bounced;
    private final Pace overall;

    Passes(Space space, Search search, Gauge gauge, Travel travel, double h, double gravity) {
        overall = travel.overall;
        byte[] inBatches = new byte[space.particles.count];
        this.space = space;
        this.search = search;
        this.gauge = gauge;
        zones = space.zones;
        solver = new ContactSolver(space, h);
        bounces = new Bounces(space, h, gravity);
        bounced = new boolean[zones.count()];
        inner = new ZoneSolver[zones.count()];
        Arrays.setAll(
                inner,
                zone -> new ZoneSolver(
                        space, space.zones.runs(zone), travel.zones[zone], inBatches, gauge, solver, bounces));
    }

    /** Takes over what the search has found, once it is known who is awake. */
    void adopt(Crew crew) {
        crew.run(inner.length, this, (passes, zone) -> passes.inner[zone].adopt(passes.search.found.inner[zone]));
    }

    /** Brings the contacts that are solved in batches up to date. */
    void writeBack(Crew crew) {
        crew.run(inner.length, inner, (solvers, zone) -> solvers[zone].writeBack());
    }

    boolean isIdle() {
        for (ZoneSolver zone : inner) {
            if (zone.hasBatches()) {
                return false;
            }
        }
        return search.found.liveCount() == 0;
    }

    /** Marks the colliders that something pushed on in the latest substep. */
    void markTouching() {
        for (ZoneSolver zone : inner) {
            zone.markTouching();
        }
        for (ContactList list : search.found.all) {
            for (int k = 0; k < list.liveCount; k++) {
                Contact contact = list.live(k);
                if (contact.isTouching()) {
                    space.colliderOf(contact.p).touching = true;
                    space.colliderOf(contact.a).touching = true;
                }
            }
        }
    }

    /** Has the contacts of these particles forget their impulses. */
    void forgetImpulses(BitSet of) {
        for (ZoneSolver zone : inner) {
            zone.forgetImpulses(of);
        }
        for (ContactList list : search.found.all) {
            for (int i = 0; i < list.count; i++) {
                Contact contact = list.all[i];
                if (of.get(contact.p) || of.get(contact.a) || of.get(contact.b)) {
                    contact.forgetImpulses();
                }
            }
        }
    }

    /** Measures whatever could close. */
    void measure(Crew crew) {
        measureOuter();
        crew.run(zones.count(), this, (passes, zone) -> passes.inner[zone].measure());
    }

    /** Measures as {@link #measure} does, applies the kept impulses, and bounces what is about to hit. */
    void begin(Crew crew) {
        ContactSet set = search.found;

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

    /** Corrects velocities, in an order that reads the same both ways, and mends overlap. */
    void solve(Crew crew) {
        ContactSet set = search.found;
        for (int list = set.all.length - 1; list >= zones.count(); list--) {
            solver.solveBackward(set.all[list]);
        }
        crew.run(zones.count(), this, (passes, zone) -> passes.inner[zone].solve());
        for (int list = zones.count(); list < set.all.length; list++) {
            solver.solveForward(set.all[list]);
        }
        separateOuter();
    }

    void separateOuter() {
        ContactSet set = search.found;
        for (ContactList seam : set.seams) {
            solver.separate(seam, overall.expected);
        }
        for (int tries = 1; separateFixed(); tries++) {
            if (tries == MOST_TRIES) {
                for (ContactList fixed : set.fixed) {
                    solver.stopCrossings(fixed);
                }
                space.room.confine(solver.h);
                return;
            }
        }
    }

    private void measureOuter() {
        gauge.noteSleepers();
        for (int list = zones.count(); list < search.found.all.length; list++) {
            gauge.measure(search.found.all[list], overall);
        }
    }

    private void beginZone(int zone) {
        inner[zone].measure();
        inner[zone].recall();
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

    private boolean separateFixed() {
        boolean shifted = false;
        for (ContactList fixed : search.found.fixed) {
            shifted |= solver.separate(fixed, Double.POSITIVE_INFINITY);
        }
        return shifted;
    }
}
