package app.wobble.physics;

import app.wobble.Internal;
import app.wobble.geometry.Linear;
import app.wobble.geometry.Vec2;
import app.wobble.physics.body.LiveBody;
import app.wobble.physics.forces.Links;
import app.wobble.physics.forces.Wiring;
import app.wobble.physics.state.Scheduler;
import app.wobble.scene.Limits;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.Energy;
import app.wobble.scene.frame.Frame;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A running scene. It advances in frames of 1/60 s, and the same calls give the same results to the bit on every
 * machine. A world is not safe for use by two threads at once; its frames are.
 */
public final class World {
    private final WaveClock wave = new WaveClock();
    private final Scheduler scheduler = new Scheduler();
    private Layout layout;
    private Stepper stepper;
    private int frameNumber;

    /** Whether anything has left the place where the design starts it. */
    private boolean underWay;

    private @Nullable Grab grab;

    /**
     * The scene at frame 0.
     *
     * @throws app.wobble.scene.InvalidSceneException if the scene is past a limit
     */
    public World(Scene scene) {
        Limits.check(scene);
        layout = new Layout(scene, wave, null, false);
        layout.contacts.partOverlaps();
        stepper = new Stepper(layout, wave, scheduler);
    }

    /** The design that it runs: the scene that it was made from or last updated to. Stepping does not change it. */
    public Scene scene() {
        return layout.scene;
    }

    /** Advances by one frame, which is 1/60 s. */
    public void step() {
        stepper.step(frameNumber == 0, grab);
        frameNumber++;
        underWay = true;
        boolean torn = false;
        for (Wiring wiring : layout.wirings) {
            torn |= wiring.overstretched();
        }
        if (torn) {
            Arrays.stream(layout.bodies)
                    .filter(body -> body.wiring.overstretched())
                    .forEach(body -> body.state.snap(layout.particles));
            layout.links.values().forEach(Links::snap);
            layOut(layout.scene);
        }
    }

    /** What it looks like now. Later steps and edits leave the frame as it is. */
    public Frame frame() {
        return layout.frame(frameNumber);
    }

    /** Its energy now, in joules. */
    public Energy energy() {
        return Energies.of(layout);
    }

    /** Uses at most this many threads from now on; at first it may use every core. Results never depend on it. */
    public void useThreads(int threads) {
        if (threads < 1) {
            throw new IllegalArgumentException("A world needs at least one thread, not " + threads + ".");
        }
        scheduler.limitTo(threads);
    }

    /** How many substeps a frame takes. */
    @Internal
    public int substeps() {
        return layout.substeps;
    }

    /**
     * Carries on with an edited scene. What was there before keeps its place, speed, dents and tears, and what is
     * new begins at its start. Everything wakes. A body, particle or obstacle counts as the same if it came from the
     * old one through {@code with…} methods; one that was loaded or generated again is new.
     *
     * @throws app.wobble.scene.InvalidSceneException if the scene is past a limit; the world is then unchanged
     */
    public void update(Scene edited) {
        Limits.check(edited);
        layOut(edited);
    }

    /** Moves the particles with these ids, and any torn from them, by an offset in metres. They keep their speed. */
    @Internal
    public void shift(Set<Long> particleIds, Vec2 offset) {
        shift(particleIds, offset, Linear.IDENTITY);
    }

    /** The same, and turns or stretches them about their middle. Their velocities turn with them. */
    @Internal
    public void shift(Set<Long> particleIds, Vec2 offset, Linear warp) {
        Shifting.apply(layout, particleIds, offset, warp);
        underWay = true;
        update(layout.scene);
    }

    /** Cuts every spring, link and mesh that the line between two points, in metres, crosses. */
    public void cut(Vec2 from, Vec2 to) {
        requireFinite(from);
        requireFinite(to);
        boolean changed = false;
        for (LiveBody body : layout.bodies) {
            changed |= body.state.cut(layout.particles, from, to);
        }
        for (Links links : layout.links.values()) {
            changed |= links.cut(layout.particles, from, to);
        }
        if (changed) {
            underWay = true;
            layOut(layout.scene);
        }
    }

    /** Takes hold of one particle, by the indices of its body and of itself, letting go of anything else. */
    public void grab(int body, int particle) {
        Objects.checkIndex(body, layout.bodies.length);
        Objects.checkIndex(particle, layout.bodies[body].state.count());
        hold(Grab.onParticle(layout.bodies[body], layout.particles, particle));
    }

    /**
     * Takes hold of the part of a body that lies around a point in metres, letting go of anything else.
     *
     * @throws IllegalArgumentException if the body has no particles
     */
    public void grab(int body, Vec2 point) {
        Objects.checkIndex(body, layout.bodies.length);
        requireFinite(point);
        if (layout.bodies[body].state.count() == 0) {
            throw new IllegalArgumentException("Body " + body + " has no particles to take hold of.");
        }
        hold(Grab.around(layout.bodies[body], layout.particles, point));
    }

    /**
     * Pulls whatever is held toward a point in metres, in every step from now on. The pull is a damped spring of
     * limited strength: what is held lags behind, and stops at walls.
     */
    public void dragTo(Vec2 point) {
        requireFinite(point);
        if (grab != null) {
            grab.moveTo(point);
        }
    }

    /** Lets go. What was held flies on at the speed that it has. */
    public void release() {
        hold(null);
    }

    /** Where the point that was grabbed is now, in metres, if anything is held. */
    public Optional<Vec2> heldPoint() {
        Grab current = grab;
        return current == null
                ? Optional.empty()
                : Arrays.stream(layout.bodies)
                        .filter(body -> body.collider.grabbed)
                        .findFirst()
                        .map(body -> current.point(body, layout.particles));
    }

    private static void requireFinite(Vec2 point) {
        if (!Double.isFinite(point.x()) || !Double.isFinite(point.y())) {
            throw new IllegalArgumentException("A point must be finite, but is " + point + ".");
        }
    }

    private void hold(@Nullable Grab next) {
        grab = next;
        for (LiveBody body : layout.bodies) {
            body.collider.grabbed = next != null && body.state == next.state;
        }
        layout.contacts.disturb();
    }

    private void layOut(Scene scene) {
        layout = new Layout(scene, wave, layout, underWay);
        layout.contacts.partOverlaps();
        stepper = new Stepper(layout, wave, scheduler);
        hold(grab);
    }
}
