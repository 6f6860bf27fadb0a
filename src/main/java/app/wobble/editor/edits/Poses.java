package app.wobble.editor.edits;

import app.wobble.geometry.Placement;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Edits that depend on where a body is now. They keep that pose as its start, and leave its rest shape alone. */
public final class Poses {
    private Poses() {}

    /** The body with its present pose as its start. */
    public static Body kept(BodyFrame frame) {
        List<Particle> particles = frame.body().particles();
        return frame.body()
                .withParticles(IntStream.range(0, particles.size())
                        .mapToObj(i -> startingAt(particles.get(i), frame.position(i)))
                        .toList());
    }

    /** Moves particles and obstacles. A body that lies just as it was built has its rest shape moved. */
    public static Scene moved(Frame frame, Set<Long> particleIds, Set<Long> obstacleIds, Vec2 offset) {
        Predicate<Particle> chosen = particle -> particleIds.contains(particle.id());
        List<Body> bodies = frame.bodies().stream()
                .map(body -> {
                    if (body.body().particles().stream().noneMatch(chosen)) {
                        return body.body();
                    }
                    Body posed = kept(body);
                    boolean asBuilt = posed.particles().stream().allMatch(particle -> particle.start() == null);
                    return posed.mapParticles(particle -> !chosen.test(particle)
                            ? particle
                            : asBuilt
                                    ? particle.withPosition(particle.position().plus(offset))
                                    : startingAt(
                                            particle, particle.startOrPosition().plus(offset)));
                })
                .toList();
        List<Obstacle> obstacles = frame.scene().obstacles().stream()
                .map(obstacle -> obstacleIds.contains(obstacle.id())
                        ? obstacle.withShape(obstacle.shape().mapPoints(offset::plus))
                        : obstacle)
                .toList();
        return frame.scene().withBodies(bodies).withObstacles(obstacles);
    }

    /** Pins a particle where it is, or frees it. */
    public static Scene withPinToggled(Frame frame, int body, long particleId) {
        return frame.scene()
                .withBody(
                        body,
                        kept(frame.bodies().get(body))
                                .mapParticles(particle -> particle.id() == particleId
                                        ? particle.withPinned(!particle.pinned())
                                        : particle));
    }

    /** Adds a particle that starts at a point, and is mapped into the rest shape by the best turn and shift. */
    public static Scene withParticle(Frame frame, int index, Particle added) {
        Body body = kept(frame.bodies().get(index));
        List<Particle> particles = new ArrayList<>(body.particles());
        Placement toRest = Placement.bestFit(
                particles.stream().map(Particle::startOrPosition).toList(),
                particles.stream().map(Particle::position).toList());
        particles.add(startingAt(added.withPosition(toRest.apply(added.position())), added.position()));
        return frame.scene().withBody(index, body.withParticles(particles).withRecipe(null));
    }

    private static Particle startingAt(Particle particle, Vec2 start) {
        return particle.withStart(start.equals(particle.position()) ? null : start);
    }
}
