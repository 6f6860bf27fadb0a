package app.wobble.playback;

import app.wobble.physics.World;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.Frame;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** A world that plays, pauses and steps. Whatever the display's rate, it passes through the same frames. */
public final class Playback {
    /** Nanoseconds of stepping in one tick after which input and drawing get their turn. */
    private static final long BUDGET = 12_000_000;

    private final FrameClock clock = new FrameClock();
    private final LongSupplier nanoTime;
    private final Consumer<String> onFailure;
    private World world;
    private Frame earlier;
    private Frame latest;
    private boolean playing;

    /** Starts paused. If a step fails, it pauses on the last good frame and tells {@code onFailure}. */
    public Playback(Scene scene, LongSupplier nanoTime, Consumer<String> onFailure) {
        this.nanoTime = nanoTime;
        this.onFailure = onFailure;
        world = new World(scene);
        latest = world.frame();
        earlier = latest;
    }

    public boolean playing() {
        return playing;
    }

    public void play() {
        if (!playing) {
            playing = true;
            clock.restart();
        }
    }

    public void pause() {
        playing = false;
    }

    /** Simulated seconds per real second, as asked for. */
    public double speed() {
        return clock.speed();
    }

    public void setSpeed(double speed) {
        clock.setSpeed(speed);
    }

    /** Simulated seconds per real second, as achieved lately. */
    public double realSpeed() {
        return clock.realSpeed();
    }

    /** Lets real time pass, and takes the frames that fall due. */
    public void tick(double seconds) {
        if (!playing) {
            return;
        }
        long began = nanoTime.getAsLong();
        clock.pass(seconds);
        while (playing && clock.takeFrame()) {
            advance();
            if (nanoTime.getAsLong() - began > BUDGET) {
                clock.dropOwed();
            }
        }
    }

    /** Pauses, and takes one frame. */
    public void stepOnce() {
        pause();
        advance();
    }

    /** Pauses at frame 0 of a scene. */
    public void restart(Scene scene) {
        world = new World(scene);
        pause();
        latest = world.frame();
        earlier = latest;
    }

    /** Does something to the world between two frames, such as an edit or a cut. */
    public void change(Consumer<World> change) {
        change.accept(world);
        latest = world.frame();
    }

    /** For the hand, which changes no frame until the next step. */
    public World world() {
        return world;
    }

    /** The latest whole frame. */
    public Frame latest() {
        return latest;
    }

    /** What to draw: between the last two frames while it plays. */
    public Frame shown() {
        return playing ? latest.blendedFrom(earlier, clock.progress()) : latest;
    }

    private void advance() {
        try {
            world.step();
            earlier = latest;
            latest = world.frame();
        } catch (RuntimeException | OutOfMemoryError failure) {
            pause();
            onFailure.accept("The simulation stopped after frame " + latest.number() + " (" + failure
                    + "). Your scene is unharmed: press R to start it again.");
        }
    }
}
