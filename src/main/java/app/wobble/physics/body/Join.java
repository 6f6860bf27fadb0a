package app.wobble.physics.body;

import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Spring;
import java.util.List;

/**
 * What tells a link from one edit to the next, as it has no id.
 *
 * @param a the id of one particle
 * @param b that of the other
 * @param length m, as designed
 */
record Join(long a, long b, boolean rigid, double length) {
    static List<Join> of(List<Link> designs, List<LiveBody> bodies) {
        return designs.stream()
                .map(link -> {
                    Spring spring = link.spring();
                    Body first = bodies.get(link.bodyA()).design();
                    Body second = bodies.get(link.bodyB()).design();
                    return new Join(
                            first.particles().get(spring.a()).id(),
                            second.particles().get(spring.b()).id(),
                            spring.rigid(),
                            link.lengthBetween(first, second));
                })
                .toList();
    }
}
