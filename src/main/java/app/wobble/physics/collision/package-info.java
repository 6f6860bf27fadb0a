/** Finds what touches, takes the solver over it, and lets it sleep. */
@Internal
@NullMarked
package app.wobble.physics.collision;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
