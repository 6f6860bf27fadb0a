package app.wobble.physics.collision;

import app.wobble.scene.Material;
import app.wobble.scene.Obstacle;
import org.jspecify.annotations.Nullable;

/** The Coulomb coefficient of a contact: the geometric mean of its two sides'. A wall has that of what touches it. */
final class Friction {
    private Friction() {}

    /** @param held whether the two are not sliding, so that the static coefficients count */
    static double of(Space space, Contact contact, boolean held) {
        Material material = space.colliderOf(contact.p == space.ground ? contact.a : contact.p).material;
        double own = of(material, held);
        double other = own;
        if (contact.obstacle != null) {
            Obstacle obstacle = contact.obstacle.design;
            other = obstacle.friction() != null
                    ? obstacle.friction()
                    : obstacle.staticFriction() != null ? material.friction() : own;
            other = atLeast(other, held ? obstacle.staticFriction() : null);
        } else if (contact.a != space.ground) {
            other = of(space.colliderOf(contact.a).material, held);
        }
        return own == other ? own : Math.sqrt(own) * Math.sqrt(other);
    }

    static boolean hasStaticPart(Space space, Contact contact) {
        return hasStaticPart(space, contact.p)
                || hasStaticPart(space, contact.a)
                || (contact.obstacle != null && contact.obstacle.design.staticFriction() != null);
    }

    private static boolean hasStaticPart(Space space, int particle) {
        return particle != space.ground && space.colliderOf(particle).material.staticFriction() != null;
    }

    private static double of(Material material, boolean held) {
        return atLeast(material.friction(), held ? material.staticFriction() : null);
    }

    private static double atLeast(double sliding, @Nullable Double holding) {
        return holding == null ? sliding : Math.max(sliding, holding);
    }
}
