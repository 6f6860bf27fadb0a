package app.wobble.game;

import app.wobble.physics.body.Roster;
import app.wobble.physics.collision.Scenery;
import app.wobble.physics.direction.Merge;
import app.wobble.physics.state.Snapshot;
import app.wobble.scene.Link;
import app.wobble.scene.Scene;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What is in a game: its world, and the edits that wait for the next step. A part that was added waits in a small world of
 * its own, and what was removed is only marked, so an edit never passes over the rest. A call that needs the whole world,
 * such as a cut or a grab, commits them sooner. Reading never does, since the bits of a run depend on which edits are
 * committed together.
 */
final class Contents {
    /** How many more things may wait to be removed than the world has. */
    private static final int SPARE_REMOVALS = 100;

    private final Game game;
    private Handles running;

    /** What {@link #running} was made from. */
    private Roster roster;

    private final List<Handles> parts = new ArrayList<>();
    private final List<LinkHandle> joins = new ArrayList<>();
    private final List<Handle> removed = new ArrayList<>();

    /** Made when first asked for. */
    private @Nullable Revision revision;

    Contents(Game game, Handles running) {
        this.game = game;
        this.running = running;
        roster = running.world.islands().roster();
    }

    /** Those of the world that steps, without the edits. */
    Handles running() {
        return running;
    }

    boolean isEdited() {
        return !parts.isEmpty() || !joins.isEmpty() || !removed.isEmpty();
    }

    void add(Handles part) {
        parts.add(part);
        outdate();
    }

    void add(LinkHandle join) {
        join.await();
        joins.add(join);
        outdate();
    }

    void remove(Handle thing) {
        thing.checkedIndex();
        thing.removed = true;
        removed.add(thing);
        outdate();
        // Or a paused game would fill up with them. So many share the cost of the commit.
        if (removed.size() > running.count() + SPARE_REMOVALS) {
            commit();
        }
    }

    /** With the edits. */
    Handles handles() {
        return isEdited() ? revision().handles : running;
    }

    /** With the edits. */
    Scene scene() {
        return isEdited() ? revision().scene() : running.world.scene();
    }

    /** Hands all the edits to the world at once. */
    void commit() {
        if (!isEdited()) {
            return;
        }
        Handles next = handles();
        Set<Long> drained = new HashSet<>();
        for (Handle thing : removed) {
            if (thing instanceof BodyHandle body && body.origin != BodyHandle.Origin.PLAIN) {
                drained.add(body.id);
            }
        }
        List<LinkHandle> unlinked = revision().droppedLinks();
        List<Link> dropped = unlinked.stream().map(LinkHandle::design).toList();
        running.world.merge(
                scene(),
                new Merge(parts.stream().map(part -> part.world.director()).toList(), drained, dropped));
        unlinked.forEach(Handle::detach);
        removed.forEach(Handle::detach);
        parts.clear();
        joins.clear();
        removed.clear();
        adopt(next);
    }

    /** Catches up with a world in which things have come, gone or broken. */
    void follow() {
        adopt(running);
        running.checkLinks();
    }

    @SuppressWarnings("ReferenceEquality") // A roster that is unchanged is the very same one.
    void endStep() {
        Scenery scenery = running.world.islands().around.scenery();
        for (int i = 0; i < scenery.count(); i++) {
            if (scenery.obstacle(i).isMoving()) {
                running.obstacles.get(i).follow(scenery.obstacle(i));
            }
        }
        if (roster != running.world.islands().roster()) {
            follow();
            dropDrained();
        }
    }

    /** Takes note that something has come, gone or changed. */
    void outdate() {
        revision = null;
        game.drawing.outdate();
    }

    /** The world that steps must have been restored first. */
    void transfer(Snapshot snapshot) {
        if (snapshot.isRestoring()) {
            running.detach();
            parts.forEach(Handles::detach);
            joins.forEach(Handle::detach);
        }
        running = snapshot.reference(running);
        roster = snapshot.reference(roster);
        snapshot.members(parts);
        snapshot.members(joins);
        snapshot.members(removed);
        parts.forEach(part -> part.world.transfer(snapshot));
        if (snapshot.isRestoring()) {
            Stream.concat(Stream.of(running), parts.stream()).forEach(handles -> {
                handles.attach();
                handles.checkLinks();
            });
            joins.forEach(LinkHandle::await);
            removed.forEach(thing -> thing.removed = true);
            outdate();
        }
    }

    private void adopt(Handles handles) {
        running = handles.followed(game);
        roster = running.world.islands().roster();
        outdate();
    }

    /** Removes the added bodies that zones have taken, or an endless game would fill up with them. */
    private void dropDrained() {
        for (BodyHandle body : running.bodies) {
            if (body.added && body.origin == BodyHandle.Origin.PLAIN && !body.exists()) {
                body.removed = true;
                removed.add(body);
            }
        }
    }

    private Revision revision() {
        if (revision == null) {
            revision = new Revision(running, parts, joins);
        }
        return revision;
    }
}
