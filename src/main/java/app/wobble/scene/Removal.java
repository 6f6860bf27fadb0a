package app.wobble.scene;

import app.wobble.Internal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/**
 * Takes things out of a scene by their indices, with the links, drives and sliders that name them. All else follows what it
 * points to.
 */
@Internal
public final class Removal {
    private Removal() {}

    /** The scene without the bodies, obstacles, zones and links whose indices pass the test for their kind. */
    public static Scene from(Scene scene, Map<Owner, IntPredicate> gone) {
        IntPredicate none = index -> false;
        IntPredicate body = gone.getOrDefault(Owner.BODY, none);
        IntPredicate link = gone.getOrDefault(Owner.LINK, none)
                .or(i -> body.test(scene.links().get(i).bodyA())
                        || body.test(scene.links().get(i).bodyB()));
        int[] bodies = moves(scene.bodies(), body);
        int[] links = moves(scene.links(), link);
        int[] obstacles = moves(scene.obstacles(), gone.getOrDefault(Owner.OBSTACLE, none));
        int[] zones = moves(scene.zones(), gone.getOrDefault(Owner.ZONE, none));
        SceneDraft draft = new SceneDraft(scene);
        draft.bodies = left(scene.bodies(), bodies).stream()
                .map(each -> each.renumbered(index -> bodies[index]))
                .toList();
        draft.links = left(scene.links(), links).stream()
                .map(each -> each.withBodies(bodies[each.bodyA()], bodies[each.bodyB()]))
                .toList();
        draft.obstacles = left(scene.obstacles(), obstacles);
        draft.zones = left(scene.zones(), zones);
        return References.follow(
                scene,
                draft,
                Map.of(Owner.BODY, bodies, Owner.LINK, links, Owner.OBSTACLE, obstacles, Owner.ZONE, zones));
    }

    /** The new index of each thing. */
    private static int[] moves(List<?> things, IntPredicate gone) {
        int[] moves = new int[things.size()];
        int next = 0;
        for (int i = 0; i < moves.length; i++) {
            moves[i] = gone.test(i) ? References.GONE : next++;
        }
        return moves;
    }

    /** The very same list, if nothing goes. */
    private static <T> List<T> left(List<T> things, int[] moves) {
        List<T> left = new ArrayList<>(things.size());
        for (int i = 0; i < moves.length; i++) {
            if (moves[i] != References.GONE) {
                left.add(things.get(i));
            }
        }
        return left.size() == things.size() ? things : left;
    }
}
