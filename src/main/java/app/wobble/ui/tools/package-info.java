/** The two ways to choose a tool, the palette and the menu. */
@Internal
@NullMarked
package app.wobble.ui.tools;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
