package app.wobble.scene;

import app.wobble.Internal;
import app.wobble.geometry.Numbers;
import app.wobble.scene.frame.Frame;
import org.jspecify.annotations.Nullable;

/**
 * When a body and its copies enter the world, and leave it. The body itself is copy 0.
 *
 * @param at s
 * @param every s from each to the next
 * @param count how many there are, the body included
 * @param lasts s for which each stays, if not for good
 */
@Internal
public record Spawn(
        double at,
        @Nullable Double every,
        int count,
        @Nullable Double lasts) {
    public static final Spawn DEFAULT = new Spawn(0, null, 1, null);

    /** Frames. No run gets this far, and a sum of two stays a long. */
    private static final long NEVER = 1L << 60;

    public Spawn {
        Ranges.notNegative("at", at);
        Ranges.positive("every", every);
        Ranges.positive("lasts", lasts);
        if (count < 1) {
            throw new InvalidSceneException("count", "must be 1 or more, but is " + count);
        }
        if (count > 1 && every == null) {
            throw new InvalidSceneException("every", "is missing, and a count of " + count + " needs it");
        }
    }

    /** The frame at which a copy enters. */
    public long entry(int copy) {
        return frames(every == null ? at : at + copy * every);
    }

    /** The first frame that a copy is gone again, given the one at which it entered. */
    public long exit(long entry) {
        return entry + (lasts == null ? NEVER : frames(lasts));
    }

    /** The first copy that enters at this frame or later; {@code count} if none does. */
    public int firstFrom(int frame) {
        int low = 0;
        int high = count;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (entry(middle) < frame) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** The most that can be in the world at once. */
    int mostAtOnce() {
        return every == null || lasts == null
                ? count
                : (int) Numbers.clamp(Math.ceil(frames(lasts) / (every * Frame.PER_SECOND) - 1e-9), 1, count);
    }

    public Spawn withAt(double at) {
        return new Spawn(at, every, count, lasts);
    }

    public Spawn withEvery(@Nullable Double every) {
        return new Spawn(at, every, count, lasts);
    }

    public Spawn withCount(int count) {
        return new Spawn(at, every, count, lasts);
    }

    public Spawn withLasts(@Nullable Double lasts) {
        return new Spawn(at, every, count, lasts);
    }

    private static long frames(double seconds) {
        return Math.min(Math.round(seconds * Frame.PER_SECOND), NEVER);
    }
}
