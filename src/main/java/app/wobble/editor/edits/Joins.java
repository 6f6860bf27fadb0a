package app.wobble.editor.edits;

import app.wobble.editor.Join;
import app.wobble.scene.AllPairs;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Scene;
import app.wobble.scene.Spring;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.HashSet;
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

    /** Removes the listed springs and links of each join, or else its all-pairs spring. */
    public static Scene parted(Scene scene, Set<Join> joins) {
        return joins.isEmpty()
                ? scene
                : scene.withLinks(scene.links().stream()
                                .filter(link -> !joins.contains(Join.of(scene, link)))
                                .toList())
                        .withBodies(scene.bodies().stream()
                                .map(body -> parted(body, joins))
                                .toList());
    }

    private static Body parted(Body body, Set<Join> joins) {
        Set<Join> unlisted = new HashSet<>(joins);
        body.springs().forEach(spring -> unlisted.remove(Join.of(body, spring)));
        List<AllPairs.Pair> excepted = Join.madeByRule(body, unlisted);
        if (unlisted.size() == joins.size() && excepted.isEmpty()) {
            return body;
        }
        AllPairs rule = body.allPairs();
        return body.withSprings(body.springs().stream()
                        .filter(spring -> !joins.contains(Join.of(body, spring)))
                        .toList())
                .withAllPairs(
                        rule == null
                                ? null
                                : rule.withExcept(Stream.concat(rule.except().stream(), excepted.stream())
                                        .toList()));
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
