package app.wobble.scene;

/**
 * A spring between two bodies.
 *
 * @param bodyA index of the body that holds the spring's particle a
 * @param bodyB index of the body that holds its particle b
 * @param spring the spring
 */
public record Link(int bodyA, int bodyB, Spring spring) {

    public static Link between(int bodyA, int a, int bodyB, int b) {
        return new Link(bodyA, bodyB, Spring.between(a, b));
    }

    public Link withSpring(Spring spring) {
        return new Link(bodyA, bodyB, spring);
    }
}
