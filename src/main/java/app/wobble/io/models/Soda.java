package app.wobble.io.models;

import static app.wobble.io.models.ModelBuilder.PIXELS_PER_METRE;

import app.wobble.geometry.Vec2;
import app.wobble.io.files.Refusal;
import app.wobble.io.imports.Imported;
import app.wobble.scene.Body;
import app.wobble.scene.Material;
import app.wobble.scene.Muscle;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Shape;
import app.wobble.scene.Traits;
import app.wobble.scene.Walls;
import app.wobble.scene.Wave;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads a sodaconstructor model in either of its XML forms. They count in pixels and ticks, with y up. */
public final class Soda {
    /** Ticks in a second. */
    private static final double RATE = 50;

    private static final double RADIUS = 2 / PIXELS_PER_METRE;

    /** The share of velocity lost in a tick, at most: all of it would be an infinite drag. */
    private static final double MOST_LOST = 0.999;

    private static final double FIRMEST_GRIP = 4;

    private record Bar(Place place, String a, String b) {}

    private final ModelBuilder assembly = new ModelBuilder();
    private final List<Element> settingParts = new ArrayList<>();
    private final List<Bar> bars = new ArrayList<>();
    private Scene scene = Scene.EMPTY;

    private Soda() {}

    /**
     * Converts the text of a file.
     *
     * @throws IllegalArgumentException with the line and the cause
     */
    public static Imported read(String xml, String name) {
        Element root = Element.parse(xml);
        return new Soda()
                .convert(
                        switch (root.name()) {
                            case "model" -> root;
                            case "object" -> SodaDump.asModel(root);
                            default ->
                                throw new IllegalArgumentException("it is XML that starts with <"
                                        + Refusal.excerpt(root.name())
                                        + ">, so neither a sodaconstructor model nor an SVG drawing");
                        },
                        name);
    }

    private Imported convert(Element model, String name) {
        model.children().forEach(this::readPart);
        List<Obstacle> lines = lines();
        Body body = assembly.body();
        if (body.particles().isEmpty() && lines.isEmpty()) {
            throw new IllegalArgumentException("it has no masses and no bars");
        }
        Quantities quantities = new Quantities(model, settingParts);
        scene = scene.withSettings(settings(quantities)).withObstacles(lines);
        Material material = material(quantities);
        if (!body.particles().isEmpty()) {
            scene = scene.plus(body.withName(name).withMaterial(material));
            assembly.note("Grip on walls and bars became Coulomb friction, so sliding differs a little.");
        }
        quantities.leftOver().forEach(assembly::leaveOutUnknown);
        return new Imported(scene, assembly.notes());
    }

    private void readPart(Element part) {
        switch (part.name()) {
            case "container", "environment", "collisions", "wave", "settings" -> {
                settingParts.add(part);
                part.children().forEach(inner -> assembly.leaveOutUnknown(inner.name()));
            }
            case "nodes", "links" -> part.children().forEach(this::readItem);
            case "name" -> scene = scene.withTitle(part.content().isEmpty() ? null : part.content());
            case "comment" -> scene = scene.withDescription(part.content().isEmpty() ? null : part.content());
            case "polys" -> assembly.note("Its coloured polygons, which are only decoration, were left out.");
            default -> assembly.leaveOutUnknown(part.name());
        }
    }

    private void readItem(Element item) {
        Quantities values = new Quantities(item, List.of(item));
        switch (item.name()) {
            case "mass", "node" ->
                assembly.addMass(
                        item.place(),
                        values.text("id"),
                        Particle.at(ModelBuilder.metres(values.number("x"), values.number("y")))
                                .withVelocity(ModelBuilder.metres(
                                        RATE * values.number("vx", 0), RATE * values.number("vy", 0)))
                                .withMass(1)
                                .withRadius(RADIUS)
                                .withPinned(item.name().equals("node")));
            case "spring", "muscle" -> {
                double length = values.notNegative("restlength") / PIXELS_PER_METRE;
                Muscle muscle = item.name().equals("muscle")
                        ? Muscle.of(values.number("amplitude"), values.number("phase"))
                        : null;
                assembly.addSpring(
                        item.place(),
                        values.text("a"),
                        values.text("b"),
                        spring -> spring.withLength(length).withMuscle(muscle));
            }
            case "fixedbar" -> bars.add(new Bar(item.place(), values.text("a"), values.text("b")));
            default -> {
                assembly.leaveOutUnknown(item.name());
                return;
            }
        }
        values.leftOver().forEach(assembly::leaveOutUnknown);
        item.children().forEach(inner -> assembly.leaveOutUnknown(inner.name()));
    }

