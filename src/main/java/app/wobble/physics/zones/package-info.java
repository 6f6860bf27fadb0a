/** Running zones: their forces, their water, and who is inside. */
@Internal
@NullMarked
package app.wobble.physics.zones;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
