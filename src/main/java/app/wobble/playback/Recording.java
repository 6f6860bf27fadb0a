package app.wobble.playback;

import app.wobble.physics.Checkpoint;
import app.wobble.physics.World;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The frames of one run, from the oldest that memory allows to the newest. The thread that steps adds to it while the
 * one that draws reads it, so a frame number that has just gone is answered with the nearest that is left.
 */
public final class Recording {
    private final long budget;
    private final List<Moment> moments = new ArrayList<>();
    private long bytes;

    /** One frame, and what it takes to bring a world back to it. */
    static final class Moment {
        Frame frame;
        long bytes;

        /** The world before this frame's deeds. The first moment always has one. */
        @Nullable
        Checkpoint checkpoint;

        /** What was done to the world between the step to this frame and the next. */
        final List<Input.Deed> deeds = new ArrayList<>();

        Moment(World world) {
            frame = world.frame();
        }
    }

    /** @param budget bytes, past which the oldest frames are dropped */
    Recording(World world, long budget) {
        this.budget = budget;
        moments.add(new Moment(world));
    }

    public synchronized int first() {
        return moments.get(0).frame.number();
    }

    public synchronized int last() {
        return first() + moments.size() - 1;
    }

    /** The frame as it ran, with the scene of that time. */
    public synchronized Frame frame(int number) {
        return at(number).frame;
    }

    /** Every frame, as things stand now. */
    public synchronized List<Frame> frames() {
        return moments.stream().map(moment -> moment.frame).toList();
    }

    synchronized Moment at(int number) {
        return moments.get(Math.max(0, Math.min(number - first(), moments.size() - 1)));
    }

    /** The number of the latest frame, up to this one, that has a checkpoint. */
    synchronized int checkpointBefore(int number) {
        int found = number;
        while (found > first() && at(found).checkpoint == null) {
            found--;
        }
        return found;
    }

    synchronized void add(Moment moment) {
        Frame before = frame(last());
        moments.add(moment);
        charge(Footprint.of(moment.frame, before));
    }

    /** Notes a deed at the last frame, and how things look after it if that has changed. */
    synchronized void amend(Input.Deed deed, @Nullable Moment after) {
        Moment last = at(last());
        last.deeds.add(deed);
        if (after != null) {
            long more = Footprint.ofDesign(after.frame, last.frame);
            last.frame = after.frame;

            charge(more);
        }
    }

    /** Gives the last frame a checkpoint of the world as it is now, which makes that frame's deeds needless. */
    synchronized void mark(Checkpoint checkpoint) {
        Moment last = at(last());
        last.checkpoint = checkpoint;
        last.deeds.clear();
        charge(checkpoint.bytes());
    }

    synchronized void dropAfter(int number) {
        drop(number - first() + 1, moments.size());
    }

    /** Whether so much has been recorded since the latest checkpoint that the budget could not be kept without another. */
    synchronized boolean needsCheckpoint() {
        return bytes - moments.get(0).bytes > budget && checkpointBefore(last()) == first();
    }

    private void charge(long more) {
        at(last()).bytes += more;
        bytes += more;
        for (int next = 1; bytes > budget && next < moments.size(); next++) {
            if (moments.get(next).checkpoint != null) {
                drop(0, next);
                next = 0;
            }
        }
    }

    private void drop(int from, int to) {
        List<Moment> dropped = moments.subList(from, to);
        bytes -= dropped.stream().mapToLong(moment -> moment.bytes).sum();
        dropped.clear();
    }
}
