/** The view of the scene, and what floats over it. */
@Internal
@NullMarked
package app.wobble.ui.canvas;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
