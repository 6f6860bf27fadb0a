package app.wobble.generate;

import app.wobble.Internal;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Material;
import java.util.List;

/**
 * One large particle.
 *
 * @param radius m
 */
public record Ball(double radius) implements Generator {
    /** A radius of 0.25 m. */
    public static final Ball DEFAULT = new Ball(0.25);

    /** kg per m²: denser than jelly, so that a thrown ball makes a dent. */
    private static final double DENSITY = 4;

    @Internal
    public Ball {
        Options.requirePositive("radius", radius);
    }

    @Override
    public Body at(Vec2 center) {
        return Body.of(Matter.particles(center, List.of(Vec2.ZERO), DENSITY * Math.PI * radius * radius, radius))
                .withMaterial(Material.DEFAULT.withBounce(0.7).withFriction(0.1))
                .withRecipe(Recipe.of("ball", this));
    }

    /** With this radius: metres, above 0. */
    public Ball withRadius(double radius) {
        return new Ball(radius);
    }
}
