/** The way in for other programs' files: tells their format, and hands them to its reader. */
@Internal
@NullMarked
package app.wobble.io.imports;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
