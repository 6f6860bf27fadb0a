package app.wobble.editor;

import app.wobble.scene.AllPairs;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Spring;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Names a spring by the ids of its ends, the lower first. It stands for whatever joins them: listed springs, links, or
 * the all-pairs rule.
 */
public record Join(long low, long high) {
    public static Join of(Particle one, Particle other) {
        return new Join(Math.min(one.id(), other.id()), Math.max(one.id(), other.id()));
    }

    public static Join of(Body body, Spring spring) {
        return of(body.particles().get(spring.a()), body.particles().get(spring.b()));
    }

    public static Join of(Scene scene, Link link) {
        return of(
                scene.bodies().get(link.bodyA()).particles().get(link.spring().a()),
                scene.bodies().get(link.bodyB()).particles().get(link.spring().b()));
    }

    /** Those of these joins that a body's all-pairs rule makes, as indices of its particles. */
    public static List<AllPairs.Pair> madeByRule(Body body, Set<Join> joins) {
        AllPairs rule = body.allPairs();
        if (rule == null || joins.isEmpty()) {
            return List.of();
        }
        List<Particle> particles = body.particles();
        Map<Long, Integer> indices = new HashMap<>();
        particles.forEach(particle -> indices.put(particle.id(), indices.size()));
        Set<Join> excepted = new HashSet<>();
        rule.except().forEach(pair -> excepted.add(of(particles.get(pair.a()), particles.get(pair.b()))));
        return joins.stream()
                .filter(join -> !excepted.contains(join))
                .map(join -> new AllPairs.Pair(indices.getOrDefault(join.low, -1), indices.getOrDefault(join.high, -1)))
                .filter(pair -> pair.a() >= 0 && pair.b() >= 0)
                .filter(pair -> rule.within() == null || restLength(body, pair) <= rule.within())
                .sorted(Comparator.comparingInt(AllPairs.Pair::a).thenComparingInt(AllPairs.Pair::b))
                .toList();
    }

    /** Those of these joins that a scene has. */
    static Set<Join> existing(Scene scene, Set<Join> joins) {
        Set<Join> found = new HashSet<>();
        if (joins.isEmpty()) {
            return found;
        }
        scene.links().forEach(link -> found.add(of(scene, link)));
        for (Body body : scene.bodies()) {
            body.springs().forEach(spring -> found.add(of(body, spring)));
            madeByRule(body, joins).forEach(pair -> found.add(of(body, Spring.between(pair.a(), pair.b()))));
        }
        found.retainAll(joins);
        return found;
    }

    private static double restLength(Body body, AllPairs.Pair pair) {
        List<Particle> particles = body.particles();
        return particles
                .get(pair.a())
                .position()
                .distanceTo(particles.get(pair.b()).position());
    }
}
