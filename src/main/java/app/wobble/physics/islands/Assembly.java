package app.wobble.physics.islands;

import app.wobble.geometry.DisjointSets;
import app.wobble.geometry.PortableStreams;
import app.wobble.physics.body.Links;
import app.wobble.physics.body.LiveBody;
import app.wobble.physics.constraints.Constraint;
import app.wobble.physics.forces.Force;
import app.wobble.physics.forces.Springs;
import app.wobble.physics.forces.StabilityLimit;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** Bodies that links join, or one body alone. Their springs share particles, so they are fitted to a step together. */
final class Assembly {
    /** A body that is being stiffened may store what bears so many times its weight, and moves it at so many sizes a second. */
    private static final double BORNE_WEIGHTS = 3;

    private static final double RISING_SPEED = 0.5;

    private final List<LiveBody> bodies;
    private final List<Links> links;
    private final List<Force> forces = new ArrayList<>();
    private final List<Constraint> constraints = new ArrayList<>();
    private final StabilityLimit limit;

    /** kg. */
    private final double mass;

    /** Substeps a second: for its forces to be stable, and for its constraints to be accurate. */
    double neededRate;

    double wantedRate;

    /** Seconds in the substep that it was last fitted to, or 0 after a change. */
    private double fittedStep;

    private Assembly(List<LiveBody> bodies, List<Links> links) {
        this.bodies = bodies;
        this.links = links;
        List<Springs> tables = new ArrayList<>();
        for (LiveBody body : bodies) {
            Collections.addAll(forces, body.forces);
            Collections.addAll(constraints, body.constraints);
            tables.add(body.wiring.springs);
        }
        for (Links group : links) {
            forces.add(group.wiring.springs);
            constraints.addAll(group.constraints);
            tables.add(group.wiring.springs);
        }
        limit = new StabilityLimit(tables.toArray(Springs[]::new));
        mass = PortableStreams.sum(bodies.stream().mapToDouble(body -> body.mass));
    }

    /** Groups the bodies of an island. */
    static Assembly[] of(List<LiveBody> bodies, List<Links> links) {
        Map<LiveBody, Integer> indices = new HashMap<>();
        bodies.forEach(body -> indices.put(body, indices.size()));
        DisjointSets sets = new DisjointSets(bodies.size());
        ToIntFunction<LiveBody> index = body -> Objects.requireNonNull(indices.get(body));
        for (Links group : links) {
            group.joined().forEach(body -> sets.join(index.applyAsInt(group.owner), index.applyAsInt(body)));
        }
        Map<Integer, List<Links>> owned =
                links.stream().collect(Collectors.groupingBy(group -> sets.find(index.applyAsInt(group.owner))));
        return sets.groups().stream()
                .map(members -> new Assembly(
                        Arrays.stream(members).mapToObj(bodies::get).toList(),
                        owned.getOrDefault(members[0], List.of())))
                .toArray(Assembly[]::new);
    }

    /** Whether something in it was tuned, moved or grabbed. */
    boolean isChanged() {
        boolean changed = false;
        for (int k = 0; k < bodies.size(); k++) {
            changed |= bodies.get(k).changed;
        }
        for (int k = 0; k < links.size(); k++) {
            changed |= links.get(k).changed;
        }
        return changed;
    }

    /** Works out the rates again. */
    void measure(Substep step) {
        limit.measure();
        neededRate = forces.stream().mapToDouble(Force::neededRate).max().orElse(0);
        wantedRate = constraints.stream()
                .mapToDouble(constraint -> constraint.wantedRate(mass * step.gravity))
                .max()
                .orElse(0);
        fittedStep = 0;
        for (LiveBody body : bodies) {

            body.wiring.springs.stiffening.leastEnergy = leastEnergy(body, body.mass, step);
            body.changed = false;
        }
        for (Links group : links) {

            group.wiring.springs.stiffening.leastEnergy = leastEnergy(group.owner, mass, step);
            group.changed = false;
        }
    }

    void fit(Substep step) {
        if (fittedStep != step.h) {
            fittedStep = step.h;
            limit.fit(step);
            forces.forEach(force -> force.fit(step));
            constraints.forEach(constraint -> constraint.fit(step, mass * step.gravity));
        }
    }

    /** Whether something pushed on it in the latest substep. A link passes that on. */
    void shareTouching() {
        boolean touching = false;
        for (int k = 0; k < bodies.size(); k++) {
            touching |= bodies.get(k).collider.touching;
        }
        for (int k = 0; k < bodies.size(); k++) {
            bodies.get(k).collider.touching = touching;
        }
    }

    void transfer(Snapshot snapshot) {
        neededRate = snapshot.value(neededRate);
        wantedRate = snapshot.value(wantedRate);
        fittedStep = snapshot.value(fittedStep);
    }

    private static double leastEnergy(LiveBody body, double mass, Substep step) {
        double speed = RISING_SPEED * body.collider.size;
        double load = BORNE_WEIGHTS * mass * step.gravity;
        return mass * speed * speed / 2 + (load > 0 ? load * load / (2 * body.collider.material.stiffness()) : 0);
    }
}
