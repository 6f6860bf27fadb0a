/** One running body: its damping, its pressure and its tears. */
@Internal
@NullMarked
package app.wobble.physics.body;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
