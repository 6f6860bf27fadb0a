/** Finds and resolves what touches. */
@Internal
@NullMarked
package app.wobble.physics.contact;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
