package app.wobble.render.surface;

import app.wobble.geometry.Numbers;
import org.jspecify.annotations.Nullable;

/** The coverage of small discs, worked out once for each size and each place within a pixel. */
final class Stamps {
    /** Pixels. */
    static final int LARGEST_RADIUS = 8;

    /** Radii and places are rounded to this fraction of a pixel, which the eye cannot tell. */
    static final int STEPS = 8;

    private final short[] @Nullable [] masks = new short[(LARGEST_RADIUS * STEPS + 1) * STEPS * STEPS][];

    /** How many pixels a stamp reaches beyond the one that holds its centre. The radius is in steps. */
    static int reach(int radius) {
        return (radius + STEPS / 2 + STEPS - 1) / STEPS;
    }

    /** A square of opacities from 0 to 256, row by row. The radius and the centre within its pixel are in steps. */
    short[] of(int radius, int x, int y) {
        int key = (radius * STEPS + y) * STEPS + x;
        short[] mask = masks[key];
        if (mask == null) {
            int reach = reach(radius);
            int side = 2 * reach + 1;
            mask = new short[side * side];
            for (int row = 0; row < side; row++) {
                for (int column = 0; column < side; column++) {
                    double distance = Numbers.length(
                            column - reach + 0.5 - (double) x / STEPS, row - reach + 0.5 - (double) y / STEPS);
                    mask[row * side + column] =
                            (short) (256 * Numbers.clamp((double) radius / STEPS + 0.5 - distance, 0, 1));
                }
            }
            masks[key] = mask;
        }
        return mask;
    }
}
