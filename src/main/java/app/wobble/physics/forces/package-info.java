/** What pushes on particles, each as a batch that adds newtons. */
@Internal
@NullMarked
package app.wobble.physics.forces;

import app.wobble.Internal;
import org.jspecify.annotations.NullMarked;
