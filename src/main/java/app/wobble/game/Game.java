package app.wobble.game;

import app.wobble.Internal;
import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.io.json.Spelling;
import app.wobble.physics.World;
import app.wobble.physics.state.Snapshot;
import app.wobble.playback.FrameClock;
import app.wobble.scene.Body;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Scene;
import app.wobble.scene.Spring;
import app.wobble.scene.Target;
import app.wobble.scene.frame.Frame;
import app.wobble.threads.Scheduler;
import app.wobble.threads.ThreadPool;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A running scene that a program steers. It advances in steps of 1/60 s, and the same calls give the same results to the
 * bit on every machine and in a browser. Units are metres, kilograms and seconds, and y points up. A game is for one thread
 * at a time. A call that throws leaves it as it was.
 */
public final class Game {
    final World world;
    final Drawing drawing = new Drawing(this);
    final Contents contents;
    final Editing editing;
    final EventReport report;
    final Driving driving = new Driving(this);

    private final Queries queries = new Queries(this);
    private final FrameClock clock = new FrameClock();

    private Set<String> held = Set.of();
    private @Nullable Vec2 pointer;

    /** The latest snapshot, with which the next shares what has not changed. */
    private @Nullable Snapshot latest;

    /**
     * The scene at its start.
     *
     * @throws app.wobble.scene.InvalidSceneException if the scene is past a limit
     */
    public Game(Scene scene) {
        this(scene, new ThreadPool(Integer.MAX_VALUE));
    }

    /** The same, on the threads of a scheduler. */
    @Internal
    public Game(Scene scene, Scheduler scheduler) {
        world = new World(Editing.identified(scene, Numbering.NONE), scheduler);
        world.watchEvents();
        contents = new Contents(this, Handles.of(this, world, Numbering.NONE));
        editing = new Editing(this, scene);
        report = new EventReport(this, contents.running());
        clock.restart();
    }

    /** Advances by one step, which is 1/60 s. Meshes then show things exactly where they are. */
    public void step() {
        stepOnce();
        drawing.forget();
    }

    /**
     * Lets some seconds of real time pass, and takes the steps that fall due: perhaps none, and at most five, so that a slow
     * machine slows the game down. Meshes then show the moment between the last two steps that the time has reached.
     *
     * @param beforeEachStep where to read the events of the step before, and to steer
     */
    public void advance(double seconds, Runnable beforeEachStep) {
        if (!(Arguments.finite("seconds", seconds) >= 0)) {
            throw new IllegalArgumentException("seconds must be 0 or more, but is " + seconds + ".");
        }
        clock.pass(seconds);
        while (clock.takeFrame()) {
            beforeEachStep.run();
            drawing.remember();
            stepOnce();
        }
        drawing.show(clock.progress());
    }

    /** How many steps it has taken. */
    public int frameNumber() {
        return world.islands().around.frame();
    }

    /** What happened in the latest step. */
    public List<GameEvent> events() {
        return report.events;
    }

    /** Those that are in the world, in drawing order. The list stays as it is when things come and go. */
    public List<BodyHandle> bodies() {
        return contents.handles().presentBodies();
    }

    /** As {@link #bodies}. */
    public List<ObstacleHandle> obstacles() {
        return contents.handles().obstacles;
    }

    /** As {@link #bodies}. */
    public List<ZoneHandle> zones() {
        return contents.handles().zones;
    }

    /** As {@link #bodies}. */
    public List<LinkHandle> links() {
        return contents.handles().intactLinks();
    }

    /**
     * The first body of this name that is in the world, or else the first that has yet to enter or has left.
     *
     * @throws java.util.NoSuchElementException if there is none
     */
    public BodyHandle body(String name) {
        return named(contents.handles().bodiesAndCopies(), "body", name);
    }

    /** As {@link #body}. */
    public ObstacleHandle obstacle(String name) {
        return named(obstacles(), "obstacle", name);
    }

