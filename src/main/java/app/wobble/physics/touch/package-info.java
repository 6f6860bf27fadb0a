/** What is known of things that touch: each contact, the lists of them, and the encounter of two whole bodies. */
@Internal
@NullMarked
package app.wobble.physics.touch;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
