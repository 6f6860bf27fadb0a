package app.wobble.scene;

import app.wobble.Internal;
import app.wobble.geometry.Vec2;

/**
 * Springs that draw a body as a whole to where it starts, without deforming it.
 *
 * @param place Hz: the natural frequency of its centre
 * @param turn Hz: that of its angle
 * @param damping the damping ratio of both
 * @param offset m from where it starts
 * @param angle radians from how it starts
 */
@Internal
public record Home(double place, double turn, double damping, Vec2 offset, double angle) {
    public static final Home DEFAULT = new Home(0, 0, 0.3, Vec2.ZERO, 0);

    public Home {
        Ranges.notNegative("place", place);
        Ranges.notNegative("turn", turn);
        Ranges.notNegative("damping", damping);
        Ranges.finite("offset", offset);
        Ranges.finite("angle", angle);
    }

    public Home withPlace(double place) {
        return new Home(place, turn, damping, offset, angle);
    }

    public Home withTurn(double turn) {
        return new Home(place, turn, damping, offset, angle);
    }

    public Home withDamping(double damping) {
        return new Home(place, turn, damping, offset, angle);
    }

    public Home withOffset(Vec2 offset) {
        return new Home(place, turn, damping, offset, angle);
    }

    public Home withAngle(double angle) {
        return new Home(place, turn, damping, offset, angle);
    }
}
