package app.wobble.editor.inspector;

import app.wobble.editor.Editor;
import app.wobble.editor.controls.Control;
import app.wobble.editor.controls.Scale;
import app.wobble.editor.direction.Keyframes;
import app.wobble.editor.edits.Motors;
import app.wobble.geometry.Numbers;
import app.wobble.scene.Drive;
import app.wobble.scene.Owner;
import app.wobble.scene.Property;
import app.wobble.scene.Scene;
import app.wobble.scene.Sine;
import app.wobble.scene.Target;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The controls of the drives of one number: its keyframes, its sine and its keys. */
final class DriveControls {
    private static final String NONE = "none";

    /** Seconds: short enough to feel direct. */
    private static final double RAMP = 0.1;

    /** How far a body crouches. It jumps when the key is let go. */
    private static final double CROUCH = -0.45;

    private final Editor editor;
    private final String name;
    private final Scale scale;
    private final double factor;
    private final Targets<Target> targets;
    private final Targets<Drive> drives;

    /** @param factor what the number's control shows for each unit of the scene's */
    DriveControls(
            Editor editor, String name, Scale scale, double factor, Targets<Target> targets, Targets<Drive> drives) {
        this.editor = editor;
        this.name = name;
        this.scale = scale;
        this.factor = factor;
        this.targets = targets;
        this.drives = drives;
    }

    void addSine() {
        drives.edit(
                "Add sine",
                drive -> drive.sine() != null
                        ? drive
                        : drive.withSine(
                                Sine.DEFAULT.withAmplitude(Numbers.rounded(reach() / 5 / Math.abs(factor), 2))));
    }

    /** Arrows for what goes both ways, and else Space. A motor then stands still until a key is held. */
    void addKeys() {
        Property property = targets.list().get(0).property();
        editor.edit("Add keys", scene -> {
            Scene keyed = Keyframes.withDrives(
                    scene,
                    targets.list(),
                    drive -> drive.keys().isEmpty()
                            ? drive.withKeys(usualKeys(drive.target())).withRamp(RAMP)
                            : drive);
            for (Target target : property == Property.MOTOR_SPEED ? targets.list() : List.<Target>of()) {
                keyed = target.set(keyed, 0);
            }
            return keyed;
        });
    }

    List<Control> controls() {
        List<Control> controls = new ArrayList<>();
        Drive first = drives.list().get(0);
        if (drives.list().stream().noneMatch(drive -> drive.keyframes().isEmpty())) {
            controls.add(repeat());
        }
        if (drives.list().stream().allMatch(drive -> drive.sine() != null)) {
            controls.addAll(sine());
        }
        if (!first.keys().isEmpty()
                && !drives.differ(drive -> List.copyOf(drive.keys().keySet()))) {
            controls.addAll(keys(List.copyOf(first.keys().keySet())));
        }
        return controls;
    }

    private Control repeat() {
        return drives.toggle(
                "Repeat keyframes",
                "Starts again after the last. To set a keyframe, move the timeline's cursor and then change " + name
                        + ".",
                Drive::loop,
                Drive::withLoop);
    }

    private List<Control> sine() {
        Targets<Sine> sines =
                drives.part(drive -> Objects.requireNonNullElse(drive.sine(), Sine.DEFAULT), Drive::withSine);
        return List.of(
                offered(
                        sines.knob(
                                "Swing",
                                "The amplitude of the sine that is added to " + name + ".",
                                Scale.square(scale.unit(), reach()),
                                sine -> Math.abs(factor) * sine.amplitude(),
                                (sine, value) -> sine.withAmplitude(value / Math.abs(factor))),
                        Property.SINE_AMPLITUDE,
                        Math.abs(factor)),
                offered(
                        sines.knob(
                                "Frequency",
                                "How fast it swings. A change makes nothing jump.",
                                Scale.square("Hz", 5),
                                Sine::frequency,
                                Sine::withFrequency),
                        Property.SINE_FREQUENCY,
                        1),
                offered(
                        sines.knob(
                                "Phase",
                                "Where in its swing it begins.",
                                Scale.linear("cyc", 0, 1).accepting(-Double.MAX_VALUE, Double.MAX_VALUE),
                                Sine::phase,
                                Sine::withPhase),
                        Property.SINE_PHASE,
                        1));
    }

