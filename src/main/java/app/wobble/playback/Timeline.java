package app.wobble.playback;

import app.wobble.geometry.Linear;
import app.wobble.geometry.Vec2;
import app.wobble.physics.Checkpoint;
import app.wobble.physics.World;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.Frame;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A world, the recording of its run, and a cursor in that. The world stays at the last frame while the cursor roams.
 * Only a change at an earlier frame takes it back there, from a checkpoint, and the run then branches.
 */
final class Timeline {
    /** A checkpoint is due after this many frames, or nanoseconds of stepping. They bound the wait for a branch. */
    private static final int MOST_FRAMES = 120;

    private static final long MOST_NANOS = 50_000_000;

    /** Stepping must take this many times as long as the checkpoints do. */
    private static final int STEPPING_PER_CHECKPOINT = 15;

    private static final int MOST_INPUTS = 50;

    /** Nanoseconds for which it runs on toward a frame at one go. Edits wait meanwhile. */
    private static final long LONGEST_RUN_ON = 2_000_000_000;

    final Recording recording;

    private final World world;
    private final LongSupplier nanoTime;
    private Hindsight today;
    private List<Frame> previous;
    private @Nullable Loop loop;
    private Checkpoint latestCheckpoint;
    private long checkpointNanos;
    private long steppedNanos;
    private int steppedFrames;
    private Frame earlier;
    private Frame shown;

    /**
     * @param budget bytes for the recording
     * @param previous the frames of the run before
     */
    Timeline(Scene scene, long budget, List<Frame> previous, LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
        this.previous = previous;
        today = new Hindsight(scene);
        world = new World(scene);
        // One core is left for drawing.
        world.useThreads(Math.max(1, Runtime.getRuntime().availableProcessors() - 1));
        world.measure();
        recording = new Recording(world, budget);
        latestCheckpoint = new Checkpoint(world, null);
        recording.mark(latestCheckpoint);
        shown = recording.frame(0);
        earlier = shown;
    }

    Snapshot snapshot() {
        return new Snapshot(
                earlier, shown, isLive() ? world.heldPoint() : Optional.empty(), world.substeps(), previous);
    }

    /** Whether the cursor is at the last frame, where the world is. */
    boolean isLive() {
        return shown.number() >= recording.last();
    }

    void seek(int number) {
        if (number != shown.number()) {
            show(today.view(recording.frame(number)));
        }
    }

    /** Shows a frame, and first runs on from the last that was recorded if it lies beyond. */
    void runTo(int number) {
        seek(Math.min(number, recording.last()));
        long began = nanoTime.getAsLong();
        while (shown.number() < number && nanoTime.getAsLong() - began < LONGEST_RUN_ON) {
            run();
            show(recording.frame(recording.last()));
        }
    }

    void setLoop(@Nullable Loop loop) {
        this.loop = loop;
    }

    /** Replays the next frame if the scene has not changed since it was recorded, and runs it otherwise. */
    void step() {
        int next = shown.number() + 1;
        if (loop != null && next > loop.to() && recording.first() < loop.to()) {
            seek(loop.from());
            return;
        }
        Frame from = shown;
        if (isLive() || !today.agreesWith(recording.frame(next - 1)) || !today.agreesWith(recording.frame(next))) {
            branch();
            from = shown;
            run();
        }
        shown = recording.frame(next);
        earlier = from;
    }

    /** Does something to the world at the cursor. */
    void apply(Input.Deed deed) {
        if (deed instanceof Input.Update update) {
            today = new Hindsight(update.scene());
            rewind();
        } else if (deed instanceof Input.DragTo || deed instanceof Input.Release || deed.equals(Input.Control.NONE)) {
            if (!isLive()) {
                return;
            }
        } else {
            branch();
        }
        record(deed);
    }

    /** Brings the world to the cursor, with today's scene. */
    private void branch() {
        if (rewind() && !today.agreesWith(recording.frame(shown.number()))) {
            record(new Input.Update(today.scene(), Set.of(), Vec2.ZERO, Linear.IDENTITY));
        }
    }

    /** Brings the world back to the cursor as it was, if it is ahead. What came after becomes the previous run. */
    private boolean rewind() {
        if (isLive()) {
            return false;
        }
        int cursor = shown.number();
        int start = recording.checkpointBefore(cursor);
        latestCheckpoint = Objects.requireNonNull(recording.at(start).checkpoint);
        latestCheckpoint.restore();
        for (int number = start; number <= cursor; number++) {
            if (number > start) {
                world.step();
            }
            for (Input.Deed deed : recording.at(number).deeds) {
                deed.applyTo(world, number);
            }
        }
        previous = recording.frames();
        recording.dropAfter(cursor);
        steppedFrames = MOST_FRAMES;
        if (world.heldPoint().isPresent()) {
            record(new Input.Release());
        }
        if (world.isControlled()) {
            record(Input.Control.NONE);
        }
        return true;
    }

    private void run() {
        long began = nanoTime.getAsLong();
        world.step();
        recording.add(new Recording.Moment(world));
        steppedNanos += nanoTime.getAsLong() - began;
        boolean due = ++steppedFrames >= MOST_FRAMES || steppedNanos > MOST_NANOS;
        if ((due && steppedNanos >= STEPPING_PER_CHECKPOINT * checkpointNanos) || recording.needsCheckpoint()) {
            checkpoint();
        }
    }

    private void record(Input.Deed deed) {
        int cursor = shown.number();
        deed.applyTo(world, cursor);
        recording.amend(deed, deed.changesFrame() ? new Recording.Moment(world) : null);
        shown = recording.frame(cursor);
        if (recording.at(cursor).deeds.size() > MOST_INPUTS) {
            checkpoint();
        }
    }

    private void checkpoint() {
        long began = nanoTime.getAsLong();
        latestCheckpoint = new Checkpoint(world, latestCheckpoint);
        recording.mark(latestCheckpoint);
        checkpointNanos = nanoTime.getAsLong() - began;
        steppedNanos = 0;
        steppedFrames = 0;
    }

    private void show(Frame frame) {
        shown = frame;
        earlier = frame;
    }
}
