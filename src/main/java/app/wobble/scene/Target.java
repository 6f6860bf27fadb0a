package app.wobble.scene;

import app.wobble.Internal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One number of a scene. Its text is its path in a file, such as {@code bodies[0].springs[3].length}.
 *
 * @param index in the scene's list; 0 for the world
 * @param part index of the particle or the spring within a body; otherwise 0
 */
@Internal
public record Target(Owner owner, int index, int part, Property property) {
    private static final String INDEX = "\\[(0|[1-9]\\d{0,8})]";
    private static final Pattern PATH =
            Pattern.compile("(?:world|(\\w+)" + INDEX + "(?:\\.(particles|springs)" + INDEX + ")?)\\.(.*)");

    public static Target of(Owner owner, int index, Property property) {
        return new Target(owner, index, 0, property);
    }

    /**
     * Reads a path.
     *
     * @param nearest picks, of some known words, the one that was probably meant
     * @throws InvalidSceneException if no scene has such a number
     */
    public static Target parse(String path, BiFunction<String, List<String>, String> nearest) {
        Matcher parts = PATH.matcher(path);
        for (Owner owner : parts.matches() ? Owner.values() : new Owner[0]) {
            if (owner.key.equals(Objects.requireNonNullElse(parts.group(1), "world"))
                    && owner.innerKey.equals(Objects.requireNonNullElse(parts.group(3), ""))
                    && (owner == Owner.WORLD) == (parts.group(1) == null)) {
                List<String> known =
                        owner.properties().stream().map(Property::path).toList();
                String meant = known.contains(parts.group(5)) ? parts.group(5) : nearest.apply(parts.group(5), known);
                Target target = new Target(
                        owner,
                        indexOf(parts.group(2)),
                        indexOf(parts.group(4)),
                        owner.properties().get(known.indexOf(meant)));
                if (!meant.equals(parts.group(5))) {
                    throw new InvalidSceneException("", "is no number that can be set; the nearest is " + target);
                }
                return target;
            }
        }
        throw new InvalidSceneException(
                "",
                "is no number that can be set; write a path such as bodies[0].material.stiffness or world.gravity[1]");
    }

    /** The same property of another record of the same kind. */
    public Target at(int otherIndex, int otherPart) {
        return new Target(owner, otherIndex, otherPart, property);
    }

    /** Another property of the same record. */
    public Target withProperty(Property other) {
        return new Target(owner, index, part, other);
    }

    /** Why a scene has no such number, in words that follow a path; empty if it has. */
    public Optional<String> faultIn(Scene scene) {
        int count = owner.listIn(scene).size();
        if (index >= count) {
            return Optional.of("points to " + owner.key + "[" + index + "], but the scene has " + Indices.range(count));
        }
        int parts = owner.innerKey.isEmpty()
                ? 1
                : owner.listIn(scene.bodies().get(index)).size();
        if (part >= parts) {
            return Optional.of("points to " + ownerPath() + ", but the body has " + Indices.range(parts));
        }
        return property.get(recordIn(scene)) != null
                ? Optional.empty()
                : Optional.of("points to " + this + ", but " + ownerPath() + " has no "
                        + property.path().replaceFirst("\\..*", ""));
    }

    /** The scene's own value, which it must have. */
    public double valueIn(Scene scene) {
        return Objects.requireNonNull(property.get(recordIn(scene)));
    }

    /** The scene with another value of its own. */
    public Scene set(Scene scene, double value) {
        return switch (owner) {
            case WORLD -> scene.withSettings(property.set(scene.settings(), value));
            case BODY -> scene.withBody(index, property.set(scene.bodies().get(index), value));
            case PARTICLE -> {
                Body body = scene.bodies().get(index);
                yield scene.withBody(index, body.withParticles(set(body.particles(), part, value)));
            }
            case SPRING -> {
                Body body = scene.bodies().get(index);
                yield scene.withBody(index, body.withSprings(set(body.springs(), part, value)));
            }
            case LINK ->
                scene.withLinks(
                        changed(scene.links(), index, link -> link.withSpring(property.set(link.spring(), value))));
            case OBSTACLE -> scene.withObstacles(set(scene.obstacles(), index, value));
            case ZONE -> scene.withZones(set(scene.zones(), index, value));
            case DRIVE -> scene.withDrives(set(scene.drives(), index, value));
        };
    }

    @Override
    public String toString() {
        return ownerPath() + "." + property.path();
    }

    private String ownerPath() {
        return owner == Owner.WORLD
                ? owner.key
                : owner.key + "[" + index + "]"
                        + (owner.innerKey.isEmpty() ? "" : "." + owner.innerKey + "[" + part + "]");
    }

    /** With what it leaves to its body, or to the rest shape, filled in. */
    private Object recordIn(Scene scene) {
        return switch (owner) {
            case WORLD, BODY, ZONE, DRIVE -> owner.listIn(scene).get(index);
            case PARTICLE -> {
                Body body = scene.bodies().get(index);
                Particle particle = body.particles().get(part);
                yield particle.withBounce(Objects.requireNonNullElse(
                        particle.bounce(), body.material().bounce()));
            }
            case SPRING ->
                filled(
                        scene,
                        new Link(
                                index,
                                index,
                                scene.bodies().get(index).springs().get(part),
                                null));
            case LINK -> filled(scene, scene.links().get(index));
            case OBSTACLE -> {
                Obstacle obstacle = scene.obstacles().get(index);
                double friction = Objects.requireNonNullElse(obstacle.friction(), Material.DEFAULT.friction());
                yield obstacle.withFriction(friction)
                        .withStaticFriction(Objects.requireNonNullElse(obstacle.staticFriction(), friction))
                        .withBounce(Objects.requireNonNullElse(obstacle.bounce(), 0.0));
            }
        };
    }

    private static Spring filled(Scene scene, Link link) {
        Body first = scene.bodies().get(link.bodyA());
        Spring spring = link.spring();
        return spring.withLength(
                        Math.min(link.lengthBetween(first, scene.bodies().get(link.bodyB())), Double.MAX_VALUE))
                .withStiffness(Objects.requireNonNullElse(
                        spring.stiffness(), first.material().stiffness()));
    }

    private <T> List<T> set(List<T> records, int at, double value) {
        return changed(records, at, record -> property.set(record, value));
    }

    private static <T> List<T> changed(List<T> items, int at, UnaryOperator<T> change) {
        List<T> copy = new ArrayList<>(items);
        copy.set(at, change.apply(items.get(at)));
        return copy;
    }

    private static int indexOf(@Nullable String digits) {
        return digits == null ? 0 : Integer.parseInt(digits);
    }
}
