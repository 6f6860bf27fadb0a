package app.wobble.editor;

import app.wobble.geometry.Linear;
import app.wobble.geometry.Vec2;
import java.util.Set;

/**
 * A move of running particles. A scene alone cannot say it, as it holds no running state.
 *
 * @param offset m by which their middle moves
 * @param warp how they turn and stretch about their middle, wherever the run has taken that
 */
public record Shift(Set<Long> particleIds, Vec2 offset, Linear warp) {
    public static final Shift NONE = new Shift(Set.of(), Vec2.ZERO);

    public Shift(Set<Long> particleIds, Vec2 offset) {
        this(particleIds, offset, Linear.IDENTITY);
    }

    Shift reversed() {
        return new Shift(particleIds, offset.times(-1), warp.inverse());
    }

    /** What is left of this to do after an earlier stage of the same gesture. */
    Shift since(Shift earlier) {
        return new Shift(
                particleIds,
                offset.minus(earlier.offset),
                earlier.warp.inverse().then(warp));
    }
}
