/** A running body's structure, and how tears and cuts change it. */
@Internal
@NullMarked
package app.wobble.physics.fracture;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