    private List<Control> keys(List<String> keys) {
        List<Control> controls = new ArrayList<>();
        List<String> free = editor.scene().knownKeys().stream()
                .filter(key -> !keys.contains(key))
                .sorted(Comparator.comparing(Drive.KEYBOARD::contains))
                .toList();
        for (String key : keys) {
            controls.add(drives.choice(
                    "Key " + (keys.indexOf(key) + 1),
                    "A key of the keyboard in play mode, or one that a zone presses.",
                    Stream.concat(Stream.of(key, NONE), free.stream()).toList(),
                    drive -> key,
                    (drive, other) -> drive.withKeys(renamed(drive.keys(), key, other))));
            controls.add(drives.knob(
                    key,
                    "What is added to " + name + " while " + key + " is held.",
                    Scale.bothWays(scale.unit(), reach()),
                    drive -> 0 + factor * drive.keys().getOrDefault(key, 0.0),
                    (drive, amount) -> drive.withKeys(with(drive.keys(), key, amount / factor))));
        }
        controls.add(offered(
                drives.knob(
                        "Ramp",
                        "The time in which a key takes hold, and lets go.",
                        Scale.square("s", 2),
                        Drive::ramp,
                        Drive::withRamp),
                Property.RAMP,
                1));
        if (!free.isEmpty()) {
            controls.add(drives.button(
                    "Add a key",
                    "Lets one more key change " + name + ".",
                    drive -> drive.withKeys(with(drive.keys(), free.get(0), reach() / 2 / factor))));
        }
        return controls;
    }

    private Control offered(Control knob, Property property, double shownPerUnit) {
        return DirectedNumber.of(
                editor,
                knob,
                () -> drives.list().stream()
                        .map(drive ->
                                Target.of(Owner.DRIVE, editor.scene().drives().indexOf(drive), property))
                        .filter(target -> target.faultIn(editor.scene()).isEmpty())
                        .toList(),
                shownPerUnit);
    }

    private Map<String, Double> usualKeys(Target target) {
        Property property = target.property();
        double amount = Numbers.rounded(reach() / 2 / factor, 3);
        if (property == Property.STRETCH) {
            return Map.of("Space", CROUCH);
        }
        if (property == Property.MOTOR_SPEED) {
            double own = target.valueIn(editor.scene());
            amount = own == 0 ? Motors.USUAL_SPEED : -Math.abs(own);
        }
        boolean upright = property.path().endsWith("[1]");
        return scale.low() < 0
                ? with(Map.of(upright ? "Up" : "Right", amount), upright ? "Down" : "Left", -amount)
                : Map.of("Space", amount);
    }

    /** How far the number may sensibly be taken from its own value, as it is shown. */
    private double reach() {
        double own = Math.abs(factor * targets.list().get(0).valueIn(editor.scene()));
        return scale.curve() == Scale.Curve.LOGARITHMIC
                ? Numbers.clamp(own, scale.low(), scale.high())
                : (scale.high() - scale.low()) / 2;
    }

    private static Map<String, Double> with(Map<String, Double> keys, String key, double amount) {
        Map<String, Double> more = new LinkedHashMap<>(keys);
        more.put(key, 0 + amount);
        return more;
    }

    private static Map<String, Double> renamed(Map<String, Double> keys, String key, String other) {
        Map<String, Double> changed = new LinkedHashMap<>();
        keys.forEach((each, amount) -> {
            if (!each.equals(key) || !other.equals(NONE)) {
                changed.put(each.equals(key) ? other : each, amount);
            }
        });
        return changed;
    }
}
