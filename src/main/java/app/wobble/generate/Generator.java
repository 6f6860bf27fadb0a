package app.wobble.generate;

import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;

/** Options that describe one body. */
public interface Generator {
    /**
     * Makes the body around this point in metres, with a recipe that records the options.
     *
     * @throws IllegalArgumentException if the body would be past the limits of a scene
     */
    Body at(Vec2 center);

    /** As {@link #at(Vec2)}, with x and y in metres. */
    default Body at(double x, double y) {
        return at(new Vec2(x, y));
    }
}
