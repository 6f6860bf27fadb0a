/** The command line. Its commands and their output are a promise to users; its classes are internal. */
@Internal
@NullMarked
package app.wobble.cli;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
