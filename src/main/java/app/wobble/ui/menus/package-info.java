/** The menus that need nothing but the workbench. */
@Internal
@NullMarked
package app.wobble.ui.menus;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
