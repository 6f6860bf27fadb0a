/** Internal: the list of a scene's bodies and obstacles, and edits to one as a whole. */
@NullMarked
package app.wobble.editor.outline;

import org.jspecify.annotations.NullMarked;
