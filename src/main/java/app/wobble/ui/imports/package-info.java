/** Brings drawings, pictures, text and other programs' models into the window. */
@Internal
@NullMarked
package app.wobble.ui.imports;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
