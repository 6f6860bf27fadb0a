/** The command line. Its commands and their output are a promise to users; its classes are internal. */
@NullMarked
package app.wobble.cli;

import org.jspecify.annotations.NullMarked;
