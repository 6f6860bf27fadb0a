package app.wobble.physics.collision;

import app.wobble.geometry.Vec2;
import app.wobble.physics.state.Patch;

/**
 * A patch that lies within something, and its way out.
 *
 * @param host another {@link Patch}, or a {@link LiveObstacle}
 * @param axis the unit direction in which the patch leaves
 * @param speed m/s at which the two part
 * @param mutual whether the host gives way too
 */
public record Overlap(Patch patch, Object host, Vec2 axis, double speed, boolean mutual) {}
