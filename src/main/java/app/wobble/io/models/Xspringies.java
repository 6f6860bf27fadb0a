package app.wobble.io.models;

import static app.wobble.io.models.ModelBuilder.PIXELS_PER_METRE;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.io.files.Refusal;
import app.wobble.io.imports.Imported;
import app.wobble.scene.Body;
import app.wobble.scene.Limits;
import app.wobble.scene.Material;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Walls;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Reads an xspringies model: one command to a line, in pixels, with y up. */
public final class Xspringies {
    public static final String SIGNATURE = "#1.0";

    /** The program's units of time in a second. */
    private static final double RATE = 10;

    /** Its window, which the file does not store. */
    private static final Walls BOX = Walls.of(0, 640 / PIXELS_PER_METRE, 0, 548 / PIXELS_PER_METRE);

    private static final Set<String> EDITOR_SETTINGS =
            Set.of("cmas", "elas", "kspr", "kdmp", "fixm", "shws", "cent", "step", "prec", "adpt", "gsnp");

    private static final Pattern SPACE = Pattern.compile("[\\s\\h]+");

    private record Command(Place place, List<String> words) {
        /** Refuses any other count of values than there are names. */
        void expect(String names) {
            int count = SPACE.splitAsStream(names).toList().size();
            if (words.size() - 1 != count) {
                throw place.fault(words.get(0) + " must be followed by " + count + (count == 1 ? " value" : " values")
                        + " (" + names + "), but has " + (words.size() - 1));
            }
        }

        double number(int index, String name) {
            return place.number(name, words.get(index));
        }

        double notNegative(int index, String name) {
            return place.notNegative(name, words.get(index));
        }

        long whole(int index, String name) {
            double value = number(index, name);
            if (value != Math.rint(value)) {
                throw place.fault(name + " must be a whole number, but is " + Refusal.excerpt(words.get(index)));
            }
            return (long) value;
        }

        String id(int index) {
            return Long.toString(whole(index, "a mass's id"));
        }

        boolean isOn(int index) {
            return whole(index, "a switch") != 0;
        }
    }

    private final ModelBuilder assembly = new ModelBuilder();
    private final Map<String, Boolean> unmatched = new TreeMap<>();
    private Settings settings = Settings.DEFAULT.withGravity(Vec2.ZERO).withWalls(BOX);
    private boolean collide;

    private Xspringies() {}

    /**
     * Converts the text of a file.
     *
     * @throws IllegalArgumentException with the line and the cause
     */
    public static Imported read(String text, String name) {
        if (!text.stripLeading().startsWith(SIGNATURE)) {
            throw new IllegalArgumentException("it is not an xspringies model, which starts with " + SIGNATURE);
        }
        Limits.checkParticles(count("mass", text));
        Limits.checkListedSprings(count("spng", text));
        Xspringies model = new Xspringies();
        Iterator<String> lines = text.lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            List<String> words = SPACE.splitAsStream(lines.next())
                    .filter(word -> !word.isEmpty())
                    .takeWhile(word -> !word.startsWith("#"))
                    .toList();
            if (!words.isEmpty()) {
                model.obey(new Command(new Place(number), words));
            }
        }
        return model.finish(name);
    }

    private static long count(String command, String text) {
        return Pattern.compile("(?im)^\\h*+" + command + "\\h")
                .matcher(text)
                .results()
                .count();
    }

    private void obey(Command command) {
        String word = command.words.get(0).toLowerCase(Locale.ROOT);
        switch (word) {
            case "mass" -> addMass(command);
            case "spng" -> addSpring(command);
            case "frce" -> setForce(command);
            case "wall" -> setWalls(command);
            case "visc" -> {
                command.expect("viscosity");
                settings = settings.withDrag(RATE * command.notNegative(1, "the viscosity"));
            }
            case "stck" -> {
                command.expect("stickiness");
                unmatched.put("The walls' stickiness", command.number(1, "the stickiness") != 0);
            }
            default -> {
                if (!EDITOR_SETTINGS.contains(word)) {
                    assembly.leaveOutUnknown(word);
                }
            }
        }
    }

    private void addMass(Command command) {
        command.expect("id x y vx vy mass elasticity");
        double signed = command.number(6, "the mass");
        double mass = signed == 0 ? 1 : Math.abs(signed);
        double elasticity = command.number(7, "the elasticity");
        if (elasticity < 0 || elasticity > 1) {
            assembly.note("Elasticities outside 0 to 1 were brought into that range.");
        }
        double slowing = PIXELS_PER_METRE / RATE;
        assembly.addMass(
                command.place,
                command.id(1),
                Particle.at(ModelBuilder.metres(command.number(2, "x"), command.number(3, "y")))
                        .withVelocity(new Vec2(command.number(4, "vx") / slowing, command.number(5, "vy") / slowing))
                        .withMass(mass)
                        .withRadius(Math.floor(2 * StrictMath.log(4 * mass + 1)) / PIXELS_PER_METRE)
                        .withPinned(signed < 0)
                        .withBounce(Numbers.clamp(elasticity, 0, 1)));
    }

    private void addSpring(Command command) {
        command.expect("id mass mass stiffness damping length");
        double stiffness = RATE * RATE * command.notNegative(4, "the stiffness");
        double dashpot = RATE * command.notNegative(5, "the damping");
        double length = command.notNegative(6, "the rest length") / PIXELS_PER_METRE;
        assembly.addSpring(
                command.place,
                command.id(2),
                command.id(3),
                spring -> spring.withStiffness(stiffness).withDashpot(dashpot).withLength(length));
    }

    private void setForce(Command command) {
        // Collisions have no strength, so a file typed by hand may stop after the switch.
        if (command.words.size() != 3 || (command.whole(1, "the force's number") == 0 && command.isOn(2))) {
            command.expect("number switch strength parameter");
        }
        long force = command.whole(1, "the force's number");
        boolean on = command.isOn(2);
        switch (Long.toString(force)) {
            case "0" -> settings = settings.withGravity(on ? gravity(command) : Vec2.ZERO);
            case "1" -> unmatched.put("The pull on the centre of mass", on);
            case "2" -> unmatched.put("The attraction to a point", on);
            case "3" -> unmatched.put("The walls' repulsion", on);
            case "4" -> collide = on;
            default -> unmatched.put("Force number " + force, on);
        }
    }

    /** The factors for length and time cancel. */
    private static Vec2 gravity(Command command) {
        double strength = command.number(3, "gravity");
        double angle = Math.toRadians(command.number(4, "gravity's direction"));
        return new Vec2(strength * StrictMath.sin(angle), -strength * StrictMath.cos(angle));
    }

    private void setWalls(Command command) {
        command.expect("top left right bottom");
        settings = settings.withWalls(Walls.of(
                (command.isOn(2) ? BOX : Walls.NONE).left(),
                (command.isOn(3) ? BOX : Walls.NONE).right(),
                (command.isOn(4) ? BOX : Walls.NONE).bottom(),
                (command.isOn(1) ? BOX : Walls.NONE).top()));
    }

    private Imported finish(String name) {
        Body body = assembly.body()
                .withName(name)
                .withSelfCollide(collide)
                .withMaterial(Material.DEFAULT.withDamping(0).withFriction(0));
        if (body.particles().isEmpty()) {
            throw new IllegalArgumentException("it has no masses");
        }
        unmatched.forEach((force, on) -> {
            if (on) {
                assembly.note(force + " was left out, as Wobble has nothing like it.");
            }
        });
        Scene scene = Scene.of(body).withSettings(settings.withWalls(assembly.widened(settings.walls())));
        return new Imported(scene, assembly.notes());
    }
}
