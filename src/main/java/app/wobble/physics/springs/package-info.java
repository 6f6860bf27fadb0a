/** Springs and sticks: their lengths, their forces and their vector path. */
@Internal
@NullMarked
package app.wobble.physics.springs;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
