/** Shares work among threads. Nothing else in the engine knows of them. */
@Internal
@NullMarked
package app.wobble.physics.threads;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
