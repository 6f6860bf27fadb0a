package app.wobble.editor.inspector;

import app.wobble.editor.Editor;
import app.wobble.editor.controls.Control;
import app.wobble.editor.controls.Scale;
import app.wobble.editor.controls.Section;
import app.wobble.editor.edits.Preset;
import app.wobble.editor.edits.Stiffness;
import app.wobble.geometry.Numbers;
import app.wobble.scene.Body;
import app.wobble.scene.Material;
import app.wobble.scene.Scene;
import app.wobble.scene.Skin;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The controls of the selected bodies, or of all bodies when none is selected. */
final class BodyControls {
    private static final Scale STIFFNESS = Scale.logarithmic("N/m", 2, 200_000);

    private final Editor editor;
    private final Targets<Body> bodies;
    private final Targets<Material> materials;

    BodyControls(Editor editor) {
        this.editor = editor;
        bodies = new Targets<>(
                editor,
                () -> editor.scene().bodies().stream().filter(this::isChosen).toList(),
                this::change);
        materials = new Targets<>(
                editor,
                () -> bodies.list().stream().map(Body::material).toList(),
                (scene, edit) -> change(scene, body -> body.withMaterial(edit.apply(body.material()))));
    }

    Targets<Body> bodies() {
        return bodies;
    }

    Section material() {
        List<Control.Action> presets = Arrays.stream(Preset.values())
                .map(preset -> new Control.Action(
                        preset.title(),
                        () -> bodies.edit("Make " + preset.title().toLowerCase(Locale.ROOT), preset::applyTo)))
                .toList();
        return new Section(
                "Material",
                this::subject,
                bodies::any,
                List.of(
                        new Control.Buttons(
                                "Presets",
                                "Sets stiffness, damping, friction, bounce and yield to suit each body's size.",
                                presets),
                        new Control.Knob(
                                "Stiffness",
                                "From goo to rigid. Several bodies are scaled together and keep their differences.",
                                STIFFNESS,
                                () -> Stiffness.typical(bodies.list()),
                                value -> editor.preview(
                                        "Change stiffness", scene -> Stiffness.set(scene, this::isChosen, value)),
                                () -> materials.differ(Material::stiffness)
                                        ? "≈ " + STIFFNESS.format(Numbers.rounded(Stiffness.typical(bodies.list()), 3))
                                        : ""),
                        new Control.Warning("Stiffness limited", this::limitWarning),
                        materials.knob(
                                "Damping",
                                "How fast a wobble dies. It never slows flight or spin.",
                                Scale.square("1/s", 30),
                                Material::damping,
                                Material::withDamping),
                        materials.knob(
                                "Friction",
                                "The Coulomb coefficient: 1 holds on a slope of 45°.",
                                Scale.linear("µ", 0, 1.5).accepting(0, Double.MAX_VALUE),
                                Material::friction,
                                Material::withFriction),
                        materials.knob(
                                "Bounce",
                                "The most of its speed that a body keeps after a hit.",
                                Scale.linear("×", 0, 1),
                                Material::bounce,
                                Material::withBounce)));
    }

    Section behaviour() {
        return new Section(
                "Gas and damage",
                this::subject,
                bodies::any,
                List.of(
                        materials.knob(
                                "Pressure",
                                "How hard the gas in a closed skin resists a change of area.",
                                Scale.square("N/m", 1000),
                                Material::pressure,
                                Material::withPressure),
                        materials.knob(
                                "Inflate",
                                "The area that the gas wants, as a multiple of the rest area. It needs pressure.",
                                Scale.logarithmic("×", 0.25, 4),
                                Material::inflate,
                                Material::withInflate),
                        materials.knob(
                                "Yield",
                                "The strain past which a dent stays, as in clay.",
                                Scale.logarithmic("×", 0.01, 1).orUnset("never"),
                                material -> Targets.orNaN(material.yieldStrain()),
                                (material, value) -> material.withYieldStrain(Targets.orAbsent(value))),
                        materials.knob(
                                "Tear",
                                "The stretch at which it tears, as a share of a spring's length.",
                                Scale.logarithmic("×", 0.05, 5).orUnset("never"),
                                material -> Targets.orNaN(material.tear()),
                                (material, value) -> material.withTear(Targets.orAbsent(value)))));
    }

    Section skin() {
        return new Section(
                "Skin",
                this::subject,
                bodies::any,
                List.of(
                        bodies.choice(
                                "Outline",
                                "What is drawn around the particles, and what other bodies hit.",
                                Arrays.stream(Skin.values())
                                        .map(BodyControls::word)
                                        .toList(),
                                body -> word(body.skin()),
                                (body, word) -> body.withSkin(Skin.valueOf(word.toUpperCase(Locale.ROOT)))),
                        bodies.knob(
                                "Smoothing",
                                "From straight edges to the full curve.",
                                Scale.linear("×", 0, 1),
                                Body::smoothing,
                                Body::withSmoothing),
                        bodies.toggle(
                                "Collides with itself",
                                "For heaps, ropes and meshes that fold.",
                                Body::selfCollide,
                                Body::withSelfCollide),
                        bodies.text(
                                "Group",
                                "Bodies of one group pass through each other.",
                                "none",
                                Body::group,
                                Body::withGroup)));
    }

    private static String word(Skin skin) {
        return skin.name().toLowerCase(Locale.ROOT);
    }

    boolean hasSelection() {
        return !editor.selection().particles().isEmpty()
                || !editor.selection().springs().isEmpty();
    }

    private boolean isChosen(Body body) {
        return !hasSelection() || editor.selection().touches(body);
    }

    private IntStream chosenIndices() {
        List<Body> all = editor.scene().bodies();
        return IntStream.range(0, all.size()).filter(i -> isChosen(all.get(i)));
    }

    private Scene change(Scene scene, UnaryOperator<Body> edit) {
        return scene.withBodies(scene.bodies().stream()
                .map(body -> isChosen(body) ? edit.apply(body) : body)
                .toList());
    }

    String subject() {
        int[] chosen = chosenIndices().toArray();
        return !hasSelection()
                ? "all bodies"
                : chosen.length == 1 ? editor.scene().nameOf(chosen[0]) : chosen.length + " bodies";
    }

    private String limitWarning() {
        int[] limited = chosenIndices()
                .filter(i -> editor.frame().bodies().get(i).stiffnessLimited())
                .toArray();
        if (limited.length == 0) {
            return "";
        }
        return "Stiffness is being limited: "
                + (limited.length == 1 ? editor.scene().nameOf(limited[0]) + " is" : limited.length + " bodies are")
                + " as stiff as " + editor.playback().substeps() + " substeps allow.";
    }
}
