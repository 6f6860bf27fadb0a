/** Edits, as functions from one scene to the next. */
@Internal
@NullMarked
package app.wobble.editor.edits;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
