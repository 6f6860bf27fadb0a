package app.wobble.editor.edits;

import app.wobble.editor.Editor;
import app.wobble.editor.Hit;
import app.wobble.editor.Picker;
import app.wobble.geometry.Placement;
import app.wobble.geometry.Vec2;
import app.wobble.physics.World;
import app.wobble.scene.Body;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Puts pins on obstacles, and keeps them there. */
public final class Riding {
    private Riding() {}

    /**
     * Has each of some pins ride on the obstacle that it is dropped on, or stand still if there is none. An obstacle that the
     * rest of the body then lies in becomes a mere handle, or it would push the body off.
     *
     * @param edited a scene with the obstacles of the editor's frame, in which the pins' bodies start as they are seen
     * @param places m: where each pin is seen, by its id
     */
    public static Scene dropped(Editor editor, Scene edited, Map<Long, Vec2> places) {
        Scene scene = edited;
        Picker picker = editor.picker();
        for (int index = 0; index < scene.bodies().size() && !scene.obstacles().isEmpty(); index++) {
            Body before = scene.bodies().get(index);
            List<Particle> particles = new ArrayList<>();
            Integer mount = null;
            for (Particle particle : before.particles()) {
                Vec2 place = particle.pinned() ? places.get(particle.id()) : null;
                Integer under = place == null
                        ? null
                        : picker.obstacle(place, particle.radius() + picker.reach())
                                .map(Hit.OnObstacle::obstacle)
                                .orElse(null);
                particles.add(place == null ? particle : particle.withPinnedTo(under));
                mount = under == null ? mount : under;
            }
            if (!particles.equals(before.particles())) {
                Body body = before.withParticles(particles);
                scene = mount == null
                        ? scene.withBody(index, body)
                        : mounted(
                                scene,
                                index,
                                before.rides()
                                        ? body
                                        : moved(
                                                body,
                                                editor.frame()
                                                        .obstacles()
                                                        .get(mount)
                                                        .inverse()
                                                        .then(startsOf(scene).get(mount)),
                                                particle -> true),
                                mount);
            }
        }
        return scene;
    }

    /** Where an edit of an offset, an angle or their drives has changed how an obstacle starts, this takes its riders along. */
    @SuppressWarnings("ReferenceEquality") // An edit that leaves a list alone keeps the very same list.
    public static Scene withRidersKept(Scene before, Scene after) {
        if ((before.obstacles() == after.obstacles() && before.drives().equals(after.drives()))
                || after.bodies().stream().noneMatch(Body::rides)) {
            return after;
        }
        List<Long> ids = before.obstacles().stream().map(Obstacle::id).toList();
        List<Placement> was = startsOf(before);
        List<Placement> is = startsOf(after);
        Scene scene = after;
        for (int index = 0; index < is.size(); index++) {
            int old = ids.indexOf(after.obstacles().get(index).id());
            Placement jump = old < 0 ? null : was.get(old).jumpTo(is.get(index));
            if (jump != null
                    && (jump.angle() != 0
                            || jump.from().distanceTo(jump.to())
                                    > 1e-12 * (1 + jump.to().length()))) {
                Set<Long> carried =
                        carriedBy(after, Set.of(after.obstacles().get(index).id()));
                scene = scene.withBodies(scene.bodies().stream()
                        .map(body ->
                                body.rides() ? moved(body, jump, particle -> carried.contains(particle.id())) : body)
                        .toList());
            }
        }
        return scene;
    }

    /** The ids of the particles that go along with some obstacles: their pins, and all of a body that has no other pins. */
    public static Set<Long> carriedBy(Scene scene, Set<Long> obstacleIds) {
        Predicate<Particle> rides = particle -> particle.pinnedTo() != null
                && obstacleIds.contains(
                        scene.obstacles().get(particle.pinnedTo()).id());
        return obstacleIds.isEmpty()
                ? Set.of()
                : scene.bodies().stream()
                        .map(Body::particles)
                        .filter(particles -> particles.stream().anyMatch(rides))
                        .flatMap(particles -> particles.stream()
                                .filter(
                                        particles.stream()
                                                        .filter(Particle::pinned)
                                                        .allMatch(rides)
                                                ? particle -> true
                                                : rides))
                        .map(Particle::id)
                        .collect(Collectors.toSet());
    }

    private static Scene mounted(Scene scene, int index, Body body, int mount) {
        Obstacle obstacle = scene.obstacles().get(mount);
        Placement toDesign = startsOf(scene).get(mount).inverse();
        boolean buried = body.particles().stream()
                .anyMatch(particle ->
                        !particle.pinned() && obstacle.shape().contains(toDesign.apply(particle.startOrPosition())));
        return scene.withBody(index, body)
                .withObstacles(scene.obstacles().stream()
                        .map(each -> buried && each.id() == obstacle.id() ? each.withCollide(false) : each)
                        .toList());
    }

    private static Body moved(Body body, Placement move, Predicate<Particle> chosen) {
        return body.mapParticles(particle -> {
            Vec2 start = move.apply(particle.startOrPosition());
            return chosen.test(particle) && start.distanceTo(particle.startOrPosition()) > 1e-12
                    ? Poses.startingAt(particle, start)
                    : particle;
        });
    }

    private static List<Placement> startsOf(Scene scene) {
        return new World(scene.withBodiesAndLinks(List.of(), List.of())).frame().obstacles();
    }
}
