/** Opening, saving, recovering and closing, with the dialogs that they need. */
@Internal
@NullMarked
package app.wobble.ui.files;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