    /** Bars that follow on from each other make one line. A node that only holds bars is just a corner of it. */
    private List<Obstacle> lines() {
        List<List<Vec2>> chains = new ArrayList<>();
        Set<String> corners = new HashSet<>();
        String end = null;
        for (Bar bar : bars) {
            Particle from = assembly.mass(bar.place, bar.a);
            Particle to = assembly.mass(bar.place, bar.b);
            if (!from.pinned() || !to.pinned()) {
                assembly.note("Bars on free masses became lines that stay where they are.");
            }
            if (!bar.a.equals(end)) {
                chains.add(new ArrayList<>(List.of(from.position())));
            }
            chains.get(chains.size() - 1).add(to.position());
            end = bar.b;
            corners.addAll(List.of(bar.a, bar.b));
        }
        assembly.dropIdlePins(corners);
        List<Obstacle> lines = new ArrayList<>();
        for (List<Vec2> chain : chains) {
            lines.add(Obstacle.of(new Shape.Line(chain)).withTraits(Traits.NONE.withName("bar " + (lines.size() + 1))));
        }
        return lines;
    }

    private Settings settings(Quantities quantities) {
        Vec2 size = ModelBuilder.metres(quantities.number("width"), quantities.number("height"));
        if (size.x() <= 0 || size.y() <= 0) {
            throw new IllegalArgumentException("its width and its height must be above 0");
        }
        double lost = quantities.notNegative("friction");
        if (lost > MOST_LOST) {
            assembly.note("Its friction, which stops all motion at once, was lowered to " + MOST_LOST + ".");
        }
        return Settings.DEFAULT
                .withGravity(gravity(quantities))
                .withDrag(-RATE * StrictMath.log1p(-Math.min(lost, MOST_LOST)))
                .withWalls(assembly.widened(Walls.of(0, size.x(), 0, size.y())))
                .withWave(wave(quantities));
    }

    private Vec2 gravity(Quantities quantities) {
        double strength = RATE * RATE / PIXELS_PER_METRE * quantities.number("gravity");
        String direction = quantities.word("gravitydirection", "down");
        return switch (direction) {
            case "down", "1" -> new Vec2(0, -strength);
            case "up" -> new Vec2(0, strength);
            case "off" -> Vec2.ZERO;
            default -> {
                noteUnknown("gravity direction", direction, "gravity pulls down");
                yield new Vec2(0, -strength);
            }
        };
    }

    private Wave wave(Quantities quantities) {
        String direction = quantities.word(quantities.has("direction") ? "direction" : "wavedirection", "forward");
        if (!Set.of("forward", "reverse").contains(direction)) {
            noteUnknown("wave direction", direction, "the wave runs forward");
        }
        String turning = quantities.word("autoreverse", "off");
        if (!Set.of("on", "true", "off", "false").contains(turning)) {
            noteUnknown("auto-reverse setting", turning, "it is off");
        }
        return Wave.DEFAULT
                .withFrequency((direction.equals("reverse") ? RATE : -RATE) * quantities.number("speed"))
                .withAmplitude(quantities.number("amplitude"))
                .withPhase(-quantities.number("phase"))
                .withAutoReverse(turning.equals("on") || turning.equals("true"));
    }

    private Material material(Quantities quantities) {
        double bounce = Math.abs(quantities.number("surface_reflection"));
        double kept = quantities.notNegative("surface_friction");
        if (bounce > 1 || kept > 1) {
            assembly.note("Its walls would add speed, so their reflection and friction were limited to 1.");
        }
        // Keeping all sliding speed is no friction, and keeping a tenth grips like a coefficient of 2.
        double friction = kept >= 1 ? 0 : Math.min(FIRMEST_GRIP, -2 * StrictMath.log10(kept));
        return Material.DEFAULT
                .withStiffness(RATE * RATE * quantities.notNegative("springyness"))
                .withDamping(0)
                .withFriction(friction)
                .withBounce(Math.min(1, bounce));
    }

    private void noteUnknown(String setting, String word, String outcome) {
        assembly.note("The " + setting + " " + Refusal.quoted(word) + " is not known, so " + outcome + ".");
    }
}
