package app.wobble.game;

import app.wobble.physics.World;
import app.wobble.physics.body.LiveBody;
import app.wobble.physics.collision.Scenery;
import app.wobble.scene.Link;
import app.wobble.scene.Scene;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The handles of one world, in the order of its scene. It is replaced whenever a thing comes or goes. */
final class Handles {
    final World world;

    /** The scene's own, in the world or not. */
    final List<BodyHandle> bodies;

    /** The spawned ones, which follow those in the world's list. */
    final List<BodyHandle> copies;

    final List<ObstacleHandle> obstacles;
    final List<ZoneHandle> zones;
    final List<LinkHandle> links;

    /** These are made when first asked for. */
    private @Nullable List<BodyHandle> presentBodies;

    private @Nullable List<LinkHandle> intactLinks;
    private @Nullable Map<Long, Handle> byId;

    Handles(
            World world,
            List<BodyHandle> bodies,
            List<BodyHandle> copies,
            List<ObstacleHandle> obstacles,
            List<ZoneHandle> zones,
            List<LinkHandle> links) {
        this.world = world;
        this.bodies = bodies;
        this.copies = copies;
        this.obstacles = obstacles;
        this.zones = zones;
        this.links = links;
    }

    /** New ones for all that a world has, attached to it. */
    static Handles of(Game game, World world, Numbering numbering) {
        Scene scene = world.scene();
        Scenery scenery = world.islands().around.scenery();
        List<BodyHandle> bodies = scene.bodies().stream()
                .map(body -> new BodyHandle(game, body, false))
                .toList();
        List<ObstacleHandle> obstacles = IntStream.range(0, scenery.count())
                .mapToObj(i -> new ObstacleHandle(
                        game, scene.obstacles().get(i).nameAt(numbering.obstacles() + i), scenery.obstacle(i)))
                .toList();
        List<ZoneHandle> zones = IntStream.range(0, scene.zones().size())
                .mapToObj(i -> new ZoneHandle(
                        game,
                        scene.zones().get(i).nameAt(numbering.zones() + i),
                        scene.zones().get(i).id()))
                .toList();
        List<LinkHandle> links = scene.links().stream()
                .map(link -> new LinkHandle(game, bodies.get(link.bodyA()), bodies.get(link.bodyB()), null))
                .toList();
        Handles handles = new Handles(world, bodies, List.of(), obstacles, zones, links).followed(game);
        handles.checkLinks();
        return handles;
    }

    /** With the copies that the world has now, and attached to it. */
    Handles followed(Game game) {
        Map<Long, BodyHandle> known = new HashMap<>();
        copies.forEach(copy -> known.put(copy.id, copy));
        List<LiveBody> running = world.islands().roster().bodies();
        List<BodyHandle> now = running.subList(bodies.size(), running.size()).stream()
                .map(LiveBody::design)
                .map(copy ->
                        Objects.requireNonNullElseGet(known.get(copy.id()), () -> new BodyHandle(game, copy, true)))
                .toList();
        copies.forEach(Handle::detach);
        Handles next = new Handles(world, bodies, now, obstacles, zones, links);
        next.attach();
        return next;
    }

    /** Tells each handle where in the world its thing is. */
    void attach() {
        attach(bodies, 0);
        attach(copies, bodies.size());
        attach(obstacles, 0);
        attach(zones, 0);
        attach(links, 0);
        Scenery scenery = world.islands().around.scenery();
        obstacles.forEach(obstacle -> obstacle.follow(scenery.obstacle(obstacle.index)));
    }

    /** Tells each link whether it holds. */
    void checkLinks() {
        Set<Link> intact = Collections.newSetFromMap(new IdentityHashMap<>());
        world.director().intactLinks().forEach(intact::add);
        links.forEach(
                link -> link.intact = intact.contains(world.scene().links().get(link.index)));
    }

    void detach() {
        List.of(bodies, copies, obstacles, zones, links).forEach(list -> list.forEach(Handle::detach));
    }

    int count() {
        return bodies.size() + copies.size() + obstacles.size() + zones.size() + links.size();
    }

    /** In the world or not. */
    List<BodyHandle> bodiesAndCopies() {
        return Stream.concat(bodies.stream(), copies.stream()).toList();
    }

    List<BodyHandle> presentBodies() {
        if (presentBodies == null) {
            presentBodies = bodiesAndCopies().stream().filter(Handle::exists).toList();
        }
        return presentBodies;
    }

    List<LinkHandle> intactLinks() {
        if (intactLinks == null) {
            intactLinks = links.stream().filter(Handle::exists).toList();
        }
        return intactLinks;
    }

    /** The body, obstacle or zone with this id. */
    @Nullable
    Handle find(long id) {
        if (byId == null) {
            Map<Long, Handle> all = new HashMap<>();
            bodies.forEach(body -> all.put(body.id, body));
            copies.forEach(copy -> all.put(copy.id, copy));
            obstacles.forEach(obstacle -> all.put(obstacle.id, obstacle));
            zones.forEach(zone -> all.put(zone.id, zone));
            byId = all;
        }
        return byId.get(id);
    }

    private void attach(List<? extends Handle> list, int first) {
        for (int i = 0; i < list.size(); i++) {
            list.get(i).attach(this, first + i);
        }
    }
}
