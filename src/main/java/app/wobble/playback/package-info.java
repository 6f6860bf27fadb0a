/** Internal: runs a world against the clock. */
@NullMarked
package app.wobble.playback;

import org.jspecify.annotations.NullMarked;
