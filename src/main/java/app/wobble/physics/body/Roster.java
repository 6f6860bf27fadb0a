package app.wobble.physics.body;

import app.wobble.geometry.Vec2;
import app.wobble.physics.state.Namesakes;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Splice;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.frame.BodyFrame;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The running bodies, links and motors of a scene, in its order. Spawned copies follow its bodies. An edit or a tear replaces only those that it concerns. */
public record Roster(List<LiveBody> bodies, List<Links> links, List<LiveMotor> motors) {
    public static final Roster EMPTY = new Roster(List.of(), List.of(), List.of());

    /** Everything at its start. This roster must not have run yet. */
    public Roster restarted(List<Body> designs, List<Link> joining) {
        Namesakes<LiveBody> twins = byId(bodies);
        Namesakes<Rebuilding.Vacancy> none = new Namesakes<>();
        List<LiveBody> next = designs.stream()
                .map(design -> Rebuilding.fresh(design, none, twins.claim(design.id())))
                .toList();
        return new Roster(next, EMPTY.linksOf(joining, next, Set.of()), LiveMotor.of(next, List.of()));
    }

    /** With all that some others run, for an edit to carry on from. Their bodies come in at an index. */
    public Roster plus(List<Roster> others, int index) {
        if (others.isEmpty()) {
            return this;
        }
        Roster all =
                new Roster(new ArrayList<>(bodies.subList(0, index)), new ArrayList<>(links), new ArrayList<>(motors));
        for (Roster other : others) {
            all.bodies.addAll(other.bodies);
            all.links.addAll(other.links);
            all.motors.addAll(other.motors);
        }
        all.bodies.addAll(bodies.subList(index, bodies.size()));
        return all;
    }

    /**
     * Carries on with the bodies and links of an edited scene.
     *
     * @param dropped by identity, running links from which no other may carry on
     */
    @SuppressWarnings("ReferenceEquality") // An edit that leaves a body alone keeps the very same one.
    public Roster edited(List<Body> designs, List<Link> joining, Set<Link> dropped) {
        Splice splice = Splice.between(bodies, designs, (body, design) -> body.design() == design);
        List<LiveBody> next = splice.replaced(bodies, successors(splice.middle(bodies), splice.middle(designs)));
        return with(next, linksOf(joining, next, dropped));
    }

    private static List<LiveBody> successors(List<LiveBody> bodies, List<Body> designs) {
        Namesakes<LiveBody> unclaimed = byId(bodies);
        Set<LiveBody> gone = new HashSet<>(bodies);
        List<@Nullable LiveBody> kept = new ArrayList<>();
        for (Body design : designs) {
            LiveBody old = unclaimed.claim(design.id());
            LiveBody edited = old == null ? null : Rebuilding.edited(old, design);
            gone.remove(edited == null ? null : old);
            kept.add(edited);
        }
        Namesakes<Rebuilding.Vacancy> vacancies =
                vacancies(bodies.stream().filter(gone::contains).toList());
        List<LiveBody> next = new ArrayList<>();
        for (LiveBody body : kept) {
            next.add(body != null ? body : Rebuilding.fresh(designs.get(next.size()), vacancies, null));
        }
        return next;
    }

    /** With measures, if the gravity for their energies is given. */
    public List<BodyFrame> frames(@Nullable Vec2 gravity) {
        Map<LiveBody, Links> owned = new HashMap<>();
        links.forEach(group -> owned.put(group.owner, group));
        return bodies.stream()
                .map(body -> {
                    Links group = owned.get(body);
                    return BodyFrames.of(
                            body,
                            group != null && group.wiring.springs.isSoftened(),
                            true,
                            gravity == null ? null : body.measuring.read(gravity, group));
                })
                .toList();
    }

    /** After what is overstretched has torn. */
    public Roster torn() {
        boolean any = false;
        for (int i = 0; i < bodies.size(); i++) {
            any |= bodies.get(i).isOverstretched();
        }
        for (int i = 0; i < links.size(); i++) {
            any |= links.get(i).wiring.isOverstretched();
        }
        if (!any) {
            return this;
        }
        List<LiveBody> next = bodies.stream().map(Rebuilding::torn).toList();
        return with(next, links.stream().map(group -> group.torn(next)).toList());
    }

    public Roster cut(Vec2 from, Vec2 to) {
        List<LiveBody> next =
                bodies.stream().map(body -> Rebuilding.cut(body, from, to)).toList();
        return with(next, links.stream().map(group -> group.cut(next, from, to)).toList());
    }

    /** The islands' particles must have been restored first. */
    public void transfer(Snapshot snapshot) {
        bodies.forEach(body -> body.transfer(snapshot));
        links.forEach(group -> group.transfer(snapshot));
        motors.forEach(motor -> motor.constraint.transfer(snapshot));
    }

    /** Itself, if nothing was replaced. */
    private Roster with(List<LiveBody> nextBodies, List<Links> nextLinks) {
        List<LiveMotor> nextMotors = LiveMotor.of(nextBodies, motors);
        return nextBodies.equals(bodies) && nextLinks.equals(links) && nextMotors.equals(motors)
                ? this
                : new Roster(nextBodies, nextLinks, nextMotors);
    }

    private static Namesakes<LiveBody> byId(List<LiveBody> bodies) {
        Namesakes<LiveBody> byId = new Namesakes<>();
        bodies.forEach(body -> byId.offer(body.design().id(), body));
        return byId;
    }

    /** A torn body is left out: a change to its structure makes it whole again, at its start. */
    private static Namesakes<Rebuilding.Vacancy> vacancies(List<LiveBody> gone) {
        Namesakes<Rebuilding.Vacancy> vacancies = new Namesakes<>();
        for (LiveBody body : gone) {
            for (int i = 0; !body.fabric.torn && i < body.range.count; i++) {
                vacancies.offer(body.design().particles().get(i).id(), new Rebuilding.Vacancy(body, i));
            }
        }
        return vacancies;
    }

    private List<Links> linksOf(List<Link> joining, List<LiveBody> next, Set<Link> dropped) {
        Namesakes<Links> unclaimed = new Namesakes<>();
        links.forEach(group -> unclaimed.offer(group.owner.design().id(), group));
        List<Links> groups = joining.stream()
                .collect(Collectors.groupingBy(Link::bodyA, LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(group -> Links.of(
                        group.getValue(),
                        next,
                        unclaimed.claim(next.get(group.getKey()).design().id()),
                        dropped))
                .toList();
        Set<Links> kept = new HashSet<>(groups);
        links.stream().filter(group -> !kept.contains(group)).forEach(Links::retuneEnds);
        return groups;
    }
}
