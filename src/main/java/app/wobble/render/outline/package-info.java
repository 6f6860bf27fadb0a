/** Internal: the smooth outline of a body, pressed flat where it touches something. */
@NullMarked
package app.wobble.render.outline;

import org.jspecify.annotations.NullMarked;
