package app.wobble.export.encode;

import app.wobble.geometry.Vec2;
import org.jspecify.annotations.Nullable;

/**
 * How frames lie on a sprite sheet.
 *
 * @param padding clear pixels between two frames, and around the sheet's edge
 * @param trim whether each frame is cut down to what is not clear
 * @param pivot in a whole frame, from (0, 0) at its top left to (1, 1)
 */
public record Packing(int padding, boolean trim, @Nullable Vec2 pivot) {
    public static final Packing GRID = new Packing(0, false, null);
    public static final int MOST_PADDING = 64;

    public Packing {
        if (padding < 0 || padding > MOST_PADDING) {
            throw new IllegalArgumentException(
                    "The padding must be from 0 to " + MOST_PADDING + " pixels, but is " + padding + ".");
        }
    }
}
