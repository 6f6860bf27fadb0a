/** Internal: draws a frame on a surface. The window and every export share this code. */
@NullMarked
package app.wobble.render;

import org.jspecify.annotations.NullMarked;
