package app.wobble.editor.objects;

import app.wobble.editor.edits.Motors;
import app.wobble.render.Palette;
import app.wobble.scene.Body;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Rgba;
import app.wobble.scene.Scene;
import app.wobble.scene.Zone;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Changes what is drawn over what. An order is a list of ids, from the back to the front. */
final class DrawingOrder {
    private DrawingOrder() {}

    /** Rearranges the bodies among themselves, and the obstacles and the zones likewise. Links and motors stay on the same bodies. */
    static Scene rearranged(Scene scene, UnaryOperator<List<Long>> arrange) {
        int[] bodyOrigins = origins(scene.bodies().stream().map(Body::id).toList(), arrange);
        int[] places = new int[bodyOrigins.length];
        List<Body> bodies = new ArrayList<>();
        for (int origin : bodyOrigins) {
            places[origin] = bodies.size();
            bodies.add(origin == bodies.size() ? scene.bodies().get(origin) : withLooksKept(scene, origin));
        }
        List<Obstacle> obstacles = new ArrayList<>();
        for (int origin : origins(scene.obstacles().stream().map(Obstacle::id).toList(), arrange)) {
            Obstacle obstacle = scene.obstacles().get(origin);
            obstacles.add(
                    origin == obstacles.size()
                            ? obstacle
                            : obstacle.withTraits(obstacle.traits().withName(obstacle.nameAt(origin))));
        }
        return scene.withBodiesAndLinks(
                        Motors.renumbered(bodies, index -> places[index]),
                        scene.links().stream()
                                .map(link -> link.withBodies(places[link.bodyA()], places[link.bodyB()]))
                                .toList())
                .withObstacles(obstacles)
                .withZones(Arrays.stream(
                                origins(scene.zones().stream().map(Zone::id).toList(), arrange))
                        .mapToObj(scene.zones()::get)
                        .toList());
    }

    static List<Long> forward(List<Long> order, Set<Long> moved) {
        return reversed(backward(reversed(order), moved));
    }

    static List<Long> backward(List<Long> order, Set<Long> moved) {
        List<Long> changed = new ArrayList<>(order);
        for (int i = 1; i < changed.size(); i++) {
            if (moved.contains(changed.get(i)) && !moved.contains(changed.get(i - 1))) {
                Collections.swap(changed, i, i - 1);
            }
        }
        return changed;
    }

    /** The moved ones end up on the far side of the target. */
    static List<Long> inPlaceOf(List<Long> order, Set<Long> moved, long target) {
        int place = order.indexOf(target);
        if (place < 0 || moved.contains(target)) {
            return order;
        }
        boolean fromBehind = order.subList(0, place).stream().anyMatch(moved::contains);
        return inserted(order, moved, fromBehind ? place + 1 : place);
    }

    /** Gathers the moved ones just before what is now at this place. */
    static List<Long> inserted(List<Long> order, Set<Long> moved, int place) {
        return Stream.of(
                        order.subList(0, place).stream().filter(id -> !moved.contains(id)),
                        order.stream().filter(moved::contains),
                        order.subList(place, order.size()).stream().filter(id -> !moved.contains(id)))
                .flatMap(part -> part)
                .toList();
    }

    /** For each new place, the old one. */
    private static int[] origins(List<Long> order, UnaryOperator<List<Long>> arrange) {
        Map<Long, Integer> places = new HashMap<>();
        order.forEach(id -> places.put(id, places.size()));
        return arrange.apply(order).stream()
                .mapToInt(id -> Objects.requireNonNull(places.get(id)))
                .toArray();
    }

    /** An automatic name or colour goes by the place in the order, and would pass to another body. */
    private static Body withLooksKept(Scene scene, int index) {
        Body body = scene.bodies().get(index);
        return body.withName(scene.nameOf(index)).withColor(new Rgba(Palette.colorOf(body, index)));
    }

    private static List<Long> reversed(List<Long> order) {
        List<Long> reversed = new ArrayList<>(order);
        Collections.reverse(reversed);
        return reversed;
    }
}