    /** As {@link #body}. */
    public ZoneHandle zone(String name) {
        return named(zones(), "zone", name);
    }

    /** As {@link #body}. A link is named after its bodies, as in {@code chassis to wheel}. */
    public LinkHandle link(String name) {
        return named(contents.handles().links, "link", name);
    }

    /**
     * Puts a new body into the world, at its start. One design may be added many times. It comes by itself, so its motor
     * pushes on the room; add a whole scene for more.
     *
     * @throws app.wobble.scene.InvalidSceneException if that would pass a limit
     */
    public BodyHandle add(Body body) {
        if (body.particles().isEmpty()) {
            throw new IllegalArgumentException("A body needs at least one particle to be in a game.");
        }
        return (BodyHandle) add(Scene.of(body.alone()), Vec2.ZERO).get(0);
    }

    /** Puts a new obstacle into the world. */
    public ObstacleHandle add(Obstacle obstacle) {
        return (ObstacleHandle) add(Scene.EMPTY.plus(obstacle), Vec2.ZERO).get(0);
    }

    /**
     * Puts all that a scene holds into the world, with its links, pins and drives, and without its settings. The times of its
     * keyframes and spawns are those of the game.
     *
     * @param offset by which it is moved
     * @return its bodies, obstacles, zones and links, in that order
     */
    public List<Handle> add(Scene part, Vec2 offset) {
        return editing.add(part, Arguments.finite("offset", offset));
    }

    /**
     * Links the spring's particle {@code a} of one body to its particle {@code b} of another. With no length of its own it is
     * as long as they are apart now. A stick of length 0 is a hinge.
     */
    public LinkHandle join(BodyHandle first, BodyHandle second, Spring spring) {
        requireOwn(first.game, "body");
        requireOwn(second.game, "body");
        return editing.join(first, second, spring);
    }

    /** The present value of a number that {@link #set} can set. */
    public double get(String key) {
        return driving.get(world, "world", key);
    }

    /**
     * Sets any number of the world that a drive can, by its key in a scene file, such as {@code gravity[1]} or {@code
     * air.wind[0]}. It takes hold in the next step, and stands in for the number's keyframes from then on.
     *
     * @throws IllegalArgumentException for another key, or a value out of range
     */
    public void set(String key, double value) {
        driving.set(world, "world", key, value);
    }

    /**
     * Presses a key for the scene's drives, or lets it go. A press counts for at least one step.
     *
     * @param key {@code Left}, {@code Right}, {@code Up}, {@code Down}, {@code Space}, a capital letter, a digit, or a name that
     *     a zone presses
     */
    public void hold(String key, boolean down) {
        if (held.contains(key) == down) {
            return;
        }
        if (down && !scene().knownKeys().contains(key)) {
            throw new IllegalArgumentException(
                    '"' + key
                            + "\" is not Left, Right, Up, Down, Space, a capital letter, a digit or a name that a zone presses.");
        }
        held = Stream.concat(held.stream(), Stream.of(key))
                .filter(each -> down || !each.equals(key))
                .collect(Collectors.toUnmodifiableSet());
        world.control(held, pointer);
    }

    /** Tells what follows the pointer where that is, or with null to stay where it is. */
    public void pointAt(@Nullable Vec2 place) {
        world.control(held, place);
        pointer = place;
    }

    /** Pulls what was {@linkplain BodyHandle#grab grabbed} toward a point, as {@link World#dragTo} does. */
    public void dragTo(Vec2 point) {
        world.dragTo(point);
    }

    /** Lets go of what was grabbed. */
    public void release() {
        world.release();
    }

    /** Cuts every spring, link and mesh that the line between two points crosses. A body's pieces stay one body. */
    public void cut(Vec2 from, Vec2 to) {
        Arguments.finite("from", from);
        Arguments.finite("to", to);
        contents.commit();
        world.cut(from, to);
        contents.follow();
    }

