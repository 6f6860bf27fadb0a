/** Steps a scene. {@link app.wobble.physics.World} is offered as API; the subpackages are internal. */
@NullMarked
package app.wobble.physics;

import org.jspecify.annotations.NullMarked;
