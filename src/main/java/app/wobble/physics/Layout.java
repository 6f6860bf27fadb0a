package app.wobble.physics;

import app.wobble.geometry.IntList;
import app.wobble.physics.body.BodyState;
import app.wobble.physics.body.LiveBody;
import app.wobble.physics.collision.Contacts;
import app.wobble.physics.forces.Links;
import app.wobble.physics.forces.StepPlan;
import app.wobble.physics.forces.Wiring;
import app.wobble.physics.state.Collider;
import app.wobble.physics.state.Particles;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Scene;
import app.wobble.scene.Wave;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A scene laid out in flat arrays. Every edit, tear or cut makes a new one, which carries state over by id. */
final class Layout {
    final Scene scene;
    final Particles particles;
    final LiveBody[] bodies;
    final LiveObstacle[] obstacles;
    final Wiring[] wirings;

    /** The links' wirings, and for each the body that it sleeps with. */
    final Wiring[] linkWirings;

    final Collider[] linkOwners;

    /** The bodies, the obstacles, and last the walls. */
    final Collider[] colliders;

    final Contacts contacts;
    final int substeps;

    /** Seconds in a substep. */
    final double h;

    /** By the id of the body that they start at. */
    final Map<Long, Links> links = new LinkedHashMap<>();

    private final Map<Long, LiveBody> bodiesById = new HashMap<>();
    private final Map<Long, List<Link>> linkDesigns;

    /**
     * @param before the layout to carry on from, if any
     * @param moving whether things keep their place and speed from it, or go where the design starts them
     */
    Layout(Scene scene, WaveClock wave, @Nullable Layout before, boolean moving) {
        this.scene = scene;
        List<BodyState> states = states(scene, before);
        int corners = scene.obstacles().stream()
                .mapToInt(obstacle -> obstacle.shape().points().size())
                .sum();
        particles = new Particles(states.stream().mapToInt(BodyState::count).sum() + corners + 1);
        Handover handover = new Handover(moving ? before : null, particles, states);
        bodies = new LiveBody[states.size()];
        int first = 0;
        for (int i = 0; i < bodies.length; i++) {
            handover.place(states.get(i), first);
            bodies[i] = new LiveBody(states.get(i), particles, first);
            bodiesById.putIfAbsent(scene.bodies().get(i).id(), bodies[i]);
            first = bodies[i].collider.end;
        }
        obstacles = new LiveObstacle[scene.obstacles().size()];
        for (int i = 0; i < obstacles.length; i++) {
            obstacles[i] = handover.place(scene.obstacles().get(i), first);
            first = obstacles[i].collider.end;
        }
        linkDesigns = scene.links().stream()
                .collect(Collectors.groupingBy(
                        link -> scene.bodies().get(link.bodyA()).id(), LinkedHashMap::new, Collectors.toList()));
        linkDesigns.forEach((id, designs) -> links.put(
                id,
                Links.of(
                        scene,
                        designs,
                        body -> bodies[body].collider.first,
                        before == null ? null : before.links.get(id))));
        linkWirings = links.values().stream().map(group -> group.wiring).toArray(Wiring[]::new);
        linkOwners = linkDesigns.values().stream()
                .map(designs -> bodies[designs.get(0).bodyA()].collider)
                .toArray(Collider[]::new);
        wirings = Stream.concat(Arrays.stream(bodies).map(body -> body.wiring), Arrays.stream(linkWirings))
                .toArray(Wiring[]::new);
        colliders = colliders();
        double gasRate =
                Arrays.stream(bodies).mapToDouble(LiveBody::gasRate).max().orElse(0);
        substeps = StepPlan.fit(
                particles, List.of(wirings), gasRate, scene.settings().substeps());
        h = 1.0 / (Frame.PER_SECOND * substeps);
        prepare(wave);
        contacts = contacts();
        handover.finish(contacts);
    }

    Frame frame(int number) {
        List<Link> intact = links.entrySet().stream()
                .flatMap(group -> group.getValue()
                        .intact()
                        .mapToObj(Objects.requireNonNull(linkDesigns.get(group.getKey()))::get))
                .toList();
        return new Frame(
                number,
                scene,
                Arrays.stream(bodies).map(LiveBody::frame).toList(),
                Arrays.stream(obstacles).map(LiveObstacle::placement).toList(),
                intact,
                contacts.points());
    }

    /** A body that is in the scene twice carries on once, and its double starts afresh. */
    private static List<BodyState> states(Scene scene, @Nullable Layout before) {
        Set<Long> taken = new HashSet<>();
        List<BodyState> states = new ArrayList<>();
        for (int i = 0; i < scene.bodies().size(); i++) {
            Body design = scene.bodies().get(i);
            LiveBody old = before == null ? null : before.predecessor(design, i, taken.add(design.id()));
            states.add(old == null ? new BodyState(design) : old.state.edited(design));
        }
        return states;
    }

    private @Nullable LiveBody predecessor(Body design, int index, boolean firstOfItsId) {
        LiveBody namesake = bodiesById.get(design.id());
        if (firstOfItsId || namesake == null) {
            return namesake;
        }
        return index < bodies.length
                        && bodies[index] != namesake
                        && bodies[index].state.design().id() == design.id()
                ? bodies[index]
                : null;
    }

    private void prepare(WaveClock wave) {
        Wave settings = scene.settings().wave();
        for (Wiring wiring : wirings) {
            wave.flex(settings, wiring);
            wiring.settle(particles, h);
        }
        boolean waving = settings.frequency() != 0 && settings.amplitude() != 0;
        for (LiveBody body : bodies) {
            body.prepare(h);
            body.collider.driven = waving && body.wiring.hasMuscles();
        }
        for (Link link : scene.links()) {
            bodies[link.bodyA()].collider.driven |= waving && link.spring().muscle() != null;
        }
    }

    private Collider[] colliders() {
        int ground = particles.count - 1;
        particles.friction[ground] = Particles.INHERIT;
        particles.bounce[ground] = Particles.INHERIT;
        Collider walls = new Collider(ground, ground + 1, true, List.of());
        walls.asleep = true;
        return Stream.of(
                        Arrays.stream(bodies).map(body -> body.collider),
                        Arrays.stream(obstacles).map(obstacle -> obstacle.collider),
                        Stream.of(walls))
                .flatMap(Function.identity())
                .toArray(Collider[]::new);
    }

    private Contacts contacts() {
        IntList linked = new IntList();
        links.values().forEach(group -> group.wiring.listEnds(linked));
        IntList joined = new IntList();
        Arrays.stream(bodies).filter(body -> body.collider.selfCollide).forEach(body -> body.wiring.listEnds(joined));
        for (int i = 0; i < linked.size(); i += 2) {
            int a = linked.get(i);
            int b = linked.get(i + 1);
            // A link between overlapping particles is a hinge, which a collision would only fight.
            if (particles.distance(a, b) <= particles.radius[a] + particles.radius[b]) {
                joined.add(a, b);
            }
        }
        return new Contacts(particles, List.of(colliders), joined, linked, scene.settings(), h);
    }
}
