/** Rules that are no laws of physics: they untangle bodies, and part those that were placed overlapping. */
@Internal
@NullMarked
package app.wobble.physics.recovery;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
