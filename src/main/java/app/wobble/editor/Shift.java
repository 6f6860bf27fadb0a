package app.wobble.editor;

import app.wobble.geometry.Vec2;
import java.util.Set;

/** A move of running particles by an offset in metres. A scene alone cannot say it, as it holds no running state. */
public record Shift(Set<Long> particleIds, Vec2 offset) {
    public static final Shift NONE = new Shift(Set.of(), Vec2.ZERO);

    Shift reversed() {
        return new Shift(particleIds, offset.times(-1));
    }
}
