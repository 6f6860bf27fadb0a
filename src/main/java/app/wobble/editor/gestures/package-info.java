/** What the tools share: the pointer, its gestures, and the marks that they draw over the scene. */
@Internal
@NullMarked
package app.wobble.editor.gestures;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
