/** Turns pixels and frames into the bytes of each file format. */
@Internal
@NullMarked
package app.wobble.export.encode;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
