package app.wobble.editor.edits;

import app.wobble.scene.AllPairs;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Scene;
import app.wobble.scene.Spring;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Adds and removes single springs. Between two bodies a spring is a link. */
public final class Joins {
    private Joins() {}

    /** Joins two particles. If they are joined already, that spring becomes the kind asked for. */
    public static Scene joined(Frame frame, Link wanted) {
        Scene scene = frame.scene();
        Spring spring = wanted.spring();
        BodyFrame from = frame.bodies().get(wanted.bodyA());
        if (wanted.bodyA() == wanted.bodyB()) {
            Body body = from.body();
            return scene.withBody(
                    wanted.bodyA(),
                    body.withSprings(changedOrAdded(
                            body.springs(),
                            old -> joins(old, spring.a(), spring.b()),
                            old -> old.withRigid(spring.rigid()),
                            spring)));
        }
        BodyFrame to = frame.bodies().get(wanted.bodyB());
        Link link =
                wanted.withSpring(spring.withLength(from.position(spring.a()).distanceTo(to.position(spring.b()))));
        return scene.withBody(wanted.bodyA(), Poses.kept(from))
                .withBody(wanted.bodyB(), Poses.kept(to))
                .withLinks(changedOrAdded(
                        scene.links(),
                        old -> sameEnds(old, wanted),
                        old -> old.withSpring(old.spring().withRigid(spring.rigid())),
                        link));
    }

    /** Removes the listed springs and links between two particles, or else their all-pairs spring. */
    public static Scene parted(Scene scene, Link ends) {
        Scene unlinked = scene.withLinks(
                scene.links().stream().filter(link -> !sameEnds(link, ends)).toList());
        int a = ends.spring().a();
        int b = ends.spring().b();
        if (ends.bodyA() != ends.bodyB() || a == b) {
            return unlinked;
        }
        Body body = scene.bodies().get(ends.bodyA());
        List<Spring> kept =
                body.springs().stream().filter(spring -> !joins(spring, a, b)).toList();
        AllPairs rule = body.allPairs();
        if (rule == null || kept.size() < body.springs().size()) {
            return unlinked.withBody(ends.bodyA(), body.withSprings(kept));
        }
        return unlinked.withBody(
                ends.bodyA(),
                body.withAllPairs(
                        rule.withExcept(Stream.concat(rule.except().stream(), Stream.of(new AllPairs.Pair(a, b)))
                                .distinct()
                                .toList())));
    }

    private static <T> List<T> changedOrAdded(List<T> items, Predicate<T> matches, UnaryOperator<T> change, T added) {
        return items.stream().anyMatch(matches)
                ? items.stream()
                        .map(item -> matches.test(item) ? change.apply(item) : item)
                        .toList()
                : Stream.concat(items.stream(), Stream.of(added)).toList();
    }

    private static boolean joins(Spring spring, int a, int b) {
        return (spring.a() == a && spring.b() == b) || (spring.a() == b && spring.b() == a);
    }

    private static boolean sameEnds(Link one, Link other) {
        return ends(one).equals(ends(other));
    }

    private static Set<List<Integer>> ends(Link link) {
        return Set.copyOf(List.of(
                List.of(link.bodyA(), link.spring().a()),
                List.of(link.bodyB(), link.spring().b())));
    }
}
