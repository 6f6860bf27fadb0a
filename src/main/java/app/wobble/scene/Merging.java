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
import org.jspecify.annotations.Nullable;

/** Puts the contents of other scenes at the end of one's lists. Their worlds are left out. */
@Internal
public final class Merging {
    /** How the name starts of a group that keeps hinged bodies from colliding. */
    private static final String HINGED = "hinged ";

    private final SceneDraft whole;
    private int lastGroup;

    /** Those that were there before the first was renamed. */
    private @Nullable Set<String> groups;

    public Merging(Scene scene) {
        whole = new SceneDraft(scene);
        whole.bodies = new ArrayList<>(scene.bodies());
        whole.obstacles = new ArrayList<>(scene.obstacles());
        whole.links = new ArrayList<>(scene.links());
        whole.zones = new ArrayList<>(scene.zones());
        whole.drives = new ArrayList<>(scene.drives());
        whole.labels = new ArrayList<>(scene.labels());
        whole.sliders = new ArrayList<>(scene.sliders());
    }

    /** The scene with one part, which is moved by an offset in metres. */
    public static Scene appended(Scene scene, Scene part, Vec2 offset) {
        Merging merging = new Merging(scene);
        merging.append(moved(part, offset));
        return merging.build();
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
        return HINGED + freeNumber(groupsOf(bodies), 0);
    }

    /** Adds a part, and returns the index that its first body gets. */
    public int append(Scene part) {
        int first = whole.bodies.size();
        Scene own = withWorldUndirected(part);
        List<Drive> drives = own.drives().stream()
                .map(drive -> drive.withTarget(after(drive.target())))
                .toList();
        own.sliders().forEach(slider -> whole.sliders.add(slider.withTarget(after(slider.target()))));
        whole.drives.addAll(drives);
        part.labels().forEach(label -> whole.labels.add(label.withBody(after(first, label.body()))));
        part.links().forEach(link -> whole.links.add(link.withBodies(first + link.bodyA(), first + link.bodyB())));
        Map<String, String> renamed = new HashMap<>();
        part.bodies().forEach(body -> whole.bodies.add(regrouped(renumbered(body, first), renamed)));
        whole.obstacles.addAll(part.obstacles());
        whole.zones.addAll(part.zones());
        return first;
    }

    /** Adds a link between any of the bodies so far. */
    public void append(Link link) {
        whole.links.add(link);
    }

    public Scene build() {
        return whole.unchecked();
    }

    private static Scene moved(Scene scene, Vec2 offset) {
        SceneDraft draft = new SceneDraft(scene);
        draft.bodies = scene.bodies().stream()
                .map(body -> body.mapParticles(
                        particle -> particle.withPosition(particle.position().plus(offset))
                                .withStart(
                                        particle.start() == null
                                                ? null
                                                : particle.start().plus(offset))))
                .toList();
        draft.obstacles = scene.obstacles().stream()
                .map(obstacle -> obstacle.withShape(obstacle.shape().mapPoints(offset::plus)))
                .toList();
        draft.zones = scene.zones().stream()
                .map(zone -> zone.withShape(zone.shape().mapPoints(offset::plus)))
                .toList();
        draft.labels = scene.labels().stream()
                .map(label -> label.withPosition(label.position().plus(offset)))
                .toList();
        return draft.unchecked();
    }

    private static Set<String> groupsOf(List<Body> bodies) {
        return bodies.stream().map(Body::group).filter(Objects::nonNull).collect(Collectors.toSet());
    }

    /** The first number past {@code last} that is in the name of no group of hinged bodies. */
    private static int freeNumber(Set<String> groups, int last) {
        int number = last + 1;
        while (groups.contains(HINGED + number)) {
            number++;
        }
        return number;
    }

    private Body renumbered(Body body, int first) {
        Body mounted = body.renumbered(index -> first + index);
        return body.rides()
                ? mounted.mapParticles(pin -> pin.withPinnedTo(after(whole.obstacles.size(), pin.pinnedTo())))
                : mounted;
    }

    /** A copy of a car must collide with the original. */
    private Body regrouped(Body body, Map<String, String> renamed) {
        if (body.group() == null || !body.group().startsWith(HINGED)) {
            return body;
        }
        return body.withGroup(renamed.computeIfAbsent(body.group(), old -> {
            groups = groups == null ? groupsOf(whole.bodies) : groups;
            lastGroup = freeNumber(groups, lastGroup);
            return HINGED + lastGroup;
        }));
    }

    /** A target of a part, once that follows what is there so far. */
    private Target after(Target target) {
        List<?> before = switch (target.owner()) {
            case WORLD -> List.of();
            case BODY, PARTICLE, SPRING -> whole.bodies;
            case LINK -> whole.links;
            case OBSTACLE -> whole.obstacles;
            case ZONE -> whole.zones;
            case DRIVE -> whole.drives;
        };
        return target.at(before.size() + target.index(), target.part());
    }

    private static @Nullable Integer after(int count, @Nullable Integer index) {
        return index == null ? null : Integer.valueOf(count + index);
    }
}
