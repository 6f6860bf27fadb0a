/** The velocity solver, and the constraints that it holds together: sticks, cell areas and contacts. */
@Internal
@NullMarked
package app.wobble.physics.constraints;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
