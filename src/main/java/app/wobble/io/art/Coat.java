package app.wobble.io.art;

import app.wobble.geometry.Box;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Rgba;
import org.jspecify.annotations.Nullable;

/**
 * How a piece looks.
 *
 * @param color its only or its commonest colour
 * @param image a PNG as a data URL, for a piece that wears one
 * @param frame where the image lies, in the artwork's units
 */
record Coat(Rgba color, @Nullable String image, Box frame) {
    static Coat plain(Rgba color) {
        return new Coat(color, null, Box.EMPTY);
    }

    Vec2 uv(Vec2 point) {
        return new Vec2(
                share((point.x() - frame.left()) / frame.width()), share((frame.top() - point.y()) / frame.height()));
    }

    private static double share(double value) {
        return Math.rint(Numbers.clamp(value, 0, 1) * 1e5) / 1e5;
    }
}
