/** Writes frames as pictures and tables. */
@Internal
@NullMarked
package app.wobble.export;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
