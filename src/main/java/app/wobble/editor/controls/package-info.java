/** Sliders, fields and buttons, described without a toolkit. */
@Internal
@NullMarked
package app.wobble.editor.controls;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
