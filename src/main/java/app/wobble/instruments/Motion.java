package app.wobble.instruments;

import app.wobble.geometry.Vec2;
import app.wobble.scene.Particle;
import app.wobble.scene.frame.BodyFrame;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Where a centre of mass is and how it moves.
 *
 * @param position m
 * @param velocity m/s
 * @param mass kg
 */
public record Motion(Vec2 position, Vec2 velocity, double mass) {
    /**
     * Of the chosen particles of some bodies, if there are any. Pins belong to the room, and count only where nothing
     * else is chosen: the centre of a bob on a pinned spring is the bob.
     */
    public static Optional<Motion> ofCentre(List<BodyFrame> bodies, Predicate<Particle> chosen) {
        return mean(bodies, particle -> !particle.pinned() && chosen.test(particle))
                .or(() -> mean(bodies, chosen));
    }

    private static Optional<Motion> mean(List<BodyFrame> bodies, Predicate<Particle> chosen) {
        double total = 0;
        // Running means, which give a lone particle's own numbers to the last bit.
        double[] means = new double[4];
        for (BodyFrame body : bodies) {
            int[] origins = body.topology().origins();
            // A frame does not say how a torn particle's mass was shared out, so its pieces count alike.
            int[] pieces = new int[body.body().particles().size()];
            for (int origin : origins) {
                pieces[origin]++;
            }
            for (int i = 0; i < origins.length; i++) {
                Particle particle = body.design(i);
                if (chosen.test(particle)) {
                    double mass = particle.mass() / pieces[origins[i]];
                    total += mass;
                    for (int axis = 0; axis < 2; axis++) {
                        means[axis] += mass / total * (body.sharedPositions()[2 * i + axis] - means[axis]);
                        means[2 + axis] += mass / total * (body.sharedVelocities()[2 * i + axis] - means[2 + axis]);
                    }
                }
            }
        }
        return total > 0 ? Optional.of(new Motion(Vec2.at(means, 0), Vec2.at(means, 1), total)) : Optional.empty();
    }
}
