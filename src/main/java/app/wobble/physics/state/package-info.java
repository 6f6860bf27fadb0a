/** Particles and bonds in flat arrays, and the snapshot that copies them. */
@Internal
@NullMarked
package app.wobble.physics.state;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
