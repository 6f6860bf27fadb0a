package app.wobble.physics;

import app.wobble.Internal;
import app.wobble.geometry.Linear;
import app.wobble.geometry.Vec2;
import app.wobble.physics.body.Energies;
import app.wobble.physics.body.LiveBody;
import app.wobble.physics.body.Roster;
import app.wobble.physics.body.Shifting;
import app.wobble.physics.direction.Director;
import app.wobble.physics.direction.Merge;
import app.wobble.physics.forces.Grab;
import app.wobble.physics.islands.Islands;
import app.wobble.physics.state.Snapshot;
import app.wobble.scene.Limits;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.Energy;
import app.wobble.scene.frame.Event;
import app.wobble.scene.frame.Frame;
import app.wobble.threads.Scheduler;
import app.wobble.threads.ThreadPool;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A running scene. It advances in frames of 1/60 s, and the same calls give the same results to the bit on every
 * machine. A world is not safe for use by two threads at once; its frames are.
 */
public final class World {
    private final Islands islands;
    private final Director director;
    private Scheduler scheduler;

    /** Whether anything has left the place where the design starts it. */
    private boolean underWay;

    /** Whether a body or a drive has been steered, and the islands have yet to hear of it. */
    private boolean steered;

    /**
     * The scene at frame 0.
     *
     * @throws app.wobble.scene.InvalidSceneException if the scene is past a limit
     */
    public World(Scene scene) {
        this(scene, new ThreadPool(Integer.MAX_VALUE));
    }

    /** The same, on the threads of a scheduler. */
    @Internal
    public World(Scene scene, Scheduler scheduler) {
        this(0, scheduler);
        Limits.check(scene);
        director.edit(scene, Merge.NONE, false);
    }

    private World(int frame, Scheduler scheduler) {
        this.scheduler = scheduler;
        islands = new Islands(frame);
        director = new Director(islands);
    }

    /** The design that it runs: the scene that it was made from or last updated to. Stepping does not change it. */
    public Scene scene() {
        return director.scene();
    }

    /** Advances by one frame, which is 1/60 s. */
    public void step() {
        if (steered) {
            steered = false;
            director.follow(islands.roster());
        }
        islands.advance(scheduler);
        director.endFrame();
        underWay = true;
    }

    /** What it looks like now. Later steps and edits leave the frame as it is. */
    public Frame frame() {
        return director.frame();
    }

    /** Its energy now, in joules. Where a sum overflows both ways, as at distances past 1e150 m, it is NaN. */
    public Energy energy() {
        return Energies.of(
                islands.roster().bodies(),
                islands.roster().links(),
                islands.around.settings().gravity());
    }

    /** Uses at most this many threads from now on; at first it may use every core. Results never depend on it. */
    public void useThreads(int threads) {
        if (threads < 1) {
            throw new IllegalArgumentException("A world needs at least one thread, not " + threads + ".");
        }
        scheduler = new ThreadPool(threads);
    }

    /** The most substeps that any island takes in a frame. */
    @Internal
    public int substeps() {
        return islands.substeps();
    }

    /**
     * Carries on with an edited scene. What was there before keeps its place, speed, dents and tears, and what is
     * new begins at its start. Only what the edit touches wakes, and a scene that has not changed changes nothing.
     * A body, particle or obstacle counts as the same if it came from the old one
     * through {@code with…} methods; one that was loaded or generated again is new.
     *
     * @throws app.wobble.scene.InvalidSceneException if the scene is past a limit; the world is then unchanged
     */
    public void update(Scene edited) {
        Limits.check(edited);
        director.edit(edited, Merge.NONE, underWay);
        steered = false;
    }

    /**
     * Builds a part of a scene as it would enter this world now, at the cost of the part alone. The result can be read and
     * steered until it is {@linkplain #merge merged}, and must not be stepped. Limits are the caller's to check.
     */
    @Internal
    public World prepare(Scene part) {
        World prepared = new World(islands.around.frame(), scheduler);
        prepared.merge(part, Merge.NONE);
        return prepared;
    }

    /** Carries on with an edited scene as {@link #update} does, and even at frame 0. Limits are the caller's to check. */
    @Internal
    public void merge(Scene edited, Merge merge) {
        director.edit(edited, merge, true);
        underWay = true;
        steered = false;
    }

