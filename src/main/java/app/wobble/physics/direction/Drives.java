package app.wobble.physics.direction;

import app.wobble.physics.body.BodyDrives;
import app.wobble.physics.body.Roster;
import app.wobble.physics.state.Namesakes;
import app.wobble.physics.state.Signal;
import app.wobble.physics.state.Snapshot;
import app.wobble.scene.Body;
import app.wobble.scene.Drive;
import app.wobble.scene.Link;
import app.wobble.scene.Owner;
import app.wobble.scene.Property;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Spring;
import app.wobble.scene.Target;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** The running drives of a scene, sorted by what they drive. An edit makes new ones, which carry on from the old. */
final class Drives {
    static final Drives NONE = new Drives();

    /** In the scene's order. */
    private final List<Signal> signals = new ArrayList<>();

    /** What tells the target of each from one edit to the next. Parallel links share it. */
    private final List<List<Object>> identities = new ArrayList<>();

    private final Map<Owner, Map<Integer, List<Signal>>> byOwner = new EnumMap<>(Owner.class);
    private final Map<Integer, BodyDrives> ofBodies = new TreeMap<>();
    private final IdentityHashMap<Link, Signal> ofLinks = new IdentityHashMap<>();

    /** The scene's, with what is driven built in: a spring has a length for its drive to replace, and a rod its elbows. */
    final List<Body> bodies = new ArrayList<>();

    final List<Link> links = new ArrayList<>();

    /** For each driven link as it runs, the scene's own. */
    private final IdentityHashMap<Link, Link> designs = new IdentityHashMap<>();

    private Drives() {}

    /**
     * Those of a scene at a frame.
     *
     * @param before those whose signals carry on
     * @param dropped running links whose signals do not
     */
    Drives(Scene scene, int frame, List<Drives> before, Set<Link> dropped) {
        Namesakes<Signal> unclaimed = new Namesakes<>();
        before.forEach(drives -> drives.offer(unclaimed, dropped));
        bodies.addAll(scene.bodies());
        links.addAll(scene.links());
        Map<Integer, List<Spring>> springs = new HashMap<>();
        for (Drive drive : scene.drives()) {
            Target target = drive.target();
            int index = target.index();
            double own = target.valueIn(scene);
            List<Object> identity = identityOf(target, scene);
            Signal old = unclaimed.claim(identity);
            Signal signal = old != null && old.runsAs(drive, own) ? old : new Signal(drive, own, frame, old);
            signals.add(signal);
            identities.add(identity);
            switch (target.owner()) {
                case SPRING -> {
                    drivesOf(index).lengths().put(target.part(), signal);
                    List<Spring> listed = springs.computeIfAbsent(
                            index,
                            body -> new ArrayList<>(scene.bodies().get(body).springs()));
                    listed.set(target.part(), withLength(listed.get(target.part()), own));
                }
                case LINK -> {
                    links.set(
                            index,
                            links.get(index)
                                    .withSpring(withLength(links.get(index).spring(), own)));
                    ofLinks.put(links.get(index), signal);
                    designs.put(links.get(index), scene.links().get(index));
                }
                case BODY -> {
                    drivesOf(index).numbers().add(signal);
                    if (own == 0 && (signal.property == Property.BENDING || signal.property == Property.PRESSURE)) {
                        bodies.set(index, signal.property.set(bodies.get(index), Double.MIN_NORMAL));
                    }
                }
                default ->
                    byOwner.computeIfAbsent(target.owner(), first -> new HashMap<>())
                            .computeIfAbsent(index, first -> new ArrayList<>())
                            .add(signal);
            }
        }
        springs.forEach((index, listed) -> bodies.set(index, bodies.get(index).withSprings(listed)));
    }

    /** Those of the world, an obstacle or a zone. */
    List<Signal> of(Owner owner, int index) {
        return byOwner.getOrDefault(owner, Map.of()).getOrDefault(index, List.of());
    }

    Signal signal(int drive) {
        return signals.get(drive);
    }

    Link designOf(Link running) {
        return designs.getOrDefault(running, running);
    }

    /** Adds to some of the scene's links those that run in their place. */
    void addAsTheyRun(Set<Link> own) {
        designs.forEach((running, design) -> {
            if (own.contains(design)) {
                own.add(running);
            }
        });
    }

    /** Plans the frame with this number. */
    void plan(int frame, Predicate<String> isHeld) {
        for (int k = 0; k < signals.size(); k++) {
            signals.get(k).plan(frame, isHeld);
        }
    }

    Settings applyTo(Settings design) {
        Settings driven = design;
        List<Signal> own = of(Owner.WORLD, 0);
        for (int k = 0; k < own.size(); k++) {
            driven = own.get(k).property.set(driven, own.get(k).middle());
        }
        return driven;
    }

    /**
     * Hands the planned numbers to the bodies and links.
     *
     * @param edited whether other drives may have driven them, so that they must go back to their own numbers
     */
    void applyTo(Roster roster, boolean edited) {
        for (int i = 0; i < roster.bodies().size() && edited; i++) {
            if (roster.bodies().get(i).isDriven() && !ofBodies.containsKey(i)) {
                roster.bodies().get(i).follow(BodyDrives.NONE);
            }
        }
        if (!signals.isEmpty() || edited) {
            ofBodies.forEach((index, drives) -> roster.bodies().get(index).follow(drives));
            roster.links().forEach(group -> group.follow(ofLinks));
        }
    }

    /** Ends a frame. */
    void advance() {
        for (int k = 0; k < signals.size(); k++) {
            signals.get(k).advance();
        }
    }

    double[] values() {
        return signals.stream().mapToDouble(signal -> signal.at(0)).toArray();
    }

    void transfer(Snapshot snapshot) {
        signals.forEach(signal -> signal.transfer(snapshot));
    }

    private void offer(Namesakes<Signal> unclaimed, Set<Link> dropped) {
        Set<Signal> gone = new HashSet<>();
        ofLinks.forEach((link, signal) -> {
            if (dropped.contains(link)) {
                gone.add(signal);
            }
        });
        for (int k = 0; k < signals.size(); k++) {
            if (!gone.contains(signals.get(k))) {
                unclaimed.offer(identities.get(k), signals.get(k));
            }
        }
    }

    private BodyDrives drivesOf(int body) {
        return ofBodies.computeIfAbsent(body, first -> new BodyDrives(new ArrayList<>(), new HashMap<>()));
    }

    /** One of no length would be built as a hinge. */
    private static Spring withLength(Spring spring, double own) {
        return spring.withLength(own > 0 ? own : 1);
    }

    private static List<Object> identityOf(Target target, Scene scene) {
        Object id = switch (target.owner()) {
            case BODY, SPRING -> scene.bodies().get(target.index()).id();
            case OBSTACLE -> scene.obstacles().get(target.index()).id();
            case ZONE -> scene.zones().get(target.index()).id();
            case LINK -> scene.endIds(scene.links().get(target.index()));
            default -> target.index();
        };
        return List.of(target.at(0, target.part()), id);
    }
}
