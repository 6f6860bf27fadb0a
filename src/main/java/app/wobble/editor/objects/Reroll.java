package app.wobble.editor.objects;

import app.wobble.editor.edits.Poses;
import app.wobble.generate.Cluster;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Placement;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.io.json.JsonText;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Scatters a cluster's particles anew. Its place, size, mass, material, pins and links stay. */
public final class Reroll {
    /** A cluster within this share of its recipe's size has not been scaled; the rest is rounding. */
    private static final double SAME_SIZE = 0.01;

    private Reroll() {}

    /** The options that a body was made from, if it is a cluster that has all its particles and is no solid. */
    public static Optional<Cluster> recipeOf(Body body) {
        Map<String, String> options = JsonText.members(Objects.requireNonNullElse(body.recipe(), ""));
        if (!"cluster".equals(options.get("generator")) || body.solid() != null) {
            return Optional.empty();
        }
        try {
            return Optional.of(Cluster.DEFAULT
                            .withCount(Integer.parseInt(options.getOrDefault("count", "")))
                            .withRadius(Double.parseDouble(options.getOrDefault("radius", "")))
                            .withSeed(Long.parseLong(options.getOrDefault("seed", ""))))
                    .filter(recipe -> recipe.count() == body.particles().size());
        } catch (IllegalArgumentException notOurs) {
            return Optional.empty();
        }
    }

    /** Rolls each chosen cluster with a changed recipe, where the frame has it. */
    public static Scene of(Scene scene, Frame frame, Predicate<Body> chosen, UnaryOperator<Cluster> change) {
        Scene rolled = scene;
        for (int index = 0; index < scene.bodies().size(); index++) {
            Body body = scene.bodies().get(index);
            Optional<Cluster> recipe = chosen.test(body) ? recipeOf(body) : Optional.empty();
            if (recipe.isPresent() && !change.apply(recipe.get()).equals(recipe.get())) {
                Body fresh = scattered(body, change.apply(asItIsNow(recipe.get(), body)));
                rolled = replaced(
                        rolled, index, posed(fresh, Poses.kept(frame.bodies().get(index))));
            }
        }
        return rolled;
    }

    /** The recipe with the size, the dots and the reach that the body has been given since. */
    private static Cluster asItIsNow(Cluster recipe, Body body) {
        Cluster reaching = recipe.withWithin(
                body.allPairs() == null ? null : body.allPairs().within());
        double growth = spread(body) / spread(reaching.at(Vec2.ZERO));
        boolean scaled = growth > 0 && Double.isFinite(growth) && Math.abs(growth - 1) > SAME_SIZE;
        return reaching.withRadius(scaled ? Numbers.rounded(recipe.radius() * growth, 6) : recipe.radius())
                .withParticleRadius(Numbers.rounded(mean(body, Particle::radius), 6));
    }

    /** The body with new particles about the same middle, and its springs and pins on the nearest of them. */
    private static Body scattered(Body body, Cluster recipe) {
        Body made = recipe.at(Vec2.ZERO);
        Vec2 offset = middle(body).minus(middle(made));
        double mass =
                Numbers.rounded(mean(body, Particle::mass) * body.particles().size() / recipe.count(), 6);
        Vec2 velocity =
                Polygons.mean(body.particles().stream().map(Particle::velocity).toList());
        Body placed = made.mapParticles(
                particle -> particle.withPosition(particle.position().plus(offset))
                        .withMass(mass)
                        .withVelocity(velocity));
        List<Particle> particles = new ArrayList<>(placed.particles());
        IntUnaryOperator heir = heirs(body, placed);
        IntStream.range(0, body.particles().size())
                .filter(i -> body.particles().get(i).pinned())
                .forEach(i -> particles.set(
                        heir.applyAsInt(i),
                        particles
                                .get(heir.applyAsInt(i))
                                .withPinned(true)
                                .withPinnedTo(body.particles().get(i).pinnedTo())));
        return body.withSprings(List.of())
                .withCells(List.of())
                .withAllPairs(body.allPairs() == null ? null : body.allPairs().withExcept(List.of()))
                .withParticles(particles)
                .withSprings(body.springs().stream()
                        .map(spring -> spring.withEnds(heir.applyAsInt(spring.a()), heir.applyAsInt(spring.b())))
                        .filter(spring -> spring.a() != spring.b())
                        .toList())
                .withRecipe(made.recipe());
    }

    /** Starts the new particles where the old ones have got to. */
    private static Body posed(Body fresh, Body old) {
        if (old.particles().stream().allMatch(particle -> particle.start() == null)) {
            return fresh;
        }
        Placement pose = Placement.bestFit(
                restPositions(old),
                old.particles().stream().map(Particle::startOrPosition).toList());
        return fresh.mapParticles(particle -> particle.withStart(pose.apply(particle.position())));
    }

    private static Scene replaced(Scene scene, int index, Body fresh) {
        IntUnaryOperator heir = heirs(scene.bodies().get(index), fresh);
        IntBinaryOperator end = (body, particle) -> body == index ? heir.applyAsInt(particle) : particle;
        List<Link> links = scene.links().stream()
                .map(link -> link.withSpring(link.spring()
                        .withEnds(
                                end.applyAsInt(link.bodyA(), link.spring().a()),
                                end.applyAsInt(link.bodyB(), link.spring().b()))))
                .filter(link -> link.bodyA() != link.bodyB()
                        || link.spring().a() != link.spring().b())
                .toList();
        List<Body> bodies = new ArrayList<>(scene.bodies());
        bodies.set(index, fresh);
        return scene.withBodiesAndLinks(bodies, links);
    }

    /** From the index of an old particle to that of the nearest new one. */
    private static IntUnaryOperator heirs(Body old, Body fresh) {
        List<Vec2> places = restPositions(fresh);
        return particle -> IntStream.range(0, places.size())
                .boxed()
                .min(Comparator.comparingDouble(i ->
                        places.get(i).distanceTo(old.particles().get(particle).position())))
                .orElseThrow();
    }

    /** m: the mean distance of the particles from their middle. */
    private static double spread(Body body) {
        Vec2 middle = middle(body);
        return mean(body, particle -> particle.position().distanceTo(middle));
    }

    private static Vec2 middle(Body body) {
        return Polygons.mean(restPositions(body));
    }

    private static List<Vec2> restPositions(Body body) {
        return body.particles().stream().map(Particle::position).toList();
    }

    private static double mean(Body body, ToDoubleFunction<Particle> quantity) {
        return body.particles().stream().mapToDouble(quantity).average().orElse(0);
    }
}
