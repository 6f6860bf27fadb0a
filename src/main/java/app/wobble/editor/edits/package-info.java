/** Internal: edits, as functions from one scene to the next. */
@NullMarked
package app.wobble.editor.edits;

import org.jspecify.annotations.NullMarked;
