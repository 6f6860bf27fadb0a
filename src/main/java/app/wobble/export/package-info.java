/** Writes frames as pictures and tables. Internal. */
@NullMarked
package app.wobble.export;

import org.jspecify.annotations.NullMarked;
