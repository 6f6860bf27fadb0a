/** Draws a frame on a surface. The window and every export share this code. */
@Internal
@NullMarked
package app.wobble.render;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
