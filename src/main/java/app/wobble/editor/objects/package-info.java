/** The list of a scene's bodies and obstacles, and edits to one as a whole. */
@Internal
@NullMarked
package app.wobble.editor.objects;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
