package app.wobble.physics.state;

import app.wobble.geometry.Numbers;
import app.wobble.scene.frame.Frame;
import org.jspecify.annotations.Nullable;

/**
 * How many times as tall a body's rest shape is, from moment to moment.
 *
 * @param own that of its design
 * @param signal what drives it, if anything
 */
public record Stretch(double own, @Nullable Signal signal) {
    public static final Stretch NONE = new Stretch(1, null);

    /** Past this factor either way no step could follow the body. */
    private static final double MOST = 1000;

    /** Some seconds into the frame. */
    public double at(double seconds) {
        return Numbers.clamp(signal == null ? own : signal.at(seconds), 1 / MOST, MOST);
    }

    public boolean isNone() {
        return own == 1 && signal == null;
    }

    /** The greatest factor by which it shortens any direction in this frame. */
    public double greatestSqueeze() {
        double start = at(0);
        double end = at(1.0 / Frame.PER_SECOND);
        return Math.max(Math.max(start, end), 1 / Math.min(start, end));
    }
}
