package app.wobble.editor.direction;

import app.wobble.editor.Join;
import app.wobble.editor.Selection;
import app.wobble.scene.Body;
import app.wobble.scene.Owner;
import app.wobble.scene.Property;
import app.wobble.scene.Scene;
import app.wobble.scene.Target;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Goes between what is selected and the numbers that it has. */
public final class TargetSelection {
    private TargetSelection() {}

    /** The targets of one property among the selected things. With no body selected, all bodies count. */
    public static List<Target> of(Scene scene, Selection selection, Property property) {
        return Arrays.stream(Owner.values())
                .filter(owner -> owner.properties().contains(property))
                .flatMap(owner -> candidates(scene, selection, Target.of(owner, 0, property)))
                .filter(target -> target.faultIn(scene).isEmpty())
                .toList();
    }

    /** What picks the thing that a number belongs to. */
    public static Selection ownerOf(Scene scene, Target target) {
        int index = target.index();
        return switch (target.owner()) {
            case WORLD -> Selection.NONE;
            case BODY -> Selection.of(scene.bodies().get(index));
            case PARTICLE ->
                Selection.of(Stream.of(scene.bodies().get(index).particles().get(target.part())));
            case SPRING ->
                Selection.of(Join.of(
                        scene.bodies().get(index),
                        scene.bodies().get(index).springs().get(target.part())));
            case LINK -> Selection.of(Join.of(scene, scene.links().get(index)));
            case OBSTACLE -> Selection.of(scene.obstacles().get(index));
            case ZONE -> Selection.ofScenery(scene.zones().get(index).id());
            case DRIVE -> ownerOf(scene, scene.drives().get(index).target());
        };
    }

    private static Stream<Target> candidates(Scene scene, Selection selection, Target first) {
        List<Body> bodies = scene.bodies();
        boolean anyBody = !selection.particlesAndEnds().isEmpty();
        return switch (first.owner()) {
            case WORLD -> Stream.of(first);
            case BODY ->
                chosen(bodies, body -> !anyBody || selection.touches(body)).map(index -> first.at(index, 0));
            case PARTICLE ->
                chosen(bodies, selection::touches)
                        .flatMap(index -> chosen(bodies.get(index).particles(), selection::has)
                                .map(part -> first.at(index, part)));
            case SPRING ->
                chosen(bodies, selection::touches)
                        .flatMap(index -> chosen(
                                        bodies.get(index).springs(),
                                        spring -> selection.has(Join.of(bodies.get(index), spring)))
                                .map(part -> first.at(index, part)));
            case LINK ->
                chosen(scene.links(), link -> selection.has(Join.of(scene, link)))
                        .map(index -> first.at(index, 0));
            case OBSTACLE -> chosen(scene.obstacles(), selection::has).map(index -> first.at(index, 0));
            case ZONE -> chosen(scene.zones(), selection::has).map(index -> first.at(index, 0));
            case DRIVE -> Stream.of();
        };
    }

    private static <T> Stream<Integer> chosen(List<T> things, Predicate<T> test) {
        return IntStream.range(0, things.size())
                .filter(i -> test.test(things.get(i)))
                .boxed();
    }
}
