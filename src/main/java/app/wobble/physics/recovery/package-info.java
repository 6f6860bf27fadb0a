/** Keeps a piece from turning inside out, and steers a tangled one back. */
@Internal
@NullMarked
package app.wobble.physics.recovery;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
