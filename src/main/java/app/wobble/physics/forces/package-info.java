/** Springs and sticks: their lengths, their forces and their vector path. */
@Internal
@NullMarked
package app.wobble.physics.forces;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
