package app.wobble.export;

import app.wobble.scene.frame.Frame;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The moments that an export shows.
 *
 * @param from s: the time of the first
 * @param count how many there are
 * @param fps how many there are to a second
 * @param name what an atlas or a glTF file calls it, if not by the file's own name
 * @param loop whether its best span is made to loop, which may shorten it
 */
public record Clip(
        double from, int count, int fps, @Nullable String name, boolean loop) {
    public static final int HIGHEST_RATE = 1000;

    /** An MP4's index and a list of numbered files take a little memory for each frame. */
    public static final int MOST_FRAMES = 1_000_000;

    public static Clip still(double time) {
        return new Clip(time, 1, Frame.PER_SECOND, null, false);
    }

    /** Refuses a clip out of range with an {@link IllegalArgumentException} that holds a sentence for the user. */
    public static Clip lasting(double from, double seconds, int fps) {
        if (fps < 1 || fps > HIGHEST_RATE) {
            throw new IllegalArgumentException(
                    "The frame rate must be from 1 to " + HIGHEST_RATE + ", but is " + fps + ".");
        }
        long count = Math.round(seconds * fps);
        if (count < 1) {
            throw new IllegalArgumentException("An animation needs at least one frame. Make it longer.");
        }
        if (count > MOST_FRAMES) {
            throw new IllegalArgumentException(String.format(
                    Locale.ROOT, "An animation holds at most %,d frames, but this one has %,d.", MOST_FRAMES, count));
        }
        return new Clip(from, (int) count, fps, null, false);
    }

    public Clip named(@Nullable String title) {
        return new Clip(from, count, fps, title, loop);
    }

    public Clip looping(boolean on) {
        return new Clip(from, count, fps, name, on);
    }

    /** Where a moment lies in the run, in the run's own frames. */
    double position(int index) {
        return from * Frame.PER_SECOND + (double) index * Frame.PER_SECOND / fps;
    }
}
