/** Internal: the two ways to choose a tool, the palette and the menu. */
@NullMarked
package app.wobble.ui.tools;

import org.jspecify.annotations.NullMarked;
