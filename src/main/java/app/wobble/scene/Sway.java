package app.wobble.scene;

import app.wobble.Internal;
import app.wobble.geometry.Vec2;
import java.util.Objects;

/**
 * An obstacle's motion to and fro.
 *
 * @param offset m, at the furthest
 * @param period s
 * @param phase cycles
 */
public record Sway(Vec2 offset, double period, double phase) {

    @Internal
    public Sway {
        Objects.requireNonNull(offset, "offset");
        Ranges.finite("offset", offset);
        Ranges.positive("period", period);
        Ranges.finite("phase", phase);
    }

    /** With the furthest offset in metres, and the period in seconds. */
    public static Sway of(Vec2 offset, double period) {
        return new Sway(offset, period, 0);
    }

    /** With this furthest offset, in metres. */
    public Sway withOffset(Vec2 offset) {
        return new Sway(offset, period, phase);
    }

    /** With this period: seconds, above 0. */
    public Sway withPeriod(double period) {
        return new Sway(offset, period, phase);
    }

    /** With this phase, in cycles. */
    public Sway withPhase(double phase) {
        return new Sway(offset, period, phase);
    }
}
