package app.wobble.editor.inspector;

import app.wobble.editor.Editor;
import app.wobble.editor.controls.Control;
import app.wobble.editor.controls.Scale;
import app.wobble.editor.controls.Section;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Muscle;
import app.wobble.scene.Spring;
import java.util.List;
import java.util.Objects;

/** The controls of the selected springs and links. A body's own spring is handled as a link from it to itself. */
final class SpringControls {
    private final Editor editor;
    private final Targets<Link> links;
    private final Targets<Spring> springs;

    SpringControls(Editor editor) {
        this.editor = editor;
        links = new Targets<>(
                editor,
                () -> SpringEdits.chosen(editor.scene(), editor.selection()),
                (scene, edit) -> SpringEdits.changed(scene, editor.selection(), edit));
        springs = links.part(Link::spring, Link::withSpring);
    }

    /** Whether springs were picked one by one, and did not just come along with their particles. */
    boolean arePicked() {
        return !editor.selection().springs().isEmpty();
    }

    /** Whether that holds for any that is no hinge, which has a section of its own. */
    boolean lead() {
        return arePicked() && links.list().stream().anyMatch(link -> !link.isHingeIn(editor.scene()));
    }

    Section section() {
        return new Section(
                "Springs",
                () -> Targets.counted(links.list().size(), "spring", "springs") + " selected",
                links::any,
                List.of(
                        links.override(
                                "Length",
                                "Its length at rest. If empty, the distance between its ends in the rest shape.",
                                Scale.notNegative("m").orUnset("as built"),
                                link -> link.spring().length(),
                                (link, length) -> link.withSpring(link.spring().withLength(length)),
                                this::builtLength),
                        springs.number(
                                "Own stiffness",
                                "If empty, that of its body's material, or its share of it under the all-pairs rule.",
                                Scale.notNegative("N/m").orUnset("body's"),
                                spring -> Targets.orNaN(spring.stiffness()),
                                (spring, stiffness) -> spring.withStiffness(Targets.orAbsent(stiffness))),
                        springs.number(
                                "Dashpot",
                                "How hard it resists a change of length.",
                                Scale.notNegative("N·s/m"),
                                Spring::dashpot,
                                Spring::withDashpot),
                        springs.toggle("Rigid sticks", "A stick keeps its length.", Spring::rigid, Spring::withRigid),
                        springs.toggle(
                                "Drawn as a coil",
                                "As in a textbook. It changes nothing else.",
                                Spring::coil,
                                Spring::withCoil),
                        springs.knob(
                                "Muscle",
                                "How far the world's wave swings their length. At 0 they are plain springs.",
                                Scale.linear("×", 0, 0.8).accepting(-Double.MAX_VALUE, Double.MAX_VALUE),
                                spring -> muscle(spring).amplitude(),
                                (spring, value) ->
                                        withMuscle(spring, muscle(spring).withAmplitude(value))),
                        springs.knob(
                                "Phase",
                                "Where in the wave these muscles are.",
                                Scale.linear("cyc", 0, 1).accepting(-Double.MAX_VALUE, Double.MAX_VALUE),
                                spring -> muscle(spring).phase(),
                                (spring, value) ->
                                        withMuscle(spring, muscle(spring).withPhase(value)))));
    }

    Section ends() {
        return new Section(
                "Spring ends",
                () -> "",
                () -> links.list().size() == 1,
                List.of(
                        new Control.Fields(
                                "End a",
                                "The number of a body, and of a particle in it. Both count from 0, as in the file.",
                                "",
                                List.of(
                                        links.numberEntry(
                                                "Body a",
                                                Table.INDEX,
                                                Link::bodyA,
                                                (link, body) -> link.withBodies(body.intValue(), link.bodyB())),
                                        springs.numberEntry(
                                                "Particle a",
                                                Table.INDEX,
                                                Spring::a,
                                                (spring, end) -> spring.withEnds(end.intValue(), spring.b())))),
                        new Control.Fields(
                                "End b",
                                "The same for its other end. Between two bodies a spring is a link.",
                                "",
                                List.of(
                                        links.numberEntry(
                                                "Body b",
                                                Table.INDEX,
                                                Link::bodyB,
                                                (link, body) -> link.withBodies(link.bodyA(), body.intValue())),
                                        springs.numberEntry(
                                                "Particle b",
                                                Table.INDEX,
                                                Spring::b,
                                                (spring, end) -> spring.withEnds(spring.a(), end.intValue()))))));
    }

    private double builtLength(Link link) {
        List<Body> bodies = editor.scene().bodies();
        return link.withSpring(link.spring().withLength(null))
                .lengthBetween(bodies.get(link.bodyA()), bodies.get(link.bodyB()));
    }

    private static Muscle muscle(Spring spring) {
        return Objects.requireNonNullElse(spring.muscle(), Muscle.of(0, 0));
    }

    private static Spring withMuscle(Spring spring, Muscle muscle) {
        return spring.withMuscle(muscle.amplitude() == 0 && muscle.phase() == 0 ? null : muscle);
    }
}
