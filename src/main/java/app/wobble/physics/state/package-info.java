/** The flat arrays that every phase of the solver works on. */
@Internal
@NullMarked
package app.wobble.physics.state;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
