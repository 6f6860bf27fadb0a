/** File > Export: the choices, the preview and the work in the background. */
@Internal
@NullMarked
package app.wobble.ui.exports;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
