package app.wobble.game;

import app.wobble.physics.body.LiveBody;
import app.wobble.physics.body.Roster;
import app.wobble.physics.collision.LiveObstacle;
import app.wobble.physics.collision.Scenery;
import app.wobble.physics.state.Snapshot;
import app.wobble.scene.Link;
import app.wobble.scene.Scene;
import app.wobble.scene.Zone;
import app.wobble.scene.frame.Event;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The handles of one game, in the order of its running scene. Its lists and maps are replaced, and never changed. */
final class Handles {
    final List<WallHandle> walls;

    /** The scene's own, in the world or not, and then the spawned copies. */
    List<BodyHandle> bodies = List.of();

    List<ObstacleHandle> obstacles = List.of();
    List<ZoneHandle> zones = List.of();

    /** A link has no id, so whoever edits the scene's list edits this one too. */
    List<LinkHandle> links = List.of();

    /** Those that exist. */
    List<BodyHandle> presentBodies = List.of();

    List<LinkHandle> intactLinks = List.of();

    private final Game game;

    /** By id: now, and at the start of the latest step and of the one before, whose things events may still name. */
    private Map<Long, Handle> known = Map.of();

    private Map<Long, Handle> stepped = Map.of();
    private Map<Long, Handle> steppedBefore = Map.of();

    /** What the lists were last made from. */
    private Roster roster = Roster.EMPTY;

    Handles(Game game) {
        this.game = game;
        walls = IntStream.range(0, Event.Thing.WALLS.size())
                .mapToObj(i ->
                        new WallHandle(game, Event.Thing.WALLS.get(i).path().replace("world.walls.", ""), i))
                .toList();
    }

    Handle of(Event.Thing thing) {
        if (thing.isLink()) {
            return links.get((int) thing.id());
        }
        int wall = Event.Thing.WALLS.indexOf(thing);
        return wall >= 0
                ? walls.get(wall)
                : Objects.requireNonNull(stepped.getOrDefault(thing.id(), steppedBefore.get(thing.id())));
    }

    void beginStep() {
        steppedBefore = stepped;
        stepped = known;
    }

    @SuppressWarnings("ReferenceEquality") // A roster that is unchanged is the very same one.
    void endStep() {
        if (roster != game.world.islands().roster()) {
            follow(links);
        }
        Scenery scenery = game.world.islands().around.scenery();
        for (int i = 0; i < scenery.count(); i++) {
            if (scenery.obstacle(i).isMoving()) {
                obstacles.get(i).follow(scenery.obstacle(i));
            }
        }
    }

    /**
     * Finds every handle's place in the world as it is now, and makes those that are missing.
     *
     * @param kept the handles of the scene's first links
     */
    void follow(List<LinkHandle> kept) {
        retire();
        Scene scene = game.world.scene();
        Scenery scenery = game.world.islands().around.scenery();
        roster = game.world.islands().roster();
        Map<Long, Handle> next = new HashMap<>();
        bodies = new ArrayList<>();
        for (LiveBody body : roster.bodies()) {
            long id = body.design().id();
            place(
                    bodies,
                    next,
                    id,
                    () -> new BodyHandle(
                            game, Objects.requireNonNull(body.design().traits().name()), id));
        }
        obstacles = new ArrayList<>();
        for (int i = 0; i < scenery.count(); i++) {
            LiveObstacle live = scenery.obstacle(i);
            place(
                            obstacles,
                            next,
                            live.design.id(),
                            () -> new ObstacleHandle(game, live.design.nameAt(obstacles.size()), live))
                    .follow(live);
        }
        zones = new ArrayList<>();
        for (Zone zone : scene.zones()) {
            place(zones, next, zone.id(), () -> new ZoneHandle(game, zone.nameAt(zones.size())));
        }
        known = next;
        followLinks(scene, kept);
        obstacles = List.copyOf(obstacles);
        zones = List.copyOf(zones);
        presentBodies = bodies.stream().filter(Handle::exists).toList();
        intactLinks = links.stream().filter(Handle::exists).toList();
        game.drawing.outdate();
    }

    /** The world must have been restored first. */
    void transfer(Snapshot snapshot) {
        if (snapshot.isRestoring()) {
            retire();
        }
        known = snapshot.reference(known);
        stepped = snapshot.reference(stepped);
        steppedBefore = snapshot.reference(steppedBefore);
        links = snapshot.reference(links);
        if (snapshot.isRestoring()) {
            follow(links);
        }
    }

    private void followLinks(Scene scene, List<LinkHandle> kept) {
        Set<Link> intact = Collections.newSetFromMap(new IdentityHashMap<>());
        game.world.director().intactLinks().forEach(intact::add);
        links = new ArrayList<>();
        for (Link link : scene.links()) {
            LinkHandle handle = links.size() < kept.size()
                    ? kept.get(links.size())
                    : new LinkHandle(game, bodies.get(link.bodyA()), bodies.get(link.bodyB()));
            handle.index = links.size();
            handle.intact = intact.contains(link);
            links.add(handle);
        }
    }

    private void retire() {
        known.values().forEach(handle -> handle.index = Handle.GONE);
        links.forEach(handle -> handle.index = Handle.GONE);
    }

    @SuppressWarnings("unchecked") // No two things share an id.
    private <T extends Handle> T place(List<T> list, Map<Long, Handle> byId, long id, Supplier<T> maker) {
        T handle = Objects.requireNonNullElseGet((T) known.get(id), maker);
        handle.index = list.size();
        list.add(handle);
        byId.put(id, handle);
        return handle;
    }
}
