package app.wobble.game;

import app.wobble.physics.World;
import app.wobble.physics.body.Roster;
import app.wobble.physics.collision.Scenery;
import app.wobble.physics.direction.Merge;
import app.wobble.physics.state.Snapshot;
import app.wobble.scene.Link;
import app.wobble.scene.Merging;
import app.wobble.scene.Owner;
import app.wobble.scene.Removal;
import app.wobble.scene.Scene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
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

    /** How things will be once the edits are committed. These are made when first asked for. */
    private @Nullable Handles editedHandles;

    private @Nullable Scene editedScene;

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

    /** In the order of {@link #scene}. Their own indices are still those of the worlds that they are in. */
    Handles handles() {
        if (editedHandles == null) {
            editedHandles = isEdited()
                    ? new Handles(
                            running.world,
                            without(all(part -> part.bodies), Handle::isDropped),
                            without(running.copies, Handle::isDropped),
                            without(all(part -> part.obstacles), Handle::isDropped),
                            without(all(part -> part.zones), Handle::isDropped),
                            without(allLinks(), droppedLinks()))
                    : running;
        }
        return editedHandles;
    }

    /** With the edits. */
    Scene scene() {
        if (editedScene == null) {
            editedScene = isEdited() ? withoutDropped(merged()) : running.world.scene();
        }
        return editedScene;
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
        List<LinkHandle> unlinked = allLinks().stream().filter(droppedLinks()).toList();
        Set<Link> dropped = Collections.newSetFromMap(new IdentityHashMap<>());
        unlinked.forEach(link -> dropped.add(link.design()));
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

    /** Takes note that one of its worlds has another scene. */
    void outdate() {
        editedHandles = null;
        editedScene = null;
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

    private Scene merged() {
        Merging merging = new Merging(running.world.scene());
        Map<World, Integer> firstBodies = new HashMap<>(Map.of(running.world, 0));
        parts.forEach(part -> firstBodies.put(part.world, merging.append(part.world.scene())));
        Function<BodyHandle, Integer> index =
                body -> Objects.requireNonNull(firstBodies.get(body.home().world)) + body.index;
        joins.forEach(
                join -> merging.append(join.design().withBodies(index.apply(join.first), index.apply(join.second))));
        return merging.build();
    }

    private Scene withoutDropped(Scene merged) {
        return removed.isEmpty() && joins.isEmpty()
                ? merged
                : Removal.from(
                        merged,
                        Map.of(
                                Owner.BODY, byIndex(all(part -> part.bodies), Handle::isDropped),
                                Owner.OBSTACLE, byIndex(all(part -> part.obstacles), Handle::isDropped),
                                Owner.ZONE, byIndex(all(part -> part.zones), Handle::isDropped),
                                Owner.LINK, byIndex(allLinks(), droppedLinks())));
    }

    /**
     * A body that gets a new link loses its broken ones, or a game that keeps joining and cutting would fill up with them.
     * To drop them sooner would wake it.
     */
    private Predicate<LinkHandle> droppedLinks() {
        Set<BodyHandle> joined = joins.stream().map(join -> join.first).collect(Collectors.toSet());
        return link -> link.isDropped() || (link.isBroken() && joined.contains(link.first));
    }

    private List<LinkHandle> allLinks() {
        List<LinkHandle> links = all(part -> part.links);
        links.addAll(joins);
        return links;
    }

    /** Of the world and then of each part, removed or not. */
    private <T> List<T> all(Function<Handles, List<T>> kind) {
        List<T> all = new ArrayList<>(kind.apply(running));
        parts.forEach(part -> all.addAll(kind.apply(part)));
        return all;
    }

    private static <T> List<T> without(List<T> things, Predicate<? super T> gone) {
        return things.stream().filter(thing -> !gone.test(thing)).toList();
    }

    private static <T> IntPredicate byIndex(List<T> things, Predicate<? super T> test) {
        return index -> test.test(things.get(index));
    }
}