    /** Moves the particles with these ids, and any torn from them, by an offset in metres. They keep their speed. */
    @Internal
    public void shift(Set<Long> particleIds, Vec2 offset) {
        shift(particleIds, offset, Linear.IDENTITY);
    }

    /** The same, and turns or stretches them about their middle. Their velocities turn with them. */
    @Internal
    public void shift(Set<Long> particleIds, Vec2 offset, Linear warp) {
        Shifting.apply(islands.roster(), particleIds, offset, warp);
        underWay = true;
        islands.follow(islands.roster());
    }

    /** Cuts every spring, link and mesh that the line between two points, in metres, crosses. */
    public void cut(Vec2 from, Vec2 to) {
        requireFinite(from);
        requireFinite(to);
        Roster cut = islands.roster().cut(from, to);
        underWay |= !cut.equals(islands.roster());
        director.follow(cut);
    }

    /** Takes hold of one particle, by the indices of its body and of itself, letting go of anything else. */
    public void grab(int body, int particle) {
        LiveBody held = body(body);
        Objects.checkIndex(particle, held.range.count);
        hold(held, Grab.onParticle(held.range, held.collider.size, held::pieceAround, particle));
    }

    /**
     * Takes hold of the part of a body that lies around a point in metres, letting go of anything else.
     *
     * @throws IllegalArgumentException if the body has no particles
     */
    public void grab(int body, Vec2 point) {
        LiveBody held = body(body);
        requireFinite(point);
        if (held.range.count == 0) {
            throw new IllegalArgumentException("Body " + body + " has no particles to take hold of.");
        }
        hold(held, Grab.around(held.range, held.collider.size, held::pieceAround, point));
    }

    /**
     * Pulls whatever is held toward a point in metres, in every step from now on. The pull is a damped spring of
     * limited strength: what is held lags behind, and stops at walls.
     */
    public void dragTo(Vec2 point) {
        requireFinite(point);
        grab().ifPresent(grab -> grab.moveTo(point));
    }

    /** Lets go. What was held flies on at the speed that it has. */
    public void release() {
        hold(null, null);
    }

    /** Where the point that was grabbed is now, in metres, if anything is held. */
    public Optional<Vec2> heldPoint() {
        return grab().map(Grab::point);
    }

    /**
     * Holds just these keys from now on.
     *
     * @param pointer m: what obstacles and zones follow, or null to leave them where they are
     */
    @Internal
    public void control(Set<String> keys, @Nullable Vec2 pointer) {
        if (pointer != null) {
            requireFinite(pointer);
        }
        director.control(keys, pointer);
    }

    /** Whether a key is held, or the pointer is given. */
    @Internal
    public boolean isControlled() {
        return director.isControlled();
    }

    /** Notes events from now on, which changes nothing of the run. */
    @Internal
    public void watchEvents() {
        director.watch();
    }

    /** Has its frames hold energies, forces and tensions from now on, which changes nothing of the run. */
    @Internal
    public void measure() {
        islands.around.measured = true;
    }

    /** The events since this was last called. */
    @Internal
    public List<Event> takeEvents() {
        return director.takeEvents();
    }

    /** Its running parts, to be read between two frames. */
    @Internal
    public Islands islands() {
        return islands;
    }

    @Internal
    public Director director() {
        return director;
    }

    /** Takes note that one of those parts has been changed, so that an edit now carries on and does not start anew. */
    @Internal
    public void noteSteering() {
        underWay = true;
        steered = true;
    }

    @Internal
    public void transfer(Snapshot snapshot) {
        director.transfer(snapshot);
        underWay = snapshot.value(underWay);
        steered = snapshot.value(steered);
        islands.transfer(snapshot);
    }

    private static void requireFinite(Vec2 point) {
        if (!Double.isFinite(point.x()) || !Double.isFinite(point.y())) {
            throw new IllegalArgumentException("A point must be finite, but is " + point + ".");
        }
    }

    private LiveBody body(int index) {
        List<LiveBody> bodies = islands.roster().bodies();
        return bodies.get(Objects.checkIndex(index, bodies.size()));
    }

    private Optional<Grab> grab() {
        return islands.roster().bodies().stream()
                .map(LiveBody::grab)
                .filter(Objects::nonNull)
                .findFirst();
    }

    private void hold(@Nullable LiveBody held, @Nullable Grab grab) {
        islands.roster().bodies().forEach(body -> body.hold(body == held ? grab : null));
        islands.follow(islands.roster());
    }
}
