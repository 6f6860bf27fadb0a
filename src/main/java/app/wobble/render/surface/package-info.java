/** What can be drawn on, as pixels or as SVG. It knows nothing of scenes. */
@Internal
@NullMarked
package app.wobble.render.surface;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
