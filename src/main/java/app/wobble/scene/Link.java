package app.wobble.scene;

import app.wobble.Internal;
import app.wobble.geometry.Vec2;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A spring between two bodies.
 *
 * @param bodyA index of the body that holds the spring's particle a
 * @param bodyB index of the body that holds its particle b
 * @param spring the spring
 * @param limits what bounds the angle of body b less that of body a, if anything
 */
public record Link(
        int bodyA, int bodyB, Spring spring, @Nullable AngleRange limits) {

    @Internal
    public Link {
        Objects.requireNonNull(spring, "spring");
    }

    /** A spring from particle {@code a} of one body to particle {@code b} of another, all by index. */
    public static Link between(int bodyA, int a, int bodyB, int b) {
        return new Link(bodyA, bodyB, Spring.between(a, b), null);
    }

    /** With this spring between the same two bodies. The spring names the particles. */
    public Link withSpring(Spring spring) {
        return new Link(bodyA, bodyB, spring, limits);
    }

    /** With these limits, or null for none. */
    public Link withLimits(@Nullable AngleRange limits) {
        return new Link(bodyA, bodyB, spring, limits);
    }

    /** A hinge: a stick of length 0 between a particle of one body and a particle of another, all by index. */
    public static Link hinge(int bodyA, int a, int bodyB, int b) {
        return new Link(bodyA, bodyB, Spring.stick(a, b).withLength(0.0), null);
    }

    /** Whether it is a stick of length 0 between two bodies of a scene. */
    @Internal
    public boolean isHingeIn(Scene scene) {
        return spring.rigid()
                && bodyA != bodyB
                && lengthBetween(scene.bodies().get(bodyA), scene.bodies().get(bodyB)) == 0;
    }

    /** m at rest, given its two bodies. Ends that only rounding has set apart are at one place. */
    @Internal
    public double lengthBetween(Body first, Body second) {
        Vec2 a = first.particles().get(spring.a()).position();
        double distance = a.distanceTo(second.particles().get(spring.b()).position());
        return Objects.requireNonNullElse(spring.length(), distance < 1e-13 * (1 + a.length()) ? 0 : distance);
    }

    /** The same link between the bodies at these indices. */
    @Internal
    public Link withBodies(int bodyA, int bodyB) {
        return new Link(bodyA, bodyB, spring, limits);
    }
}
