/** Runs a world against the clock. */
@Internal
@NullMarked
package app.wobble.playback;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
