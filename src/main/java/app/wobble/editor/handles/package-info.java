/** Internal: the points on the canvas that a drag reshapes things by. */
@NullMarked
package app.wobble.editor.handles;

import org.jspecify.annotations.NullMarked;
