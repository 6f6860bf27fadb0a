package app.wobble.generate;

import app.wobble.Internal;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.scene.AllPairs;
import app.wobble.scene.Body;
import app.wobble.scene.Limits;
import app.wobble.scene.Material;
import app.wobble.scene.Scene;
import app.wobble.scene.Skin;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * An amorphous blob: random particles in a disc, every pair joined, drawn as its smoothed hull.
 *
 * @param count particles
 * @param radius m, of the disc
 * @param particleRadius m
 * @param seed decides where the particles fall
 * @param within m: joins only pairs this close, if given
 */
public record Cluster(
        int count,
        double radius,
        double particleRadius,
        long seed,
        @Nullable Double within) implements Generator {
    /** 28 particles within a radius of 0.8 m. */
    public static final Cluster DEFAULT = new Cluster(28, 0.8, 0.05, 1, null);

    /** N/m for each metre of radius, so that every size sags by the same share. */
    private static final double FIRMNESS = 100;

    private static final Material JELLY = Material.DEFAULT.withDamping(1.5).withBounce(0.45);

    /** Darts thrown for each particle. Keeping the loneliest avoids clumps and slivers. */
    private static final int DARTS = 3;

    /** Darts are compared with this many of the latest particles, to keep the work linear. */
    private static final int COMPARED = 200;

    @Internal
    public Cluster {
        Options.requireAtLeast("count", count, 1);
        Limits.checkParticles(count);
        Options.requirePositive("radius", radius);
        Options.requireNotNegative("particle radius", particleRadius);
        if (within != null) {
            Options.requirePositive("within", within);
        }
    }

    @Override
    public Body at(Vec2 center) {
        double mass = Matter.AREA_DENSITY * Math.PI * radius * radius;
        Body body = Body.of(Matter.particles(center, scatter(), mass, particleRadius))
                .withAllPairs(AllPairs.SPRINGS.withWithin(within))
                .withSkin(Skin.HULL)
                .withMaterial(JELLY.withStiffness(Numbers.rounded(FIRMNESS * radius, 3)))
                .withRecipe(Recipe.of("cluster", this));
        Limits.check(Scene.of(body));
        return body;
    }

    private List<Vec2> scatter() {
        // Random's algorithm is fixed by its specification. The seed is spread first, as near seeds start alike.
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        List<Vec2> points = new ArrayList<>(count);
        while (points.size() < count) {
            Vec2 best = Vec2.ZERO;
            double bestGap = -1;
            for (int dart = 0; dart < DARTS; dart++) {
                Vec2 point = Vec2.polar(radius * Math.sqrt(random.nextDouble()), Numbers.TAU * random.nextDouble());
                double gap = Double.POSITIVE_INFINITY;
                for (int i = Math.max(0, points.size() - COMPARED); i < points.size(); i++) {
                    gap = Math.min(gap, point.distanceTo(points.get(i)));
                }
                if (gap > bestGap) {
                    best = point;
                    bestGap = gap;
                }
            }
            points.add(best);
        }
        return points;
    }

    /** With this many particles, at least 1. */
    public Cluster withCount(int count) {
        return new Cluster(count, radius, particleRadius, seed, within);
    }

    /** With this radius: metres, above 0. */
    public Cluster withRadius(double radius) {
        return new Cluster(count, radius, particleRadius, seed, within);
    }

    /** With particles of this radius: metres, 0 or more. */
    public Cluster withParticleRadius(double particleRadius) {
        return new Cluster(count, radius, particleRadius, seed, within);
    }

    /** With another scatter. The same seed always gives the same one. */
    public Cluster withSeed(long seed) {
        return new Cluster(count, radius, particleRadius, seed, within);
    }

    /** Joins only pairs at most this many metres apart; null joins all. */
    public Cluster withWithin(@Nullable Double within) {
        return new Cluster(count, radius, particleRadius, seed, within);
    }
}
