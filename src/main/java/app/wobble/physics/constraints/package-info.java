/** Measures and solves the contacts of one list, singly or in batches. */
@Internal
@NullMarked
package app.wobble.physics.constraints;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
