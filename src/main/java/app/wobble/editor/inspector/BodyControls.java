package app.wobble.editor.inspector;

import app.wobble.editor.Editor;
import app.wobble.editor.controls.Control;
import app.wobble.editor.controls.Entry;
import app.wobble.editor.controls.Scale;
import app.wobble.editor.controls.Section;
import app.wobble.editor.drawing.Remaking;
import app.wobble.editor.edits.Preset;
import app.wobble.editor.edits.Stiffness;
import app.wobble.generate.BodyKind;
import app.wobble.geometry.Numbers;
import app.wobble.scene.Body;
import app.wobble.scene.Material;
import app.wobble.scene.Scene;
import app.wobble.scene.Skin;
import app.wobble.scene.Solid;
import app.wobble.scene.Spring;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The controls of the selected bodies, or of all bodies when nothing is selected. */
final class BodyControls {
    private static final Scale STIFFNESS = Scale.logarithmic("N/m", 2, 200_000);

    /** Its left end stands for none. */
    private static final Scale BENDING =
            Scale.logarithmic("N·m²", 0.001, 100_000).accepting(0, Double.MAX_VALUE);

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
        Targets<Body> soft = bodies.where(body -> body.rigid() == null);
        Targets<Solid> solids = bodies.where(body -> body.solid() != null)
                .part(body -> Objects.requireNonNull(body.solid()), Body::withSolid);
        Targets<Material> rods = soft.where(BodyControls::canBend).part(Body::material, Body::withMaterial);
        Targets<Material> gripping = materials.where(
                material -> material.staticFriction() != null || (hasSelection() && material.friction() > 0));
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
                                                "Change stiffness",
                                                scene -> Stiffness.set(scene, this::isChosen, value)),
                                        () -> soft.differ(
                                                        body -> body.material().stiffness())
                                                ? "≈ "
                                                        + STIFFNESS.format(
                                                                Numbers.rounded(Stiffness.typical(bodies.list()), 3))
                                                : ""),
                                new Control.Warning("Stiffness limited", this::limitWarning),
                                soft.part(Body::material, Body::withMaterial)
                                        .knob(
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
                                        Material::withBounce),
                                new Control.Choice(
                                        "Made of",
                                        "Springs between its particles, an elastic solid that squashes smoothly, or one rigid piece.",
                                        BodyKind.words(),
                                        () -> bodies.differ(BodyKind::of)
                                                ? Entry.MIXED
                                                : bodies.list().stream()
                                                        .findFirst()
                                                        .map(body -> BodyKind.of(body)
                                                                .word())
                                                        .orElse(""),
                                        word -> editor.edit(
                                                "Make " + word,
                                                scene -> Remaking.as(
                                                        BodyKind.named(word), editor.frame(), this::isChosen))),
                                solids.knob(
                                        "Keeps area",
                                        "Poisson's ratio. At 0 it squashes like a sponge, and near the top it bulges like rubber.",
                                        Scale.linear("ν", 0, Solid.MOST_POISSON),
                                        Solid::poisson,
                                        Solid::withPoisson),
                                rods.knob(
                                        "Bending",
                                        "How hard a rope or a ring resists being bent. Pin two particles in a row to clamp it.",
                                        BENDING,
                                        Material::bending,
                                        (material, value) -> material.withBending(value == BENDING.low() ? 0 : value)),
                                gripping.knob(
                                        "Static friction",
                                        "What holds until sliding starts. It is never less than the friction.",
                                        Scale.linear("µ", 0, 1.5).accepting(0, Double.MAX_VALUE),
                                        material -> Math.max(
                                                material.friction(),
                                                Objects.requireNonNullElse(material.staticFriction(), 0.0)),
                                        (material, value) -> material.withStaticFriction(
                                                value > material.friction() ? value : null))))
                .showing(soft::any, "Stiffness", "Damping")
                .showing(solids::any, "Keeps area")
                .showing(rods::any, "Bending")
                .showing(gripping::any, "Static friction");
    }

    Section behaviour() {
        return new Section(
                "Gas and damage",
                this::subject,
                bodies.where(body -> body.rigid() == null)::any,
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
                                "The stretch at which it tears, as a share of its length at rest.",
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

    /** Whether it is neither meshed nor braced, and has a particle with exactly two listed springs. */
    private static boolean canBend(Body body) {
        int[] springs = new int[body.particles().size()];
        for (Spring spring : body.springs()) {
            springs[spring.a()]++;
            springs[spring.b()]++;
        }
        return body.material().bending() > 0
                || (body.cells().isEmpty()
                        && body.springs().size() < 2 * springs.length - 3
                        && Arrays.stream(springs).anyMatch(count -> count == 2));
    }

    private static String word(Skin skin) {
        return skin.name().toLowerCase(Locale.ROOT);
    }

    boolean hasSelection() {
        return !editor.selection().particles().isEmpty()
                || !editor.selection().springs().isEmpty();
    }

    private boolean isChosen(Body body) {
        return editor.selection().isEmpty() || editor.selection().touches(body);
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
