/** Plane geometry. {@link app.wobble.geometry.Vec2} is offered as API; everything else here is internal. */
@NullMarked
package app.wobble.geometry;

import org.jspecify.annotations.NullMarked;
