package app.wobble.editor.edits;

import app.wobble.editor.Selection;
import app.wobble.scene.AllPairs;
import app.wobble.scene.Body;
import app.wobble.scene.Cell;
import app.wobble.scene.Link;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Spring;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.LongPredicate;

/** Takes particles, springs and scenery out of a scene, with whatever hung on them. */
public final class Removal {
    private Removal() {}

    public static Scene of(Scene scene, Selection doomed) {
        return of(Joins.parted(scene, doomed.springs()), doomed.particles(), doomed.scenery());
    }

    /** A body goes with its last particle. */
    public static Scene of(Scene scene, Set<Long> particleIds, Set<Long> sceneryIds) {
        return keeping(scene, id -> !particleIds.contains(id), id -> !sceneryIds.contains(id), true);
    }

    /** Only these particles and this scenery, and what joins them. */
    public static Scene allBut(Scene scene, Set<Long> particleIds, Set<Long> sceneryIds) {
        return keeping(scene, particleIds::contains, sceneryIds::contains, false);
    }

    private static Scene keeping(
            Scene whole, LongPredicate particleStays, LongPredicate sceneryStays, boolean emptyBodiesStay) {
        Scene scene = whole.withLabels(whole.labels().stream()
                .filter(label -> sceneryStays.test(label.id()))
                .toList());
        List<Body> bodies = new ArrayList<>();
        int[] bodyIndices = new int[scene.bodies().size()];
        int[][] particleIndices = new int[bodyIndices.length][];
        for (int index = 0; index < bodyIndices.length; index++) {
            Body body = scene.bodies().get(index);
            List<Particle> kept = new ArrayList<>();
            particleIndices[index] = new int[body.particles().size()];
            for (int i = 0; i < body.particles().size(); i++) {
                boolean stays = particleStays.test(body.particles().get(i).id());
                particleIndices[index][i] = stays ? kept.size() : -1;
                if (stays) {
                    kept.add(body.particles().get(i));
                }
            }
            int place = bodies.size();
            if (kept.size() == body.particles().size() && (emptyBodiesStay || !kept.isEmpty())) {
                bodies.add(body);
            } else if (!kept.isEmpty()) {
                bodies.add(reduced(body, kept, particleIndices[index]));
            }
            bodyIndices[index] = bodies.size() > place ? place : -1;
        }
        List<Link> links = scene.links().stream()
                .map(link -> link.withBodies(bodyIndices[link.bodyA()], bodyIndices[link.bodyB()])
                        .withSpring(link.spring()
                                .withEnds(
                                        particleIndices[link.bodyA()][
                                                link.spring().a()],
                                        particleIndices[link.bodyB()][
                                                link.spring().b()])))
                .filter(link -> survives(link.spring()))
                .toList();
        return scene.withBodiesAndLinks(Motors.renumbered(bodies, index -> bodyIndices[index]), links)
                .withObstacles(scene.obstacles().stream()
                        .filter(obstacle -> sceneryStays.test(obstacle.id()))
                        .toList())
                .withZones(scene.zones().stream()
                        .filter(zone -> sceneryStays.test(zone.id()))
                        .toList());
    }

    private static Body reduced(Body body, List<Particle> kept, int[] indices) {
        AllPairs rule = body.allPairs();
        return body.withSprings(body.springs().stream()
                        .map(spring -> spring.withEnds(indices[spring.a()], indices[spring.b()]))
                        .filter(Removal::survives)
                        .toList())
                .withCells(body.cells().stream()
                        .map(cell -> new Cell(indices[cell.a()], indices[cell.b()], indices[cell.c()]))
                        .filter(cell -> cell.a() >= 0 && cell.b() >= 0 && cell.c() >= 0)
                        .toList())
                .withAllPairs(
                        rule == null
                                ? null
                                : rule.withExcept(rule.except().stream()
                                        .map(pair -> new AllPairs.Pair(indices[pair.a()], indices[pair.b()]))
                                        .filter(pair -> pair.a() >= 0 && pair.b() >= 0)
                                        .toList()))
                .withParticles(kept)
                .withRecipe(null);
    }

    private static boolean survives(Spring spring) {
        return spring.a() >= 0 && spring.b() >= 0;
    }
}
