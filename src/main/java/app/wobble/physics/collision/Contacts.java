package app.wobble.physics.collision;

import app.wobble.geometry.IntList;
import app.wobble.physics.constraints.NarrowPhase;
import app.wobble.physics.constraints.Toolkit;
import app.wobble.physics.state.Collider;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Patch;
import app.wobble.physics.state.Scheduler;
import app.wobble.scene.Settings;
import app.wobble.scene.Walls;
import java.util.List;

/** Everything that touches in one layout of a world: finds it, resolves it, and lets it sleep. */
public final class Contacts {
    /** Frames after which a search is repeated anyway, to shed the wide margins of a busy moment. */
    private static final int OLDEST_SEARCH = 10;

    /** The same, when the margins were narrow already. */
    private static final int OLDEST_CALM_SEARCH = 60;

    /** The most times that one substep is solved, when solving sends things further than was foreseen. */
    private static final int MOST_TRIES = 5;

    public final Space space;
    private final Margins margins;
    private final Travel travel;
    private final NarrowPhase gauge;
    private final Depenetration parting;
    private final Homing homing;
    private final SpeedLimit speedLimit;
    private final BroadPhase search;
    private final Passes passes;
    private final BodyPairs encounters;
    private final Islands islands;
    private final double h;

    /** m/s². */
    private final double gravity;

    /** Whether there is nothing at all to hit. */
    private final boolean empty;

    private int framesUntilSearch;

    /**
     * @param colliders bodies, then obstacles; the last one stands for the walls, and holds the last particle alone
     * @param joined pairs of particles that never collide with each other
     * @param links pairs of particles that links join
     */
    public Contacts(
            Particles particles, List<Collider> colliders, IntList joined, IntList links, Settings settings, double h) {
        this.h = h;
        gravity = Math.min(
                Math.abs(settings.gravity().x()) + Math.abs(settings.gravity().y()), 1e15);
        space = new Space(particles, colliders, joined, settings.walls());
        empty = !space.crowded && settings.walls().equals(Walls.NONE);
        margins = new Margins(space);
        travel = new Travel(space, margins, h);
        gauge = new NarrowPhase(space, h);
        parting = new Depenetration(space, settings.walls());
        speedLimit = new SpeedLimit(space);
        homing = new Homing(space);
        search = new BroadPhase(space, margins, parting);
        passes = new Passes(search, new Toolkit(space, gauge, h, gravity), travel);
        encounters = new BodyPairs(space);
        islands = new Islands(space, links);
    }

    /** Takes over the impulses of an earlier layout, given where each of its particles went or -1. */
    public void inherit(Contacts old, int[] movedTo) {
        old.passes.writeBack(new Scheduler());
        search.found.inherit(old.search.found, movedTo, h / old.h);
    }

    /** Starts parting the bodies that an edit has put, or a tear has left, within each other. */
    public void partOverlaps() {
        parting.findPlacedOverlaps();
    }

    /** Has the next frame begin with a search, which wakes whatever has been disturbed. */
    public void disturb() {
        framesUntilSearch = 0;
    }

    public boolean disturbed() {
        return framesUntilSearch <= 0;
    }

    public void beginFrame(Scheduler scheduler) {
        boolean reshaped = followHulls() && space.crowded;
        if (reshaped || --framesUntilSearch <= 0 || search.intruded() || parting.isBusy()) {
            parting.review();
            search(scheduler);
        }
        homing.review(search.found.fixed);
    }

    /** Moves the particles through a substep, as far as surfaces let them, and holds whole bodies to their bounce. */
    public void move(Scheduler scheduler) {
        if (empty) {
            for (int zone = 0; zone < space.zones.count(); zone++) {
                travel.move(zone);
            }
            return;
        }
        resolve(scheduler);
        passes.finish(scheduler);
        travel.finish();
        encounters.restrain(h, gravity);
    }

    /** Corrects the coming move so that it ends at every surface. */
    private void resolve(Scheduler scheduler) {
        parting.push(h);
        homing.push(h);
        travel.survey(scheduler);
        speedLimit.set(travel.overall.fastest);
        travel.begin(gravity);
        if (travel.overall.pastMargin) {
            search(scheduler);
        }
        passes.begin(scheduler);
        if (!passes.isIdle()) {
            solve(scheduler);
        }
        for (int tries = 1; tries < MOST_TRIES && travel.review(); tries++) {
            if (travel.overall.pastMargin) {
                search(scheduler);
            }
            passes.measure(scheduler);
            solve(scheduler);
            if (travel.overall.pastMargin) {
                space.room.confine(h);
                travel.survey(scheduler);
            }
        }
    }

    /** Marks the colliders that something pushed on in the last substep. */
    public void endFrame() {
        encounters.endFrame();
        for (Collider collider : space.colliders) {
            collider.touching = collider.asleep && collider.touching;
        }
        passes.markTouching();
    }

    /** Metres, as x, y pairs: where things push on each other. */
    public float[] points() {
        passes.writeBack(new Scheduler());
        return gauge.points(search.found);
    }

    public void doze() {
        if (islands.doze()) {
            // The solver holds only what is awake.
            disturb();
        }
    }

    /** The side wall that a particle reached in the latest substep, other than {@code known}: -1 left, 1 right. */
    public int sideWallReached(int known) {
        return passes.sideWallReached(known);
    }

    private void solve(Scheduler scheduler) {
        passes.solve(scheduler);
        travel.survey(scheduler);
        if (speedLimit.isBrokenBy(travel.overall.fastest)) {
            passes.forgetImpulses(speedLimit.enforce());
            passes.separateOuter();
            travel.survey(scheduler);
        }
    }

    private boolean followHulls() {
        boolean reshaped = false;
        for (Patch patch : space.patches) {
            reshaped |= !space.colliderOf(patch).asleep && patch.follow(space.particles.x, space.particles.y);
        }
        return reshaped;
    }

    private void search(Scheduler scheduler) {
        followHulls();
        margins.renew(h, gravity);
        travel.resetOdometers();
        passes.writeBack(scheduler);
        search.run(scheduler);
        encounters.assign(search.found);
        islands.regroup(search.found, parting);
        travel.noteWhoIsAwake();
        passes.adopt(scheduler);
        framesUntilSearch = margins.wide ? OLDEST_SEARCH : OLDEST_CALM_SEARCH;
    }
}
