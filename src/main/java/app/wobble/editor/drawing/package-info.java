/** Edits that make meshed bodies: from a drawn outline, by cutting into one, or from a frame of springs. */
@Internal
@NullMarked
package app.wobble.editor.drawing;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
