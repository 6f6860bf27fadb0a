package app.wobble.scene;

import app.wobble.Internal;
import app.wobble.geometry.Vec2;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts the contents of one scene into another. */
@Internal
public final class Merging {
    /** How the name starts of a group that keeps hinged bodies from colliding. */
    private static final String HINGED = "hinged ";

    private Merging() {}

    /** The scene with a part's contents at the end of its lists, moved by an offset in metres. The part's world is left out. */
    public static Scene appended(Scene scene, Scene part, Vec2 offset) {
        Scene own = withWorldUndirected(part);
        int first = scene.bodies().size();
        SceneDraft both = new SceneDraft(scene);
        both.bodies = bodiesOfBoth(scene, part, offset);
        both.obstacles = joined(
                scene.obstacles(),
                part.obstacles().stream()
                        .map(obstacle -> obstacle.withShape(obstacle.shape().mapPoints(offset::plus))));
        both.links = joined(
                scene.links(),
                part.links().stream().map(link -> link.withBodies(first + link.bodyA(), first + link.bodyB())));
        both.zones = joined(
                scene.zones(),
                part.zones().stream().map(zone -> zone.withShape(zone.shape().mapPoints(offset::plus))));
        both.labels = joined(
                scene.labels(),
                part.labels().stream()
                        .map(label -> label.withPosition(label.position().plus(offset))
                                .withBody(after(scene.bodies(), label.body()))));
        both.drives = joined(
                scene.drives(),
                own.drives().stream()
                        .map(drive -> drive.withTarget(drive.target().after(scene))));
        both.sliders = joined(
                scene.sliders(),
                own.sliders().stream()
                        .map(slider -> slider.withTarget(slider.target().after(scene))));
        return both.build();
    }

    /** Without the drives and the sliders of its world. */
    public static Scene withWorldUndirected(Scene scene) {
        Scene undriven = scene.withDrives(scene.drives().stream()
                .filter(drive -> drive.target().owner() != Owner.WORLD)
                .toList());
        return undriven.withSliders(undriven.sliders().stream()
                .filter(slider -> slider.target().owner() != Owner.WORLD)
                .toList());
    }

    /** The first name for a group of hinged bodies that none of these has. */
    public static String freshGroup(List<Body> bodies) {
        Set<String> taken =
                bodies.stream().map(Body::group).filter(Objects::nonNull).collect(Collectors.toSet());
        int number = 1;
        while (taken.contains(HINGED + number)) {
            number++;
        }
        return HINGED + number;
    }

    private static List<Body> bodiesOfBoth(Scene scene, Scene part, Vec2 offset) {
        List<Body> bodies = new ArrayList<>(scene.bodies());
        Map<String, String> groups = new HashMap<>();
        for (Body body : part.bodies()) {
            // A copy of a car must collide with the original.
            String group = body.group() != null && body.group().startsWith(HINGED)
                    ? groups.computeIfAbsent(body.group(), old -> freshGroup(bodies))
                    : body.group();
            bodies.add(body.renumbered(index -> scene.bodies().size() + index)
                    .withGroup(group)
                    .mapParticles(particle -> particle.withPosition(
                                    particle.position().plus(offset))
                            .withStart(
                                    particle.start() == null
                                            ? null
                                            : particle.start().plus(offset))
                            .withPinnedTo(after(scene.obstacles(), particle.pinnedTo()))));
        }
        return bodies;
    }

    private static <T> List<T> joined(List<T> first, Stream<T> more) {
        return Stream.concat(first.stream(), more).toList();
    }

    /** An index of the part, once its list follows one of the scene's. */
    private static @Nullable Integer after(List<?> first, @Nullable Integer index) {
        return index == null ? null : Integer.valueOf(first.size() + index);
    }
}
