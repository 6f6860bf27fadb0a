/** Internal: the menus that need nothing but the workbench. */
@NullMarked
package app.wobble.ui.menus;

import org.jspecify.annotations.NullMarked;
