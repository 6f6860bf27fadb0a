package app.wobble.editor.inspector;

import app.wobble.editor.controls.Control;
import app.wobble.editor.controls.Scale;
import app.wobble.editor.controls.Section;
import app.wobble.scene.AllPairs;
import app.wobble.scene.Body;
import app.wobble.scene.Material;
import java.util.List;
import java.util.Objects;

/** The controls of how the selected bodies are put together. */
final class StructureControls {
    private static final String NONE = "none";
    private static final String SPRINGS = "springs";
    private static final String STICKS = "sticks";

    private final BodyControls owner;
    private final Targets<Body> bodies;

    StructureControls(BodyControls owner) {
        this.owner = owner;
        bodies = owner.bodies();
    }

    Section structure() {
        return section(
                "Structure",
                bodies,
                bodies.part(Body::material, Body::withMaterial)
                        .number(
                                "Base stiffness",
                                "Sets the material's stiffness alike in all these bodies. Springs that have their own keep it.",
                                Scale.notNegative("N/m"),
                                Material::stiffness,
                                Material::withStiffness),
                bodies.choice(
                        "All pairs",
                        "Joins every two particles by a rule, without listing the springs.",
                        List.of(NONE, SPRINGS, STICKS),
                        StructureControls::ruleOf,
                        StructureControls::withRule),
                bodies.table(
                        "Cells",
                        "One triangle on each line, as three particle numbers. Cells resist being turned inside out.",
                        Table.CELLS,
                        Body::cells,
                        Body::withCells),
                bodies.json(
                        "Recipe",
                        "The generator and options that it came from, as JSON. It is read only to roll a cluster again.",
                        Body::recipe,
                        Body::withRecipe));
    }

    Section rule() {
        Targets<AllPairs> rules = bodies.where(body -> body.allPairs() != null)
                .part(body -> Objects.requireNonNull(body.allPairs()), Body::withAllPairs);
        return section(
                "All-pairs rule",
                rules,
                rules.number(
                        "Within",
                        "Joins only the pairs that are this close in the rest shape.",
                        Scale.positive("m").orUnset("any distance"),
                        rule -> Targets.orNaN(rule.within()),
                        (rule, within) -> rule.withWithin(Targets.orAbsent(within))),
                rules.table(
                        "Except",
                        "One pair to skip on each line, as two particle numbers.",
                        Table.PAIRS,
                        AllPairs::except,
                        AllPairs::withExcept));
    }

    private Section section(String title, Targets<?> targets, Control... controls) {
        return new Section(title, owner::subject, () -> owner.hasSelection() && targets.any(), List.of(controls));
    }

    private static String ruleOf(Body body) {
        AllPairs rule = body.allPairs();
        return rule == null ? NONE : rule.rigid() ? STICKS : SPRINGS;
    }

    private static Body withRule(Body body, String kind) {
        return body.withAllPairs(
                kind.equals(NONE)
                        ? null
                        : Objects.requireNonNullElse(body.allPairs(), AllPairs.SPRINGS)
                                .withRigid(kind.equals(STICKS)));
    }
}
