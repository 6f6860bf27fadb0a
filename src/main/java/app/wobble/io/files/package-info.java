/** Bytes in and out, whatever the format: encodings, safe replacing, and the wording of faults. */
@Internal
@NullMarked
package app.wobble.io.files;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
