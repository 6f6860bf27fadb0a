package app.wobble.editor;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.scene.Body;
import app.wobble.scene.Drive;
import app.wobble.scene.Link;
import app.wobble.scene.Motor;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What each drive, slider, pin, motor and label of a scene points at, by ids, which no reordering changes. */
final class Pointing {
    private Pointing() {}

    /**
     * Asserts that an edit which only removes, reorders or adds things has left each reference on its thing, and has dropped
     * only those whose thing has gone.
     */
    static void assertKept(Scene before, Scene after) {
        Set<Long> left = Stream.concat(
                        Selection.sceneryOf(after),
                        after.bodies().stream()
                                .flatMap(body -> Stream.concat(
                                        Stream.of(body.id()),
                                        body.particles().stream().map(Particle::id))))
                .collect(Collectors.toSet());
        Set<Long> known = Stream.concat(
                        Selection.sceneryOf(before), before.bodies().stream().map(Body::id))
                .collect(Collectors.toSet());
        assertThat(of(after)
                        .filter(reference -> reference.ids.isEmpty() || known.contains(reference.ids.get(0)))
                        .toList())
                .containsExactlyInAnyOrderElementsOf(of(before)
                        .filter(reference -> left.containsAll(reference.ids))
                        .toList());
    }

    /** The first id is that of a body or of scenery. */
    private record Reference(Object what, List<Long> ids) {}

    private static Stream<Reference> of(Scene scene) {
        List<Reference> all = new ArrayList<>();
        IntFunction<Long> body = index -> scene.bodies().get(index).id();
        // A drive that only a zone's key moves goes with that zone.
        scene.drives().stream()
                .filter(drive -> Drive.KEYBOARD.containsAll(drive.keys().keySet()))
                .forEach(drive -> all.add(
                        new Reference(drive.withTarget(drive.target().at(0, 0)), idsOf(scene, drive.target()))));
        scene.sliders()
                .forEach(slider -> all.add(
                        new Reference(slider.withTarget(slider.target().at(0, 0)), idsOf(scene, slider.target()))));
        scene.labels().stream()
                .filter(label -> label.body() != null)
                .forEach(label -> all.add(new Reference("label", List.of(label.id(), body.apply(label.body())))));
        Optional.ofNullable(scene.view().follow())
                .ifPresent(index -> all.add(new Reference("view", List.of(body.apply(index)))));
        for (Body each : scene.bodies()) {
            Optional.ofNullable(each.motor())
                    .map(Motor::against)
                    .ifPresent(base -> all.add(new Reference("motor", List.of(each.id(), body.apply(base)))));
            each.particles().stream()
                    .filter(pin -> pin.pinnedTo() != null)
                    .forEach(pin -> all.add(new Reference(
                            "pin",
                            List.of(
                                    each.id(),
                                    pin.id(),
                                    scene.obstacles().get(pin.pinnedTo()).id()))));
        }
        return all.stream();
    }

    private static List<Long> idsOf(Scene scene, Target target) {
        int index = target.index();
        return switch (target.owner()) {
            case WORLD -> List.of();
            case BODY -> List.of(scene.bodies().get(index).id());
            case PARTICLE ->
                List.of(
                        scene.bodies().get(index).id(),
                        scene.bodies().get(index).particles().get(target.part()).id());
            case SPRING ->
                endsOf(
                        scene,
                        new Link(
                                index,
                                index,
                                scene.bodies().get(index).springs().get(target.part()),
                                null));
            case LINK -> endsOf(scene, scene.links().get(index));
            case OBSTACLE -> List.of(scene.obstacles().get(index).id());
            case ZONE -> List.of(scene.zones().get(index).id());
            case DRIVE -> idsOf(scene, scene.drives().get(index).target());
        };
    }

    private static List<Long> endsOf(Scene scene, Link link) {
        Join join = Join.of(scene, link);
        return List.of(scene.bodies().get(link.bodyA()).id(), join.low(), join.high());
    }
}
