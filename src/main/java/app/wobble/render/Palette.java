package app.wobble.render;

import app.wobble.geometry.Numbers;
import app.wobble.scene.Body;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Rgba;
import java.util.Objects;

/** Colours, as 0xAARRGGBB. {@link Theme#mark} turns the first three into those of a theme. */
public final class Palette {
    public static final int BACKGROUND = 0xff12151f;
    public static final int WHITE = 0xffffffff;
    public static final int ACCENT = 0xff6cb6ff;

    static final int OBSTACLE = 0xff56628a;

    private static final int[] BODIES = {
        0xffff6b9a, 0xff45d6b5, 0xffffc145, 0xff6aa9ff, 0xffb98cff, 0xffff8f5a, 0xffa3e05a, 0xff4fd3f0
    };

    private Palette() {}

    /** The colour for the body at this index, if it has none of its own. */
    public static Rgba forBody(int index) {
        return new Rgba(BODIES[index % BODIES.length]);
    }

    public static int colorOf(Body body, int index) {
        return Objects.requireNonNullElse(body.traits().color(), forBody(index)).argb();
    }

    public static int colorOf(Obstacle obstacle) {
        Rgba color = obstacle.traits().color();
        return color == null ? OBSTACLE : color.argb();
    }

    /** The colour with its opacity multiplied by a share from 0 to 1. */
    public static int faded(int color, double share) {
        return ((int) Math.round((color >>> 24) * Numbers.clamp(share, 0, 1)) << 24) | (color & 0xffffff);
    }

    /** The colour taken a share of the way to another, keeping its opacity. */
    public static int mixed(int color, int other, double share) {
        int mix = color & 0xff000000;
        for (int shift = 0; shift < 24; shift += 8) {
            mix |= (int) Math.round((1 - share) * ((color >> shift) & 0xff) + share * ((other >> shift) & 0xff))
                    << shift;
        }
        return mix;
    }
}
