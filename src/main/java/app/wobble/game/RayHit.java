package app.wobble.game;

import app.wobble.Internal;
import app.wobble.geometry.Vec2;

/**
 * Where a ray first meets one thing.
 *
 * @param thing a body, an obstacle or a wall
 * @param point m
 * @param normal of length 1, out of the thing
 * @param distance m from the ray's start
 */
public record RayHit(Handle thing, Vec2 point, Vec2 normal, double distance) {
    @Internal
    public RayHit {}
}
