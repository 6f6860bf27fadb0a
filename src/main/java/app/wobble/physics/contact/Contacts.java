package app.wobble.physics.contact;

import app.wobble.geometry.IntList;
import app.wobble.physics.core.Collider;
import app.wobble.physics.core.Particles;
import app.wobble.physics.core.Patch;
import app.wobble.scene.Settings;
import java.util.List;

/** Everything that touches in one layout of a world: finds it, resolves it, and lets it sleep. */
public final class Contacts {
    /** Frames after which a search is repeated anyway, to shed the wide margins of a busy moment. */
    private static final int OLDEST_SEARCH = 10;

    /** The most searches in one substep, and the most passes for getting out of a tight corner. */
    private static final int MOST_TRIES = 4;

    /** A few contacts are bounced again and again, so that a knock runs along a row of balls. */
    private static final int BOUNCE_BUDGET = 2000;

    private static final int MOST_BOUNCE_PASSES = 16;

    private final Space space;
    private final Margins margins;
    private final Gauge gauge;
    private final Parting parting;
    private final Homing homing;
    private final SpeedLimit speedLimit;
    private final Search search;
    private final ContactSolver solver;
    private final Encounters encounters;
    private final Islands islands;
    private final double h;

    /** m/s². */
    private final double gravity;

    private int framesSinceSearch = OLDEST_SEARCH;

    /**
     * @param colliders the last one stands for the walls, and holds the last particle alone
     * @param joined pairs of particles that never collide with each other
     * @param links pairs of particles that links join
     */
    public Contacts(
            Particles particles, List<Collider> colliders, IntList joined, IntList links, Settings settings, double h) {
        this.h = h;
        gravity = Math.min(
                Math.abs(settings.gravity().x()) + Math.abs(settings.gravity().y()), 1e15);
        space = new Space(particles, colliders, joined);
        margins = new Margins(space);
        gauge = new Gauge(space, settings.walls());
        parting = new Parting(space, settings.walls());
        speedLimit = new SpeedLimit(space);
        homing = new Homing(space, gauge);
        search = new Search(space, margins, gauge, parting);
        solver = new ContactSolver(space);
        encounters = new Encounters(space);
        islands = new Islands(space, links);
    }

    /** Takes over the impulses of an earlier layout, given where each of its particles went or -1. */
    public void inherit(Contacts old, int[] movedTo) {
        inherit(old.search.yielding, search.yielding, movedTo, h / old.h);
        inherit(old.search.fixed, search.fixed, movedTo, h / old.h);
    }

    /** Starts parting the bodies that an edit has put within each other. */
    public void partOverlaps() {
        parting.findPlacedOverlaps();
    }

    /** Has the next frame begin with a search, which wakes whatever has been disturbed. */
    public void disturb() {
        framesSinceSearch = OLDEST_SEARCH;
    }

    public boolean disturbed() {
        return framesSinceSearch >= OLDEST_SEARCH;
    }

    public void beginFrame() {
        boolean reshaped = followHulls() && space.crowded;
        if (reshaped || ++framesSinceSearch >= OLDEST_SEARCH || search.intruded() || parting.isBusy()) {
            parting.review();
            search();
        }
        homing.review(search.fixed);
    }

    /** Corrects the coming move: bodies first, and then obstacles and walls, which thus have the last word. */
    public void resolve() {
        parting.push(h);
        homing.push(h);
        if (margins.usedUp(h)) {
            search();
        }
        measure();
        speedLimit.measure();
        solver.recall(search.yielding, search.fixed);
        int passes = Math.min(
                MOST_BOUNCE_PASSES, 1 + BOUNCE_BUDGET / (1 + search.yielding.liveCount + search.fixed.liveCount));
        for (boolean bounced = true; bounced && passes > 0; passes--) {
            bounced = solver.bounce(search.yielding, h, gravity);
            bounced |= solver.bounce(search.fixed, h, gravity);
        }

        solve();
        for (int tries = 1; tries < MOST_TRIES && margins.usedUp(h); tries++) {
            search();
            measure();
            solve();
            gauge.confine(h);
        }
        encounters.record(search.yielding);
        encounters.record(search.fixed);
    }

    /** After the move: holds whole bodies to their bounce. */
    public void restrainRebounds() {
        encounters.restrain(h, gravity);
    }

    /** Marks the colliders that something pushed on in the latest substep. */
    public void markTouching() {
        for (Collider collider : space.colliders) {
            collider.touching = collider.asleep && collider.touching;
        }
        markTouching(search.yielding);
        markTouching(search.fixed);
    }

    public void doze() {
        islands.doze();
    }

    /** The side wall that a particle reached in the latest substep, other than {@code known}: -1 left, 1 right. */
    public int sideWallReached(int known) {
        ContactList list = search.fixed;
        for (int k = 0; k < list.liveCount; k++) {
            int i = list.live[k];
            int wall = list.kind[i] - ContactList.WALL;
            if ((wall == 0 || wall == 1) && 2 * wall - 1 != known && isTouching(list, i)) {
                return 2 * wall - 1;
            }
        }
        return known;
    }

    private void solve() {
        solver.solve(search.yielding, h);
        solver.solve(search.fixed, h);
        speedLimit.enforce(search.yielding, search.fixed);
        solver.separate(search.yielding, h);
        int tries = 0;
        while (solver.separate(search.fixed, h)) {
            if (++tries == MOST_TRIES) {
                solver.stopCrossings(search.fixed, h);
                gauge.confine(h);
                break;
            }
        }
    }

    private void measure() {
        gauge.measure(search.yielding, h);
        gauge.measure(search.fixed, h);
    }

    private boolean followHulls() {
        boolean reshaped = false;
        for (Patch patch : space.patches) {
            reshaped |= !space.colliderOf(patch).asleep && patch.follow(space.particles.x, space.particles.y);
        }
        return reshaped;
    }

    private void search() {
        followHulls();
        margins.renew(h, gravity);
        search.run();
        gauge.describe(search.yielding);
        gauge.describe(search.fixed);
        encounters.assign(search.yielding, search.fixed);
        islands.regroup(search.yielding, search.fixed, parting);
        framesSinceSearch = 0;
    }

    private void markTouching(ContactList list) {
        for (int k = 0; k < list.liveCount; k++) {
            int i = list.live[k];
            if (isTouching(list, i)) {
                space.colliderOf(list.p[i]).touching = true;
                space.colliderOf(list.a[i]).touching = true;
            }
        }
    }

    private static boolean isTouching(ContactList list, int i) {
        return list.normalImpulse[i] > 0 || list.bounced[i];
    }

    private void inherit(ContactList old, ContactList list, int[] movedTo, double scale) {
        for (int i = 0; i < old.count; i++) {
            int p = movedTo[old.p[i]];
            int a = movedTo[old.a[i]];
            int b = movedTo[old.b[i]];
            if (p >= 0 && a >= 0 && b >= 0 && old.normalImpulse[i] > 0) {
                // Marked as behind, it lends its impulse to a contact that the search finds, but is not kept itself.
                list.inherit(list.add(p, a, b, old.kind[i], ContactList.BACK), old, i, scale);
            }
        }
    }
}
