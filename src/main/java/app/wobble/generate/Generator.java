package app.wobble.generate;

import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;

/** Options that describe one body. */
public interface Generator {
    /**
     * Makes the body around this point, with a recipe that records the options.
     *
     * @throws IllegalArgumentException if the body would be past the limits of a scene
     */
    Body at(Vec2 center);
}
