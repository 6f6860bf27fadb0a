package app.wobble.scene;

import app.wobble.geometry.Vec2;
import org.jspecify.annotations.Nullable;

/** The ranges that a scene's numbers must lie in. An absent value always passes. */
final class Ranges {
    private Ranges() {}

    static void finite(String field, @Nullable Vec2 value) {
        if (value != null) {
            finite(field, value.x());
            finite(field, value.y());
        }
    }

    static void finite(String field, double value) {
        if (!Double.isFinite(value)) {
            throw new InvalidSceneException(field, "must be finite, but is " + value);
        }
    }

    static void positive(String field, @Nullable Double value) {
        if (value != null) {
            require(field, value, value > 0, "above 0");
        }
    }

    static void notNegative(String field, @Nullable Double value) {
        if (value != null) {
            require(field, value, value >= 0, "0 or more");
        }
    }

    static void share(String field, @Nullable Double value) {
        if (value != null) {
            require(field, value, value >= 0 && value <= 1, "from 0 to 1");
        }
    }

    static void upTo(String field, double value, double most) {
        require(field, value, value >= 0 && value <= most, "from 0 to " + most);
    }

    private static void require(String field, double value, boolean holds, String range) {
        finite(field, value);
        if (!holds) {
            throw new InvalidSceneException(field, "must be " + range + ", but is " + value);
        }
    }
}
