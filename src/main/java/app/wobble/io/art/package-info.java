/** Turns drawings, pictures and text into bodies. */
@Internal
@NullMarked
package app.wobble.io.art;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
