/** Finds what touches: broad phase, narrow phase, and contacts that last from frame to frame. */
@Internal
@NullMarked
package app.wobble.physics.collision;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
