package app.wobble.editor.edits;

import app.wobble.geometry.Box;
import app.wobble.geometry.Numbers;
import app.wobble.scene.Body;
import app.wobble.scene.Motor;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Makes motors, and keeps them on the same bodies when those change places. */
public final class Motors {
    /** rad/s. Clockwise, so that a car drives to the right. */
    public static final double USUAL_SPEED = -6;

    /** m/s² that a motor can give what it carries, at its rim. Two of them climb a steep hill and do not rear up. */
    private static final double THRUST = 3.5;

    private Motors() {}

    /** One that suits the size of the body at this index. It is mounted on what the body is hinged to, if anything. */
    public static Motor suiting(Scene scene, int index) {
        Body body = scene.bodies().get(index);
        Integer base = scene.links().stream()
                .filter(link -> link.isHingeIn(scene) && (link.bodyA() == index || link.bodyB() == index))
                .map(link -> link.bodyA() + link.bodyB() - index)
                .findFirst()
                .orElse(null);
        double mass = body.mass() + (base == null ? 0 : scene.bodies().get(base).mass());
        double reach = Box.around(body.restShape()).longerSide() / 2
                + body.particles().stream().mapToDouble(Particle::radius).max().orElse(0);
        return Motor.DEFAULT
                .withSpeed(USUAL_SPEED)
                .withTorque(Numbers.rounded(THRUST * mass * reach, 2))
                .withAgainst(base);
    }

    /**
     * The bodies, with each motor mounted on the new index of its base. One whose base is gone pushes on the room.
     *
     * @param newIndex from a body's old index to its new one, or to -1 if it is gone
     */
    public static List<Body> renumbered(List<Body> bodies, IntUnaryOperator newIndex) {
        return bodies.stream().map(body -> body.renumbered(newIndex)).toList();
    }
}
