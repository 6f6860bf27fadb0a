package app.wobble.scene;

import app.wobble.Internal;
import java.util.Objects;

/**
 * A spring between two bodies.
 *
 * @param bodyA index of the body that holds the spring's particle a
 * @param bodyB index of the body that holds its particle b
 * @param spring the spring
 */
public record Link(int bodyA, int bodyB, Spring spring) {

    @Internal
    public Link {
        Objects.requireNonNull(spring, "spring");
    }

    /** A spring from particle {@code a} of one body to particle {@code b} of another, all by index. */
    public static Link between(int bodyA, int a, int bodyB, int b) {
        return new Link(bodyA, bodyB, Spring.between(a, b));
    }

    /** With this spring between the same two bodies. The spring names the particles. */
    public Link withSpring(Spring spring) {
        return new Link(bodyA, bodyB, spring);
    }
}
