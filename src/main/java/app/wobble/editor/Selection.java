package app.wobble.editor;

import app.wobble.geometry.Box;
import app.wobble.scene.Body;
import app.wobble.scene.Label;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Shape;
import app.wobble.scene.Zone;
import app.wobble.scene.frame.Frame;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The ids of what is selected. A body counts as selected when any of its particles or springs is.
 *
 * @param scenery obstacles, zones and labels
 * @param springs those picked one by one; a spring between two selected particles counts as well
 * @param corner the index of a picked corner, if one obstacle or zone is all that is selected
 */
public record Selection(
        Set<Long> particles,
        Set<Long> scenery,
        Set<Join> springs,
        @Nullable Integer corner) {
    public static final Selection NONE = new Selection(Set.of(), Set.of());

    public Selection {
        // Sets that tolerate any query, and stay fast on consecutive ids.
        particles = Collections.unmodifiableSet(new HashSet<>(particles));
        scenery = Collections.unmodifiableSet(new HashSet<>(scenery));
        springs = Collections.unmodifiableSet(new HashSet<>(springs));
    }

    public Selection(Set<Long> particles, Set<Long> scenery) {
        this(particles, scenery, Set.of());
    }

    public Selection(Set<Long> particles, Set<Long> scenery, Set<Join> springs) {
        this(particles, scenery, springs, null);
    }

    public static Selection ofCorner(long id, int index) {
        return new Selection(Set.of(), Set.of(id), Set.of(), index);
    }

    /** All that is in a scene, whether it may be picked or not. */
    public static Selection of(Scene scene) {
        return new Selection(
                of(scene.bodies().stream().flatMap(body -> body.particles().stream())).particles,
                sceneryOf(scene).collect(Collectors.toSet()));
    }

    public static Selection of(Join spring) {
        return new Selection(Set.of(), Set.of(), Set.of(spring));
    }

    public static Selection of(Stream<Particle> particles) {
        return new Selection(particles.map(Particle::id).collect(Collectors.toSet()), Set.of());
    }

    public static Selection of(Body body) {
        return of(body.particles().stream());
    }

    public static Selection of(Obstacle obstacle) {
        return ofScenery(obstacle.id());
    }

    public static Selection ofScenery(long id) {
        return new Selection(Set.of(), Set.of(id));
    }

    /** The ids of a scene's obstacles, zones and labels. */
    public static Stream<Long> sceneryOf(Scene scene) {
        return Stream.of(
                        scene.obstacles().stream().map(Obstacle::id),
                        scene.zones().stream().map(Zone::id),
                        scene.labels().stream().map(Label::id))
                .flatMap(ids -> ids);
    }

    /** Everything in a frame that may be picked and lies in a box. An obstacle or a zone must lie in it whole. */
    public static Selection within(Frame frame, Box box) {
        Stream<Particle> particles = frame.bodies().stream()
                .filter(body -> Picker.isPickable(body.body().traits()))
                .flatMap(body -> IntStream.range(0, body.particleCount())
                        .filter(i -> box.contains(body.position(i)))
                        .mapToObj(body::design));
        Set<Long> scenery = Stream.concat(
                        Figure.allIn(frame)
                                .filter(figure -> Picker.isPickable(figure.traits())
                                        && figure.seen().points().stream().allMatch(box::contains))
                                .map(Figure::id),
                        frame.scene().labels().stream()
                                .filter(label -> box.contains(frame.placeOf(label)))
                                .map(Label::id))
                .collect(Collectors.toSet());
        return new Selection(of(particles).particles, scenery);
    }

    public boolean isEmpty() {
        return particles.isEmpty() && scenery.isEmpty() && springs.isEmpty();
    }

    public boolean has(Particle particle) {
        return particles.contains(particle.id());
    }

    public boolean has(Obstacle obstacle) {
        return scenery.contains(obstacle.id());
    }

    public boolean has(Zone zone) {
        return scenery.contains(zone.id());
    }

    public boolean has(Label label) {
        return scenery.contains(label.id());
    }

    /** Whether the spring was picked, or has both its ends selected. */
    public boolean has(Join spring) {
        return springs.contains(spring) || (particles.contains(spring.low()) && particles.contains(spring.high()));
    }

    public boolean touches(Body body) {
        return (!particles.isEmpty() && body.particles().stream().anyMatch(this::has))
                || (!springs.isEmpty() && new Selection(springEnds(), Set.of()).touches(body));
    }

    /** The ids of the particles that a move takes along: the selected ones, and the ends of the picked springs. */
    public Set<Long> particlesAndEnds() {
        return springs.isEmpty() ? particles : union(particles, springEnds());
    }

    public boolean covers(Selection other) {
        return particles.containsAll(other.particles)
                && scenery.containsAll(other.scenery)
                && springs.containsAll(other.springs);
    }

    public Selection plus(Selection other) {
        return new Selection(
                union(particles, other.particles), union(scenery, other.scenery), union(springs, other.springs));
    }

    /** Without the other if it is all in here, and else with it. */
    public Selection toggled(Selection other) {
        return covers(other)
                ? new Selection(
                        without(particles, other.particles),
                        without(scenery, other.scenery),
                        without(springs, other.springs))
                : plus(other);
    }

    public Selection withoutCorner() {
        return corner == null ? this : new Selection(particles, scenery, springs);
    }

    /** Without what is no longer in the scene. */
    Selection prunedTo(Scene scene) {
        if (isEmpty()) {
            return this;
        }
        Selection kept = of(scene.bodies().stream()
                .flatMap(body -> body.particles().stream())
                .filter(this::has));
        return new Selection(
                kept.particles,
                sceneryOf(scene).filter(scenery::contains).collect(Collectors.toSet()),
                Join.existing(scene, springs),
                Stream.concat(
                                        scene.obstacles().stream()
                                                .filter(this::has)
                                                .map(Obstacle::shape),
                                        scene.zones().stream().filter(this::has).map(Zone::shape))
                                .anyMatch(this::hasCornerOf)
                        ? corner
                        : null);
    }

    private boolean hasCornerOf(Shape shape) {
        return corner != null && corner < shape.points().size();
    }

    private Set<Long> springEnds() {
        return springs.stream()
                .flatMap(spring -> Stream.of(spring.low(), spring.high()))
                .collect(Collectors.toSet());
    }

    private static <T> Set<T> union(Set<T> one, Set<T> other) {
        return Stream.concat(one.stream(), other.stream()).collect(Collectors.toSet());
    }

    private static <T> Set<T> without(Set<T> one, Set<T> other) {
        return one.stream().filter(item -> !other.contains(item)).collect(Collectors.toSet());
    }
}
