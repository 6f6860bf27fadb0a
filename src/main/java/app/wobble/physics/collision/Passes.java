package app.wobble.physics.collision;

import app.wobble.physics.constraints.ListSolver;
import app.wobble.physics.constraints.Singles;
import app.wobble.physics.constraints.Toolkit;
import app.wobble.physics.state.Scheduler;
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

    /** Fewer contacts than this are no faster in tiers: within a zone, and in a seam, which has no batches of balls. */
    private static final int FEWEST_INNER = 400;

    private static final int FEWEST_IN_SEAM = 64;

    private final BroadPhase search;
    private final Toolkit tools;
    private final Travel travel;
    private final int zones;

    /** One for each list of a {@link ContactSet}, in its order: the inner ones, the seams, and the fixed. */
    private final ListSolver[] lists;

    private final boolean[] bounced;

    Passes(BroadPhase search, Toolkit tools, Travel travel) {
        this.search = search;
        this.tools = tools;
        this.travel = travel;
        zones = travel.zones.length;
        bounced = new boolean[zones];
        lists = new ListSolver[3 * zones];
        Arrays.setAll(
                lists,
                list -> list < zones
                        ? new ListSolver(tools, tools.space.zones.runs(list), FEWEST_INNER)
                        : new ListSolver(tools, new int[0], list < 2 * zones ? FEWEST_IN_SEAM : Integer.MAX_VALUE));
    }

    /** Takes over what the search has found, once it is known who is awake. */
    void adopt(Scheduler scheduler) {
        scheduler.run(zones, this, Passes::adoptZone);
    }

    /** Brings the search's lists up to date. */
    void writeBack(Scheduler scheduler) {
        scheduler.run(zones, this, Passes::writeBackZone);
    }

    /**
     * Tells each encounter of the pushes in it, and then moves the particles. An encounter between things of the same
     * zone has all its contacts there.
     */
    void finish(Scheduler scheduler) {
        for (int list = zones; list < lists.length; list++) {
            lists[list].record();
        }
        scheduler.run(zones, this, Passes::finishZone);
    }

    boolean isIdle() {
        for (ListSolver list : lists) {
            if (!list.isIdle()) {
                return false;
            }
        }
        return true;
    }

    /** Marks the colliders that something pushed on in the latest substep. */
    void markTouching() {
        for (ListSolver list : lists) {
            list.markTouching();
        }
    }

    /** The side wall that a particle reached in the latest substep, other than {@code known}: -1 left, 1 right. */
    int sideWallReached(int known) {
        for (int list = 2 * zones; list < lists.length; list++) {
            Singles fixed = lists[list].singles;
            for (int k = 0; k < fixed.liveCount; k++) {
                int wall = fixed.live(k).kind - Contact.WALL;
                if ((wall == 0 || wall == 1)
                        && 2 * wall - 1 != known
                        && fixed.live(k).isTouching()) {
                    return 2 * wall - 1;
                }
            }
        }
        return known;
    }

    /** Has the contacts of these particles forget their impulses. */
    void forgetImpulses(BitSet of) {
        for (ListSolver list : lists) {
            list.forgetImpulses(of);
        }
    }

    /** Measures whatever could close. */
    void measure(Scheduler scheduler) {
        scheduler.run(zones, this, Passes::measureZone);
    }

    /** Measures as {@link #measure} does, applies the kept impulses, and bounces what is about to hit. */
    void begin(Scheduler scheduler) {
        tools.bounces.beginSubstep();
        scheduler.run(zones, this, Passes::beginOuter);
        for (int list = zones; list < lists.length; list++) {
            lists[list].recall();
        }
        scheduler.run(zones, this, Passes::beginZone);
        int passes = Math.min(MOST_BOUNCE_PASSES, 1 + BOUNCE_BUDGET / (1 + liveCount()));
        while (bounceOuter() && --passes > 0) {
            for (int zone = 0; zone < zones; zone++) {
                bounced[zone] = lists[zone].bounce();
            }
        }
    }

    /** Corrects velocities, in an order that reads the same both ways, and mends overlap. */
    void solve(Scheduler scheduler) {
        for (int list = lists.length - 1; list >= zones; list--) {
            lists[list].solveBackward();
        }
        scheduler.run(zones, this, Passes::solveZone);
        for (int list = zones; list < lists.length; list++) {
            lists[list].solveForward();
        }
        separateOuter();
    }

    void separateOuter() {
        for (int seam = zones; seam < 2 * zones; seam++) {
            lists[seam].separate(travel.overall.expected);
        }
        for (int tries = 1; separateFixed(); tries++) {
            if (tries == MOST_TRIES) {
                for (int list = 2 * zones; list < lists.length; list++) {
                    tools.solver.stopCrossings(lists[list].singles);
                }
                tools.space.room.confine(tools.solver.h);
                return;
            }
        }
    }

    private void adoptZone(int zone) {
        for (int list = zone; list < lists.length; list += zones) {
            lists[list].adopt(search.found.all[list], travel.zones[zone]);
        }
    }

    private void writeBackZone(int zone) {
        for (int list = zone; list < lists.length; list += zones) {
            lists[list].writeBack();
        }
    }

    private void measureZone(int zone) {
        if (travel.zones[zone].due) {
            lists[zone].measure(travel.zones[zone]);
        }
        lists[zones + zone].measure(travel.overall);
        lists[2 * zones + zone].measure(travel.overall);
    }

    private void beginOuter(int zone) {
        for (int list = zones + zone; list < lists.length; list += zones) {
            lists[list].regroup();
            lists[list].measure(travel.overall);
        }
    }

    private void beginZone(int zone) {
        lists[zone].regroup();
        lists[zone].measure(travel.zones[zone]);
        lists[zone].recall();
        bounced[zone] = lists[zone].bounce();
    }

    private void solveZone(int zone) {
        Pace pace = travel.zones[zone];
        if (pace.due) {
            lists[zone].solveBackward();
            lists[zone].solveForward();
            lists[zone].separate(pace.expected);
            lists[zone].relieve();
        }
    }

    private void finishZone(int zone) {
        lists[zone].record();
        travel.move(zone);
    }

    private int liveCount() {
        int count = 0;
        for (ListSolver list : lists) {
            count += list.liveCount();
        }
        return count;
    }

    /** Ends a pass of bounces, and says whether anything bounced in it. */
    private boolean bounceOuter() {
        boolean any = false;
        for (int list = 0; list < lists.length; list++) {
            any |= list < zones ? bounced[list] : lists[list].bounce();
        }
        return any;
    }

    private boolean separateFixed() {
        boolean shifted = false;
        for (int list = 2 * zones; list < lists.length; list++) {
            shifted |= tools.solver.separate(lists[list].singles, Double.POSITIVE_INFINITY);
        }
        return shifted;
    }
}
