/** Shares work among threads. A world is handed one of these. */
@Internal
@NullMarked
package app.wobble.threads;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
