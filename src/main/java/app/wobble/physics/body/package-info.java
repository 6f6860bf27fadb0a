/** A running body and its links, each with its forces and constraints. */
@Internal
@NullMarked
package app.wobble.physics.body;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
