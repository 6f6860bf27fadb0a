package app.wobble.physics.direction;

import app.wobble.physics.body.Links;
import app.wobble.physics.body.LiveBody;
import app.wobble.physics.body.Roster;
import app.wobble.physics.collision.Scenery;
import app.wobble.physics.collision.Touches;
import app.wobble.physics.islands.Islands;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.zones.Zones;
import app.wobble.scene.Link;
import app.wobble.scene.frame.Event;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Turns what each frame finds into events: what has begun, and what has ended. */
final class EventLog {

    /** In grains per second. What meets more slowly than this in the first frame was resting from the start. */
    private static final double RESTING = 1e-3;

    private final List<Event> events = new ArrayList<>();

    /** By the ids of two things. The maps are replaced, and never changed. */
    private Map<List<Long>, Touch> touching = Map.of();

    private Map<List<Long>, List<Event.Thing>> inside = Map.of();

    Collection<Touch> touches() {
        return touching.values();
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
        Function<Touches.Pair, List<Event.Thing>> names = names(islands, population);
        Map<List<Long>, Touch> still = new HashMap<>();
        together.forEach((pair, support) -> {
            List<Event.Thing> things = names.apply(pair);
            still.put(idsOf(things), new Touch(things, support));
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
        pushed.forEach((pair, speed) -> {
            List<Event.Thing> things = names.apply(pair);
            List<Long> ids = idsOf(things);
            if (next.put(ids, Objects.requireNonNull(still.get(ids))) == null
                    && (frame > 1 || speed > RESTING * pair.body().grain)) {
                events.add(new Event(frame, Event.Kind.TOUCH, things, speed));
            }
        });
        touching = next;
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

    private static Function<Touches.Pair, List<Event.Thing>> names(Islands islands, Population population) {
        Map<Object, Event.Thing> things = new HashMap<>();
        List<LiveBody> bodies = islands.roster().bodies();
        Scenery scenery = islands.around.scenery();
        IntStream.range(0, bodies.size()).forEach(i -> things.put(bodies.get(i).collider, population.thing(i)));
        IntStream.range(0, scenery.count())
                .forEach(i -> things.put(
                        scenery.obstacle(i),
                        Event.Thing.of(
                                "obstacles", i, 0, scenery.obstacle(i).design.id())));
        IntStream.range(0, Event.Thing.WALLS.size()).forEach(i -> things.put(i, Event.Thing.WALLS.get(i)));
        return pair -> List.of(
                Objects.requireNonNull(things.get(pair.body())), Objects.requireNonNull(things.get(pair.other())));
    }
}
