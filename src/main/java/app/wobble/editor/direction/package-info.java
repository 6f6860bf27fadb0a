/** Directing a scene: its keyframes, what its numbers are called, and play mode. */
@Internal
@NullMarked
package app.wobble.editor.direction;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
