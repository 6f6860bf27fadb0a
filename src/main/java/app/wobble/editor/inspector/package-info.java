/** The controls that the inspector offers for a scene, and the edits that they make. */
@Internal
@NullMarked
package app.wobble.editor.inspector;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
