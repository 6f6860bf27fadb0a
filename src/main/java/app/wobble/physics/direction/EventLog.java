package app.wobble.physics.direction;

import app.wobble.physics.body.Links;
import app.wobble.physics.body.LiveBody;
import app.wobble.physics.body.Roster;
import app.wobble.physics.collision.Collider;
import app.wobble.physics.collision.Scenery;
import app.wobble.physics.collision.Touches;
import app.wobble.physics.islands.Islands;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.zones.Zones;
import app.wobble.scene.Link;
import app.wobble.scene.frame.Event;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns what each frame finds into events: what has begun, and what has ended. */
final class EventLog {

    /** In grains per second. What meets more slowly than this in the first frame was resting from the start. */
    private static final double RESTING = 1e-3;

    /** A thing, and its place in the order that events name things in. */
    private record Named(Event.Thing thing, int rank) {}

    private final List<Event> events = new ArrayList<>();

    /** By the ids of two things. The maps are replaced, and never changed. */
    private Map<List<Long>, Touch> touching = Map.of();

    private Map<List<Long>, List<Event.Thing>> inside = Map.of();

    /** By the id of each thing. It is made when first asked for in a frame. */
    private @Nullable Map<Long, List<Touch>> byThing;

    List<Touch> touchesOf(long id) {
        if (byThing == null) {
            Map<Long, List<Touch>> index = new HashMap<>();
            touching.forEach((ids, touch) -> ids.forEach(each ->
                    index.computeIfAbsent(each, first -> new ArrayList<>()).add(touch)));
            byThing = index;
        }
        return byThing.getOrDefault(id, List.of());
    }

    /** The events since this was last called. */
    List<Event> take() {
        List<Event> taken = List.copyOf(events);
        events.clear();
        return taken;
    }

    /** Takes note of who is inside from the start. */
    void begin(Occupancy occupancy, Population population, Zones zones) {
        inside = pairs(occupancy.inside(), population, zones);
    }

    void noteZones(int frame, Occupancy occupancy, Population population, Zones zones) {
        Map<List<Long>, List<Event.Thing>> all = new LinkedHashMap<>(inside);
        pairs(occupancy.reached(), population, zones).forEach((ids, pair) -> {
            if (all.put(ids, pair) == null) {
                events.add(new Event(frame, Event.Kind.ENTER, pair, 0));
            }
        });
        inside = pairs(occupancy.inside(), population, zones);
        all.forEach((ids, pair) -> {
            if (!inside.containsKey(ids)) {
                events.add(new Event(frame, Event.Kind.LEAVE, pair, 0));
            }
        });
    }

    void noteTouches(int frame, Islands islands, Population population) {
        Map<Touches.Pair, Double> pushed = new LinkedHashMap<>();
        Map<Touches.Pair, Touches.Support> together = new HashMap<>();
        islands.drainTouches(pushed, together);
        Map<Object, Named> names = pushed.isEmpty() && together.isEmpty() ? Map.of() : names(islands, population);
        Map<List<Long>, Touch> still = new HashMap<>();
        together.forEach((pair, support) -> {
            List<Event.Thing> things = thingsOf(pair, names);
            still.merge(
                    idsOf(things),
                    new Touch(things, isReversed(pair, names) ? support.swapped() : support),
                    (one, other) -> new Touch(things, one.support().or(other.support())));
        });
        Map<List<Long>, Touch> next = new LinkedHashMap<>();
        touching.forEach((ids, was) -> {
            Touch is = still.get(ids);
            if (is != null) {
                next.put(ids, is);
            } else {
                events.add(new Event(frame, Event.Kind.PART, was.between(), 0));
            }
        });
        Map<Touches.Pair, Double> blows = new LinkedHashMap<>();
        pushed.forEach((pair, speed) -> blows.merge(
                isReversed(pair, names) ? new Touches.Pair((Collider) pair.other(), pair.body()) : pair,
                speed,
                Math::max));
        blows.forEach((pair, speed) -> {
            List<Event.Thing> things = thingsOf(pair, names);
            List<Long> ids = idsOf(things);
            if (next.put(ids, Objects.requireNonNull(still.get(ids))) == null
                    && (frame > 1 || speed > RESTING * pair.body().grain)) {
                events.add(new Event(frame, Event.Kind.TOUCH, things, speed));
            }
        });
        touching = next;
        byThing = null;
    }

    /** @param links those of the scene, as they run */
    void noteTears(int frame, Roster before, Roster after, Population population, List<Link> links) {
        for (int i = 0; i < before.bodies().size(); i++) {
            if (!before.bodies().get(i).topology().equals(after.bodies().get(i).topology())) {
                events.add(new Event(frame, Event.Kind.TEAR, List.of(population.thing(i)), 0));
            }
        }
        Set<Link> broken = Collections.newSetFromMap(new IdentityHashMap<>());
        before.links().stream().flatMap(Links::intact).forEach(broken::add);
        after.links().stream().flatMap(Links::intact).forEach(broken::remove);
        IntStream.range(0, links.size())
                .filter(i -> broken.contains(links.get(i)))
                .forEach(i ->
                        events.add(new Event(frame, Event.Kind.TEAR, List.of(Event.Thing.of("links", i, 0, i)), 0)));
    }

    void transfer(Snapshot snapshot) {
        snapshot.members(events);
        touching = snapshot.reference(touching);
        byThing = null;
        inside = snapshot.reference(inside);
    }

    private static Map<List<Long>, List<Event.Thing>> pairs(
            List<Occupancy.Stay> stays, Population population, Zones zones) {
        Map<List<Long>, List<Event.Thing>> pairs = new LinkedHashMap<>();
        for (Occupancy.Stay stay : stays) {
            List<Event.Thing> pair = List.of(
                    population.thing(stay.body()),
                    Event.Thing.of(
                            "zones",
                            stay.zone(),
                            0,
                            zones.get(stay.zone()).design.id()));
            pairs.put(idsOf(pair), pair);
        }
        return pairs;
    }

    private static List<Long> idsOf(List<Event.Thing> pair) {
        return List.of(pair.get(0).id(), pair.get(1).id());
    }

    /** Whether its bodies are not in the scene's order. An island has an order of its own, which changes. */
    private static boolean isReversed(Touches.Pair pair, Map<Object, Named> names) {
        return Objects.requireNonNull(names.get(pair.body())).rank
                > Objects.requireNonNull(names.get(pair.other())).rank;
    }

    private static List<Event.Thing> thingsOf(Touches.Pair pair, Map<Object, Named> names) {
        Named body = Objects.requireNonNull(names.get(pair.body()));
        Named other = Objects.requireNonNull(names.get(pair.other()));
        return body.rank > other.rank ? List.of(other.thing, body.thing) : List.of(body.thing, other.thing);
    }

    private static Map<Object, Named> names(Islands islands, Population population) {
        Map<Object, Named> names = new HashMap<>();
        List<LiveBody> bodies = islands.roster().bodies();
        Scenery scenery = islands.around.scenery();
        for (int i = 0; i < bodies.size(); i++) {
            names.put(bodies.get(i).collider, new Named(population.thing(i), i));
        }
        for (int i = 0; i < scenery.count(); i++) {
            names.put(
                    scenery.obstacle(i),
                    new Named(
                            Event.Thing.of(
                                    "obstacles",
                                    i,
                                    0,
                                    scenery.obstacle(i).design.id()),
                            bodies.size()));
        }
        for (int i = 0; i < Event.Thing.WALLS.size(); i++) {
            names.put(i, new Named(Event.Thing.WALLS.get(i), bodies.size()));
        }
        return names;
    }
}
