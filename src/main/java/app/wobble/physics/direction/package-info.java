/** Directs a world from frame to frame: drives, keys, spawning and events. */
@Internal
@NullMarked
package app.wobble.physics.direction;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
