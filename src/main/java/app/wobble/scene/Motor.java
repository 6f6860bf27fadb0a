package app.wobble.scene;

import app.wobble.Internal;
import org.jspecify.annotations.Nullable;

/**
 * Turns a body as a whole.
 *
 * @param speed rad/s, counter-clockwise
 * @param torque N·m, at the most
 * @param against index of the body that the speed is relative to, and that takes the reaction
 */
public record Motor(double speed, double torque, @Nullable Integer against) {
    /** A brake of 10 N·m, against the room. */
    public static final Motor DEFAULT = new Motor(0, 10, null);

    @Internal
    public Motor {
        Ranges.finite("speed", speed);
        Ranges.notNegative("torque", torque);
    }

    /** Turning at this many rad/s, counter-clockwise. */
    public Motor withSpeed(double speed) {
        return new Motor(speed, torque, against);
    }

    /** With at most this torque: N·m, 0 or more. */
    public Motor withTorque(double torque) {
        return new Motor(speed, torque, against);
    }

    /** Mounted on the scene's body at this index, or null for the room. */
    public Motor withAgainst(@Nullable Integer against) {
        return new Motor(speed, torque, against);
    }
}
