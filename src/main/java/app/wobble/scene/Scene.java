package app.wobble.scene;

import app.wobble.Internal;
import app.wobble.geometry.Placement;
import app.wobble.geometry.Vec2;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a person authors, and all that a scene file holds.
 *
 * @param title any text
 * @param description any text
 * @param settings gravity, walls and the like
 * @param bodies in drawing order
 * @param obstacles in drawing order, under the bodies
 * @param links springs between bodies
 * @param zones internal: regions that act on what is inside
 * @param drives internal: what sets numbers over time
 * @param labels internal: text in the scene
 * @param sliders internal: numbers that whoever plays it may set
 * @param view internal: what exports show
 * @param meta JSON text of the user's own
 * @param schema internal: the file's {@code $schema}, kept for the user's text editor
 */
public record Scene(
        @Nullable String title,
        @Nullable String description,
        Settings settings,
        List<Body> bodies,
        List<Obstacle> obstacles,
        List<Link> links,
        @Internal List<Zone> zones,
        @Internal List<Drive> drives,
        @Internal List<Label> labels,
        @Internal List<Slider> sliders,
        @Internal View view,
        @Nullable String meta,
        @Internal @Nullable String schema) {
    /** Nothing, under the default settings. */
    public static final Scene EMPTY = new Scene(
            null,
            null,
            Settings.DEFAULT,
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            View.NONE,
            null,
            null);

    @Internal
    public Scene {
        Objects.requireNonNull(settings, "settings");
        bodies = List.copyOf(bodies);
        obstacles = List.copyOf(obstacles);
        links = List.copyOf(links);
        zones = List.copyOf(zones);
        drives = List.copyOf(drives);
        labels = List.copyOf(labels);
        sliders = List.copyOf(sliders);
        Indices.checkLinks(bodies, links);
        Indices.checkFollowers(bodies, labels, view);
        Indices.checkMotors(bodies);
    }

    /** These bodies under the default settings, which have no walls. */
    public static Scene of(Body... bodies) {
        return EMPTY.withBodies(List.of(bodies));
    }

    /** The name of the body at this index, or one chosen for it. */
    public String nameOf(int body) {
        return bodies.get(body).nameAt(body);
    }

    /** With one more body, as the last. */
    public Scene plus(Body body) {
        return withBodies(Stream.concat(bodies.stream(), Stream.of(body)).toList());
    }

    /** With one more obstacle, as the last. */
    public Scene plus(Obstacle obstacle) {
        return withObstacles(
                Stream.concat(obstacles.stream(), Stream.of(obstacle)).toList());
    }

    /** With one more link, as the last. */
    public Scene plus(Link link) {
        return withLinks(Stream.concat(links.stream(), Stream.of(link)).toList());
    }

    /** This scene with another body at this index. */
    public Scene withBody(int index, Body body) {
        List<Body> changed = new ArrayList<>(bodies);
        changed.set(index, body);
        return withBodies(changed);
    }

    /**
     * Without the body at this index, and the links, drives and sliders that name it. All else that points to a body follows
     * it to its new index. A motor that was mounted on it pushes on the room.
     */
    public Scene withoutBody(int index) {
        Objects.checkIndex(index, bodies.size());
        return Removal.from(this, Map.of(Owner.BODY, body -> body == index));
    }

    /** The ids of the two particles that a link joins. */
    @Internal
    public List<Long> endIds(Link link) {
        return List.of(
                bodies.get(link.bodyA()).particles().get(link.spring().a()).id(),
                bodies.get(link.bodyB()).particles().get(link.spring().b()).id());
    }

    /** With this title, or null for none. */
    public Scene withTitle(@Nullable String title) {
        return edit(draft -> draft.title = title);
    }

    /** With this description, or null for none. */
    public Scene withDescription(@Nullable String description) {
        return edit(draft -> draft.description = description);
    }

    /** With these settings. */
    public Scene withSettings(Settings settings) {
        return edit(draft -> draft.settings = settings);
    }

    /** With these walls in its settings. */
    public Scene withWalls(Walls walls) {
        return withSettings(settings.withWalls(walls));
    }

    /**
     * With these bodies. Its links must still point to their particles, and their motors to bodies. Drives, sliders, labels
     * and the view follow each body to its new index, and what pointed to one that has gone is dropped.
     */
    public Scene withBodies(List<Body> bodies) {
        return rearrange(draft -> draft.bodies = bodies);
    }

    /** With these obstacles. Pins, drives and sliders follow each to its new index. */
    public Scene withObstacles(List<Obstacle> obstacles) {
        return rearrange(draft -> draft.obstacles = obstacles);
    }

    /** With these links. */
    public Scene withLinks(List<Link> links) {
        return rearrange(draft -> draft.links = links);
    }

    /** With this JSON text of the user's own, or null for none. Saving drops its spaces and comments. */
    public Scene withMeta(@Nullable String meta) {
        return edit(draft -> draft.meta = meta);
    }

    @Internal
    public Scene withSchema(@Nullable String schema) {
        return edit(draft -> draft.schema = schema);
    }

    /** With these bodies, and these links between them. */
    @Internal
    public Scene withBodiesAndLinks(List<Body> bodies, List<Link> links) {
        return rearrange(draft -> {
            draft.bodies = bodies;
            draft.links = links;
        });
    }

    /** A key that a zone no longer presses is renamed in the drives, or dropped. */
    @Internal
    public Scene withZones(List<Zone> zones) {
        return rearrange(draft -> draft.zones = zones);
    }

    @Internal
    public Scene withDrives(List<Drive> drives) {
        return rearrange(draft -> draft.drives = drives);
    }

    @Internal
    public Scene withLabels(List<Label> labels) {
        return edit(draft -> draft.labels = labels);
    }

    @Internal
    public Scene withSliders(List<Slider> sliders) {
        return edit(draft -> draft.sliders = sliders);
    }

    @Internal
    public Scene withView(View view) {
        return edit(draft -> draft.view = view);
    }

    @Internal
    public Scene plus(Zone zone) {
        return withZones(Stream.concat(zones.stream(), Stream.of(zone)).toList());
    }

    @Internal
    public Scene plus(Drive drive) {
        return withDrives(Stream.concat(drives.stream(), Stream.of(drive)).toList());
    }

    @Internal
    public Scene plus(Label label) {
        return withLabels(Stream.concat(labels.stream(), Stream.of(label)).toList());
    }

    @Internal
    public Scene plus(Slider slider) {
        return withSliders(Stream.concat(sliders.stream(), Stream.of(slider)).toList());
    }

    @Internal
    public Optional<Drive> driveOf(Target target) {
        return drives.stream().filter(drive -> drive.target().equals(target)).findFirst();
    }

    /** The keys that a drive may name: those of the keyboard, and then those that only zones press. */
    @Internal
    public Set<String> knownKeys() {
        return keysOf(zones);
    }

    /** Whether an obstacle or a zone follows the pointer. */
    @Internal
    public boolean followsPointer() {
        return obstacles.stream().anyMatch(Obstacle::followsPointer)
                || zones.stream().anyMatch(Zone::followsPointer);
    }

    static Set<String> keysOf(List<Zone> zones) {
        Set<String> keys = new LinkedHashSet<>(Drive.KEYBOARD);
        zones.stream().map(Zone::presses).filter(Objects::nonNull).forEach(keys::add);
        return keys;
    }

    private Scene edit(Consumer<SceneDraft> change) {
        SceneDraft draft = new SceneDraft(this);
        change.accept(draft);
        return draft.build();
    }

    private Scene rearrange(Consumer<SceneDraft> change) {
        SceneDraft draft = new SceneDraft(this);
        change.accept(draft);
        Scene followed = References.follow(this, draft);
        Indices.checkPins(followed);
        return followed;
    }

    /** The value that keyframes give a number at a time in seconds; without any, the scene's own. */
    @Internal
    public double keyframedValue(Target target, double time) {
        double own = target.valueIn(this);
        return driveOf(target).map(drive -> drive.keyframedAt(time, own)).orElse(own);
    }

    /** Where its offset and its angle, or their keyframes, put the obstacle at this index at a time in seconds. */
    @Internal
    public Placement keyframedPlacement(int obstacle, double time) {
        Vec2 pivot = obstacles.get(obstacle).shape().pivot();
        ToDoubleFunction<Property> value =
                property -> keyframedValue(Target.of(Owner.OBSTACLE, obstacle, property), time);
        return new Placement(
                pivot,
                pivot.plus(new Vec2(value.applyAsDouble(Property.OFFSET_X), value.applyAsDouble(Property.OFFSET_Y))),
                value.applyAsDouble(Property.ANGLE));
    }

    /** Whether the obstacle at this index can move at some time. */
    @Internal
    public boolean moves(int obstacle) {
        Obstacle design = obstacles.get(obstacle);
        return design.spin() != 0
                || design.sway() != null
                || design.followsPointer()
                || drives.stream()
                        .anyMatch(drive -> drive.target().owner() == Owner.OBSTACLE
                                && drive.target().index() == obstacle);
    }
}
