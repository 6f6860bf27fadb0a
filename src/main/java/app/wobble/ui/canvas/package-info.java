/** Internal: the view of the scene, and what floats over it. */
@NullMarked
package app.wobble.ui.canvas;

import org.jspecify.annotations.NullMarked;