    /** The bodies and obstacles that cover a point, from the one that is drawn on top. */
    public List<Handle> queryPoint(Vec2 point) {
        return queryBox(point, point);
    }

    /** The same for those that reach into the upright box between two corners. */
    public List<Handle> queryBox(Vec2 corner, Vec2 opposite) {
        return queries.within(Box.between(Arguments.finite("corner", corner), Arguments.finite("corner", opposite)));
    }

    /** The bodies, obstacles and walls on the way between two points, nearest first. What covers the start is left out. */
    public List<RayHit> castRay(Vec2 from, Vec2 to) {
        return queries.along(Arguments.finite("from", from), Arguments.finite("to", to));
    }

    /** Keeps its whole state: what is in it, held keys and the latest events too. */
    public GameSnapshot snapshot() {
        latest = new Snapshot(this::transfer, latest);
        return new GameSnapshot(this, latest);
    }

    /** Goes to the moment of one of its own snapshots. The same steps and calls then give the same bits as they did before. Real time is not turned back: what {@link #advance} has yet to spend stays. */
    public void restore(GameSnapshot snapshot) {
        requireOwn(snapshot.game, "snapshot");
        snapshot.state.restore(this::transfer);
        drawing.forget();
    }

    /** To be read. It lacks what was added since the latest step, and still has what was removed. */
    @Internal
    public World world() {
        return world;
    }

    /** With all that was added and removed. */
    @Internal
    public Scene scene() {
        return contents.scene();
    }

    /** What it looks like now. Edits that wait are committed for the look and then rolled back, so that it changes no bit. */
    @Internal
    public Frame frame() {
        if (!contents.isEdited()) {
            return world.frame();
        }
        Snapshot waiting = new Snapshot(this::transfer, latest);
        Frame frame = frameBeforeStep();
        waiting.restore(this::transfer);
        return frame;
    }

    /** The same at less cost, for a caller that lets a step follow at once. */
    @Internal
    public Frame frameBeforeStep() {
        contents.commit();
        return world.frame();
    }

    /** How far the meshes have come from the step before to the latest, from 0 to 1. */
    @Internal
    public double progress() {
        return drawing.progress();
    }

    /** The body at this index of the scene, in the world or not; and after those, the spawned copies. */
    @Internal
    public BodyHandle body(int index) {
        Handles handles = contents.handles();
        int own = handles.bodies.size();
        int count = own + handles.copies.size();
        if (index < 0 || index >= count) {
            throw new IndexOutOfBoundsException(
                    "There is no body " + index + ": the " + count + " bodies count from 0.");
        }
        return index < own ? handles.bodies.get(index) : handles.copies.get(index - own);
    }

    /** Changes the scene's own value of a number, as its slider in the editor does. */
    @Internal
    public void edit(Target target, double value) {
        editing.update(target.set(scene(), value));
    }

    private void stepOnce() {
        contents.commit();
        world.step();
        report.take(contents.running());
        contents.endStep();
        drawing.outdate();
    }

    private void transfer(Snapshot snapshot) {
        world.transfer(snapshot);
        contents.transfer(snapshot);
        editing.transfer(snapshot);
        report.transfer(snapshot);
        held = snapshot.reference(held);
        pointer = snapshot.nullable(pointer);
    }

    private void requireOwn(Game owner, String kind) {
        if (owner != this) {
            throw new IllegalArgumentException("That " + kind + " belongs to another game.");
        }
    }

    private static <T extends Handle> T named(List<T> all, String kind, String name) {
        return all.stream()
                .filter(each -> each.name().equals(name))
                .reduce((first, later) -> first.exists() || !later.exists() ? first : later)
                .orElseThrow(() -> new NoSuchElementException("No " + kind + " is named \"" + name + '"'
                        + (all.isEmpty()
                                ? ""
                                : "; the nearest is \""
                                        + Spelling.nearest(
                                                name,
                                                all.stream().map(Handle::name).toList()) + '"')
                        + "."));
    }
}
