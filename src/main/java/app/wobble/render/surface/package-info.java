/** Internal: what can be drawn on, as pixels or as SVG. It knows nothing of scenes. */
@NullMarked
package app.wobble.render.surface;

import org.jspecify.annotations.NullMarked;
