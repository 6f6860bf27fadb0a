package app.wobble.physics.collision;

import app.wobble.geometry.spatial.SpatialHash;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;
import java.util.Arrays;

/** Runs an island's broad phases, between bodies and against scenery, when its margins call for that. */
final class SearchSchedule {
    /** Frames after which the broad phase is run anyway, to shed the wide margins of a busy moment. */
    private static final int OLDEST_SEARCH = 10;

    /** The same, when the margins were narrow already. */
    private static final int OLDEST_CALM_SEARCH = 60;

    private final Space space;
    private final Margins margins;
    private final Travel travel;
    private final ContactList[] lists;
    private final SpatialHash hash;
    private final BroadPhase[] broadPhases;
    private final ScenerySearch scenerySearch;

    /** Scratch: whether each patch has new edges. */
    private final boolean[] reshaped;

    private Scenery scenery = Scenery.NONE;
    private int framesUntilSearch;

    SearchSchedule(
            Space space,
            Margins margins,
            Travel travel,
            BodyContacts[] inner,
            BodyContacts[] borders,
            SceneryContacts fixed,
            ContactList[] lists) {
        this.space = space;
        this.margins = margins;
        this.travel = travel;
        this.lists = lists;
        hash = new SpatialHash(margins.anchorX, margins.anchorY, margins.anchorReach, space.crowded ? space.ground : 0);
        broadPhases = new BroadPhase[space.crowded ? inner.length : 0];
        Arrays.setAll(broadPhases, part -> new BroadPhase(part, space, margins, hash, inner[part], borders[part]));
        scenerySearch = new ScenerySearch(space, margins, fixed);
        reshaped = new boolean[space.patches.length];
    }

    /** Has the next frame begin with a search. */
    void disturb() {
        framesUntilSearch = 0;
    }

    /** Runs the broad phase if it is due. Otherwise it searches just what moving obstacles and new edges of hulls could touch. */
    void beginFrame(Scenery now, boolean stirred, Substep step) {
        scenery = now;
        travel.survey(step);
        boolean due = --framesUntilSearch <= 0 || travel.isNearMargin();
        for (Collider collider : space.colliders) {
            due |= collider.placed;
            collider.placed = false;
        }
        if (due) {
            search(step);
        } else {
            searchChanges(stirred, step);
        }
        travel.expect(step);
    }

    void transfer(Snapshot snapshot) {
        framesUntilSearch = snapshot.value(framesUntilSearch);
        margins.transfer(snapshot);
        if (snapshot.isRestoring() && space.crowded) {
            hash.refile();
        }
    }

    /** Says whether an edge changed that something could rest on. */
    private boolean followHulls(Substep step) {
        step.scheduler.run(space.patchesIn.length, this, (all, part) -> {
            for (int patch : all.space.patchesIn[part]) {
                all.reshaped[patch] = all.space.patches[patch].follow();
            }
        });
        boolean any = false;
        for (boolean patch : reshaped) {
            any |= patch;
        }
        return any;
    }

    private void searchChanges(boolean stirred, Substep step) {
        boolean newEdges = followHulls(step);
        if (!newEdges && !stirred) {
            return;
        }
        margins.widenByTravel();
        step.scheduler.run(
                newEdges ? broadPhases.length : 0, this, (all, part) -> all.broadPhases[part].runAlong(all.reshaped));
        if (newEdges && isOverrun()) {
            search(step);
        } else {
            searchScenery(step);
        }
    }

    void search(Substep step) {
        followHulls(step);
        searchBodies(step, !space.hasManyParticles());
        if (isOverrun()) {
            searchBodies(step, true);
        }
        travel.resetOdometers();
        searchScenery(step);
        framesUntilSearch = margins.wide ? OLDEST_SEARCH : OLDEST_CALM_SEARCH;
    }

    private void searchBodies(Substep step, boolean capped) {
        margins.renew(step, capped);
        if (space.crowded) {
            hash.refile();
        }
        step.scheduler.run(broadPhases.length, broadPhases, (phases, part) -> phases[part].run());
    }

    /** Whether the wide margin of a fast particle may have taken in more than the broad phase can keep. */
    private boolean isOverrun() {
        boolean overflowed = false;
        for (BroadPhase phase : broadPhases) {
            overflowed |= phase.overflowed;
        }
        return overflowed && margins.pastWidest;
    }

    private void searchScenery(Substep step) {
        scenerySearch.run(scenery, step);
        BodyPair.forgetUnused(space, lists);
    }
}
