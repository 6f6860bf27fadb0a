/** Internal: opening, saving, recovering and closing, with the dialogs that they need. */
@NullMarked
package app.wobble.ui.files;

import org.jspecify.annotations.NullMarked;
