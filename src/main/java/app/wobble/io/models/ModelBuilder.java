package app.wobble.io.models;

import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.io.files.Refusal;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import app.wobble.scene.Spring;
import app.wobble.scene.Walls;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Collects a model's masses and springs, which name each other by id in any order, and the notes on them. */
final class ModelBuilder {
    /** Both programs measure in pixels. */
    static final double PIXELS_PER_METRE = 100;

    private static final int MOST_NAMED = 6;

    private record Joint(Place place, String a, String b, UnaryOperator<Spring> traits) {}

    private final Map<String, Particle> masses = new LinkedHashMap<>();
    private final List<Joint> joints = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private final Set<String> unknown = new LinkedHashSet<>();

    static Vec2 metres(double x, double y) {
        return new Vec2(x / PIXELS_PER_METRE, y / PIXELS_PER_METRE);
    }

    void addMass(Place place, String id, Particle mass) {
        if (masses.putIfAbsent(id, mass) != null) {
            throw place.fault("a second mass has the id " + Refusal.quoted(id));
        }
    }

    void addSpring(Place place, String a, String b, UnaryOperator<Spring> traits) {
        joints.add(new Joint(place, a, b, traits));
    }

    Particle mass(Place place, String id) {
        Particle mass = masses.get(id);
        if (mass == null) {
            throw place.fault("there is a link to mass " + Refusal.quoted(id) + ", which the file does not have");
        }
        return mass;
    }

    /** Drops those of these masses that are pinned and hold no spring. */
    void dropIdlePins(Set<String> ids) {
        Set<String> idle = new LinkedHashSet<>(ids);
        for (Joint joint : joints) {
            idle.remove(joint.a);
            idle.remove(joint.b);
        }
        masses.entrySet()
                .removeIf(entry ->
                        idle.contains(entry.getKey()) && entry.getValue().pinned());
    }

    Body body() {
        Map<String, Integer> indices = new HashMap<>();
        masses.keySet().forEach(id -> indices.put(id, indices.size()));
        List<Spring> springs = new ArrayList<>();
        for (Joint joint : joints) {
            if (mass(joint.place, joint.a).id() == mass(joint.place, joint.b).id()) {
                note("Springs that join a mass to itself were left out.");
            } else {
                springs.add(joint.traits.apply(
                        Spring.between(indices.getOrDefault(joint.a, -1), indices.getOrDefault(joint.b, -1))));
            }
        }
        return Body.of(List.copyOf(masses.values())).withSprings(springs);
    }

    /** These walls, moved out as far as it takes to hold the masses that lie beyond them. */
    Walls widened(Walls walls) {
        Box room = new Box(walls.left(), walls.bottom(), walls.right(), walls.top());
        Box wide = masses.values().stream()
                .filter(Predicate.not(mass -> room.contains(mass.position())))
                .map(mass -> Box.between(mass.position(), mass.position()).grown(mass.radius()))
                .reduce(room, Box::union);
        if (!wide.equals(room)) {
            note("The walls were moved out, as some masses lie beyond them.");
        }
        return Walls.of(wide.left(), wide.right(), wide.bottom(), wide.top());
    }

    void note(String sentence) {
        notes.add(sentence);
    }

    void leaveOutUnknown(String name) {
        unknown.add(name);
    }

    List<String> notes() {
        List<String> all = new ArrayList<>(notes);
        if (!unknown.isEmpty()) {
            all.add("Left out, as Wobble does not know them: "
                    + unknown.stream().limit(MOST_NAMED).map(Refusal::quoted).collect(Collectors.joining(", "))
                    + (unknown.size() > MOST_NAMED ? " and " + (unknown.size() - MOST_NAMED) + " more." : "."));
        }
        return all;
    }
}
