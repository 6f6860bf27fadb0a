package app.wobble.game;

import app.wobble.geometry.Vec2;
import app.wobble.scene.Range;

/** Refuses numbers that would spoil a world. */
final class Arguments {
    private Arguments() {}

    static double finite(String name, double value) {
        if (!(Math.abs(value) <= Range.GREATEST)) {
            throw new IllegalArgumentException(
                    name + " must be a number of at most 1e30 either way, but is " + value + ".");
        }
        return value;
    }

    static Vec2 finite(String name, Vec2 vector) {
        finite(name, vector.x());
        finite(name, vector.y());
        return vector;
    }
}
