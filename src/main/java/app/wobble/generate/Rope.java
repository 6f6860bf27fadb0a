package app.wobble.generate;

import app.wobble.Internal;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Limits;
import app.wobble.scene.Material;
import app.wobble.scene.Particle;
import app.wobble.scene.Skin;
import app.wobble.scene.Spring;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A straight chain of sticks.
 *
 * @param links sticks
 * @param length m
 * @param angle radians from the x axis, from its first end to its last
 * @param pins pinned ends: 0, 1 for the first, or 2
 * @param particleRadius m
 */
public record Rope(int links, double length, double angle, int pins, double particleRadius) implements Generator {
    /** 20 sticks over 4 m, level, and pinned at the left end. */
    public static final Rope DEFAULT = new Rope(20, 4, 0, 1, 0.05);

    @Internal
    public Rope {
        Options.requireAtLeast("links", links, 1);
        Limits.checkParticles(links + 1L);
        Options.requirePositive("length", length);
        Options.requireNotNegative("particle radius", particleRadius);
        if (!Double.isFinite(angle)) {
            throw new IllegalArgumentException("angle must be finite, but is " + angle);
        }
        if (pins < 0 || pins > 2) {
            throw new IllegalArgumentException("pins must be 0, 1 or 2, but is " + pins);
        }
    }

    @Override
    public Body at(Vec2 center) {
        List<Vec2> offsets = IntStream.rangeClosed(0, links)
                .mapToObj(i -> Vec2.polar(length * ((double) i / links - 0.5), angle))
                .toList();
        List<Particle> particles =
                new ArrayList<>(Matter.particles(center, offsets, Matter.LINE_DENSITY * length, particleRadius));
        particles.set(0, particles.get(0).withPinned(pins >= 1));
        particles.set(links, particles.get(links).withPinned(pins == 2));
        return Body.of(particles)
                .withSprings(IntStream.range(0, links)
                        .mapToObj(i -> Spring.stick(i, i + 1))
                        .toList())
                .withSkin(Skin.SPRINGS)
                .withMaterial(Material.DEFAULT.withDamping(0.5).withBounce(0))
                .withRecipe(Recipe.of("rope", this));
    }

    /** With this many sticks, at least 1. */
    public Rope withLinks(int links) {
        return new Rope(links, length, angle, pins, particleRadius);
    }

    /** With this length: metres, above 0. */
    public Rope withLength(double length) {
        return new Rope(links, length, angle, pins, particleRadius);
    }

    /** Pointing this way, in radians counter-clockwise from the x axis. */
    public Rope withAngle(double angle) {
        return new Rope(links, length, angle, pins, particleRadius);
    }

    /** With this many ends pinned: 0, 1 for the first, or 2. */
    public Rope withPins(int pins) {
        return new Rope(links, length, angle, pins, particleRadius);
    }

    /** With particles of this radius: metres, 0 or more. */
    public Rope withParticleRadius(double particleRadius) {
        return new Rope(links, length, angle, pins, particleRadius);
    }
}
