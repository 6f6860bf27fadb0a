/** Quantities against time, read from the recording. */
@Internal
@NullMarked
package app.wobble.editor.plot;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
