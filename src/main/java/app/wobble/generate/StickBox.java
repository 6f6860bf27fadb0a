package app.wobble.generate;

import app.wobble.Internal;
import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Skin;
import app.wobble.scene.Spring;
import java.util.List;

/**
 * Four corners held by four sticks and a diagonal.
 *
 * @param width m
 * @param height m
 * @param particleRadius m
 */
public record StickBox(double width, double height, double particleRadius) implements Generator {
    /** 1 by 1 m. */
    public static final StickBox DEFAULT = new StickBox(1, 1, 0.06);

    @Internal
    public StickBox {
        Options.requirePositive("width", width);
        Options.requirePositive("height", height);
        Options.requireNotNegative("particle radius", particleRadius);
    }

    @Override
    public Body at(Vec2 center) {
        List<Vec2> corners = new Box(-width / 2, -height / 2, width / 2, height / 2).corners();
        return Body.of(Matter.particles(center, corners, Matter.AREA_DENSITY * width * height, particleRadius))
                .withSprings(List.of(
                        Spring.stick(0, 1),
                        Spring.stick(1, 2),
                        Spring.stick(2, 3),
                        Spring.stick(3, 0),
                        Spring.stick(0, 2)))
                .withSkin(Skin.RING)
                .withSmoothing(0)
                .withRecipe(Recipe.of("box", this));
    }

    /** With this width: metres, above 0. */
    public StickBox withWidth(double width) {
        return new StickBox(width, height, particleRadius);
    }

    /** With this height: metres, above 0. */
    public StickBox withHeight(double height) {
        return new StickBox(width, height, particleRadius);
    }

    /** With particles of this radius: metres, 0 or more. */
    public StickBox withParticleRadius(double particleRadius) {
        return new StickBox(width, height, particleRadius);
    }
}
