package app.wobble.generate;

import app.wobble.Internal;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Limits;
import app.wobble.scene.Material;
import app.wobble.scene.Skin;
import app.wobble.scene.Spring;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A ring of springs held out by the gas inside.
 *
 * @param count particles
 * @param radius m
 * @param particleRadius m
 */
public record Balloon(int count, double radius, double particleRadius) implements Generator {
    /** 28 particles on a radius of 0.7 m. */
    public static final Balloon DEFAULT = new Balloon(28, 0.7, 0.04);

    /** N: the ring's stiffness times the length of one spring, so that any count stretches alike. */
    private static final double MEMBRANE = 150;

    /** N: pressure times radius, so that any size is as taut. */
    private static final double TAUTNESS = 120;

    @Internal
    public Balloon {
        Options.requireAtLeast("count", count, 3);
        Limits.checkParticles(count);
        Options.requirePositive("radius", radius);
        Options.requireNotNegative("particle radius", particleRadius);
    }

    @Override
    public Body at(Vec2 center) {
        List<Vec2> offsets = IntStream.range(0, count)
                .mapToObj(i -> Vec2.polar(radius, Numbers.TAU * i / count))
                .toList();
        double girth = Numbers.TAU * radius;
        Material rubber = Material.DEFAULT
                .withStiffness(Numbers.rounded(MEMBRANE * count / girth, 3))
                .withPressure(Numbers.rounded(TAUTNESS / radius, 3))
                .withInflate(1.25)
                .withBounce(0.7);
        return Body.of(Matter.particles(center, offsets, Matter.LINE_DENSITY * girth / 2, particleRadius))
                .withSprings(IntStream.range(0, count)
                        .mapToObj(i -> Spring.between(i, (i + 1) % count))
                        .toList())
                .withSkin(Skin.RING)
                .withMaterial(rubber)
                .withRecipe(Recipe.of("balloon", this));
    }

    /** With this many particles, at least 3. */
    public Balloon withCount(int count) {
        return new Balloon(count, radius, particleRadius);
    }

    /** With this radius: metres, above 0. */
    public Balloon withRadius(double radius) {
        return new Balloon(count, radius, particleRadius);
    }

    /** With particles of this radius: metres, 0 or more. */
    public Balloon withParticleRadius(double particleRadius) {
        return new Balloon(count, radius, particleRadius);
    }
}
