/** The scenes that are timed, and the quality that each should keep. */
@NullMarked
package app.wobble.bench.scenes;

import org.jspecify.annotations.NullMarked;
