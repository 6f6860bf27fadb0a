/** Where things are, what they may meet, and how far they move. */
@Internal
@NullMarked
package app.wobble.physics.space;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
