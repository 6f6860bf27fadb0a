package app.wobble.editor.controls;

import app.wobble.editor.Editor;
import app.wobble.editor.Selection;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Muscle;
import app.wobble.scene.Scene;
import app.wobble.scene.Spring;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The controls of the listed springs and links that have both ends selected. */
final class SpringControls {
    private SpringControls() {}

    static Section section(Editor editor) {
        Targets<Spring> springs =
                new Targets<>(editor, () -> chosen(editor), (scene, edit) -> change(scene, editor.selection(), edit));
        return new Section(
                "Springs",
                () -> Targets.counted(springs.list().size(), "spring", "springs") + " selected",
                springs::any,
                List.of(
                        springs.toggle("Rigid sticks", "A stick keeps its length.", Spring::rigid, Spring::withRigid),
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

    private static Muscle muscle(Spring spring) {
        return Objects.requireNonNullElse(spring.muscle(), Muscle.of(0, 0));
    }

    private static Spring withMuscle(Spring spring, Muscle muscle) {
        return spring.withMuscle(muscle.amplitude() == 0 && muscle.phase() == 0 ? null : muscle);
    }

    private static List<Spring> chosen(Editor editor) {
        Scene scene = editor.scene();
        Selection selection = editor.selection();
        if (selection.particles().isEmpty()) {
            return List.of();
        }
        return Stream.concat(
                        scene.bodies().stream()
                                .flatMap(body -> body.springs().stream()
                                        .filter(spring -> isChosen(selection, body, body, spring))),
                        scene.links().stream()
                                .filter(link -> isChosen(selection, scene, link))
                                .map(Link::spring))
                .toList();
    }

    private static Scene change(Scene scene, Selection selection, UnaryOperator<Spring> edit) {
        return scene.withBodies(scene.bodies().stream()
                        .map(body -> selection.touches(body)
                                ? body.withSprings(body.springs().stream()
                                        .map(spring ->
                                                isChosen(selection, body, body, spring) ? edit.apply(spring) : spring)
                                        .toList())
                                : body)
                        .toList())
                .withLinks(scene.links().stream()
                        .map(link ->
                                isChosen(selection, scene, link) ? link.withSpring(edit.apply(link.spring())) : link)
                        .toList());
    }

    private static boolean isChosen(Selection selection, Scene scene, Link link) {
        return isChosen(
                selection, scene.bodies().get(link.bodyA()), scene.bodies().get(link.bodyB()), link.spring());
    }

    private static boolean isChosen(Selection selection, Body from, Body to, Spring spring) {
        return selection.has(from.particles().get(spring.a()))
                && selection.has(to.particles().get(spring.b()));
    }
}
