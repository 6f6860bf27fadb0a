package app.wobble.editor.edits;

import app.wobble.geometry.Placement;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Shape;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Edits that depend on where a body is now. They keep that pose as its start, and leave its rest shape alone. */
public final class Poses {
    private Poses() {}

    /** The body with its present pose as its start. If its pins have ridden off, the pose is taken back along with them. */
    public static Body kept(BodyFrame frame) {
        List<Particle> particles = frame.body().particles();
        int[] riders = IntStream.range(0, particles.size())
                .filter(i -> particles.get(i).pinnedTo() != null)
                .toArray();
        Placement back = Placement.bestFit(
                Arrays.stream(riders).mapToObj(frame::position).toList(),
                Arrays.stream(riders)
                        .mapToObj(i -> particles.get(i).startOrPosition())
                        .toList());
        return frame.body()
                .withParticles(IntStream.range(0, particles.size())
                        .mapToObj(i -> particles.get(i).pinnedTo() != null
                                ? particles.get(i)
                                : startingAt(particles.get(i), back.apply(frame.position(i))))
                        .toList());
    }

    /** Whether tearing or a cut has split any of its particles. A whole body cannot take such a pose. */
    public static boolean isTorn(BodyFrame frame) {
        return frame.particleCount() > frame.body().particles().size();
    }

    /** The shape that is seen as this one once it has spun and swayed as far as the placement says. */
    public static Shape designed(Shape seen, Placement now) {
        Vec2 pivot = seen.pivot();
        return seen.mapPoints(new Placement(pivot, pivot.minus(now.to().minus(now.from())), -now.angle())::apply);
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

    /** A start that is its place in the rest shape is left out. */
    public static Particle startingAt(Particle particle, Vec2 start) {
        return particle.withStart(start.equals(particle.position()) ? null : start);
    }
}
