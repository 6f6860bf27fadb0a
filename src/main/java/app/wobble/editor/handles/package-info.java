/** The points on the canvas that a drag reshapes things by. */
@Internal
@NullMarked
package app.wobble.editor.handles;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
