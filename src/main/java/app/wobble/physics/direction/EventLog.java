package app.wobble.physics.direction;

import app.wobble.physics.body.Links;
import app.wobble.physics.body.LiveBody;
import app.wobble.physics.body.Roster;
import app.wobble.physics.collision.Scenery;
import app.wobble.physics.collision.Touches;
import app.wobble.physics.islands.Islands;
import app.wobble.physics.state.Snapshot;
import app.wobble.scene.Link;
import app.wobble.scene.frame.Event;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Turns what each frame finds into events: what has begun, and what has ended. */
final class EventLog {
    private static final List<String> WALLS = List.of("left", "right", "bottom", "top");

    /** In grains per second. What meets more slowly than this in the first frame was resting from the start. */
    private static final double RESTING = 1e-3;

    private final List<Event> events = new ArrayList<>();

    /** Pairs of things. The sets are replaced, and never changed. */
    private Set<List<Event.Thing>> touching = Set.of();

    private Set<List<Event.Thing>> inside = Set.of();

    /** The events since this was last called. */
    List<Event> take() {
        List<Event> taken = List.copyOf(events);
        events.clear();
        return taken;
    }

    /** Takes note of who is inside from the start. */
    void begin(Occupancy occupancy, Population population) {
        inside = pairs(occupancy.inside(), population);
    }

    void noteZones(int frame, Occupancy occupancy, Population population) {
        Set<List<Event.Thing>> all = new LinkedHashSet<>(inside);
        for (List<Event.Thing> pair : pairs(occupancy.reached(), population)) {
            if (all.add(pair)) {
                events.add(new Event(frame, Event.Kind.ENTER, pair, 0));
            }
        }
        inside = pairs(occupancy.inside(), population);
        all.stream()
                .filter(pair -> !inside.contains(pair))
                .forEach(pair -> events.add(new Event(frame, Event.Kind.LEAVE, pair, 0)));
    }

    void noteTouches(int frame, Islands islands, Population population) {
        Map<Touches.Pair, Double> pushed = new LinkedHashMap<>();
        Set<Touches.Pair> together = new HashSet<>();
        islands.drainTouches(pushed, together);
        Function<Touches.Pair, List<Event.Thing>> names = names(islands, population);
        Set<List<Event.Thing>> still = together.stream().map(names).collect(Collectors.toSet());
        Set<List<Event.Thing>> next = new LinkedHashSet<>();
        for (List<Event.Thing> pair : touching) {
            if (still.contains(pair)) {
                next.add(pair);
            } else {
                events.add(new Event(frame, Event.Kind.PART, pair, 0));
            }
        }
        pushed.forEach((pair, speed) -> {
            if (next.add(names.apply(pair)) && (frame > 1 || speed > RESTING * pair.body().grain)) {
                events.add(new Event(frame, Event.Kind.TOUCH, names.apply(pair), speed));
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
                .forEach(i -> events.add(new Event(frame, Event.Kind.TEAR, List.of(Event.Thing.of("links", i, 0)), 0)));
    }

    void transfer(Snapshot snapshot) {
        snapshot.members(events);
        touching = snapshot.reference(touching);
        inside = snapshot.reference(inside);
    }

    private static Set<List<Event.Thing>> pairs(List<Occupancy.Stay> stays, Population population) {
        return stays.stream()
                .map(stay -> List.of(population.thing(stay.body()), Event.Thing.of("zones", stay.zone(), 0)))
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    private static Function<Touches.Pair, List<Event.Thing>> names(Islands islands, Population population) {
        Map<Object, Event.Thing> things = new HashMap<>();
        List<LiveBody> bodies = islands.roster().bodies();
        Scenery scenery = islands.around.scenery();
        IntStream.range(0, bodies.size()).forEach(i -> things.put(bodies.get(i).collider, population.thing(i)));
        IntStream.range(0, scenery.count())
                .forEach(i -> things.put(scenery.obstacle(i), Event.Thing.of("obstacles", i, 0)));
        IntStream.range(0, WALLS.size()).forEach(i -> things.put(i, new Event.Thing("world.walls." + WALLS.get(i), 0)));
        return pair -> List.of(
                Objects.requireNonNull(things.get(pair.body())), Objects.requireNonNull(things.get(pair.other())));
    }
}
