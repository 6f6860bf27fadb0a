package app.wobble.scene;

import app.wobble.Internal;

/**
 * The value of a number at one moment.
 *
 * @param time s
 * @param ease how it goes on to the next
 */
@Internal
public record Keyframe(double time, double value, Ease ease) {
    public enum Ease {
        SMOOTH,
        LINEAR,
        STEP;

        /** The share of the way that is gone after a share of the time. */
        public double at(double share) {
            return switch (this) {
                case SMOOTH -> share * share * (3 - 2 * share);
                case LINEAR -> share;
                case STEP -> 0;
            };
        }
    }

    public Keyframe {
        Ranges.finite("time", time);
        Ranges.finite("value", value);
    }

    public static Keyframe of(double time, double value) {
        return new Keyframe(time, value, Ease.SMOOTH);
    }

    public Keyframe withTime(double time) {
        return new Keyframe(time, value, ease);
    }

    public Keyframe withValue(double value) {
        return new Keyframe(time, value, ease);
    }

    public Keyframe withEase(Ease ease) {
        return new Keyframe(time, value, ease);
    }
}
