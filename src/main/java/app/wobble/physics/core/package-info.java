/** Internal: the flat arrays that every phase of the solver works on. */
@NullMarked
package app.wobble.physics.core;

import org.jspecify.annotations.NullMarked;
