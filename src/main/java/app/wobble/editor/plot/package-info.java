/** Internal: quantities against time, read from the recording. */
@NullMarked
package app.wobble.editor.plot;

import org.jspecify.annotations.NullMarked;
