package app.wobble.scene;

import app.wobble.Internal;
import app.wobble.geometry.Vec2;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A point mass.
 *
 * @param identity internal: what the editor and a running world know it by
 * @param position m, in the rest shape
 * @param start m, where it is at frame 0 if not at its position
 * @param velocity m/s at frame 0
 * @param mass kg
 * @param radius m
 * @param pinned whether it is held still
 * @param bounce restitution, if not the body's
 * @param uv its place in the body's image, from the top left
 * @param pinnedTo internal: index of the obstacle that it rides on, which makes it a pin
 */
public record Particle(
        @Internal Identity identity,
        Vec2 position,
        @Nullable Vec2 start,
        Vec2 velocity,
        double mass,
        double radius,
        boolean pinned,
        @Nullable Double bounce,
        @Nullable Vec2 uv,
        @Internal @Nullable Integer pinnedTo) {
    @Internal
    public static final double DEFAULT_MASS = 0.1;

    private static final double DEFAULT_RADIUS = 0.05;

    @Internal
    public Particle {
        Objects.requireNonNull(position, "position");
        Objects.requireNonNull(velocity, "velocity");
        Ranges.finite("position", position);
        Ranges.finite("start", start);
        Ranges.finite("velocity", velocity);
        Ranges.positive("mass", mass);
        Ranges.notNegative("radius", radius);
        Ranges.share("bounce", bounce);
        Ranges.finite("uv", uv);
        pinned |= pinnedTo != null;
    }

    /** A free particle of 0.1 kg and a radius of 0.05 m, at rest at this place in metres. */
    public static Particle at(Vec2 position) {
        return new Particle(
                Identity.fresh(), position, null, Vec2.ZERO, DEFAULT_MASS, DEFAULT_RADIUS, false, null, null, null);
    }

    /** As {@link #at(Vec2)}, with x and y in metres. */
    public static Particle at(double x, double y) {
        return at(new Vec2(x, y));
    }

    /** Where it is at frame 0, in metres. */
    public Vec2 startOrPosition() {
        return start == null ? position : start;
    }

    @Internal
    public long id() {
        return identity.serial();
    }

    /** At this place in the rest shape, in metres. */
    public Particle withPosition(Vec2 position) {
        return new Particle(identity, position, start, velocity, mass, radius, pinned, bounce, uv, pinnedTo);
    }

    /** At this place at frame 0, in metres, or null for its position. */
    public Particle withStart(@Nullable Vec2 start) {
        return new Particle(identity, position, start, velocity, mass, radius, pinned, bounce, uv, pinnedTo);
    }

    /** With this velocity at frame 0, in m/s. */
    public Particle withVelocity(Vec2 velocity) {
        return new Particle(identity, position, start, velocity, mass, radius, pinned, bounce, uv, pinnedTo);
    }

    /** With this mass: kg, above 0. */
    public Particle withMass(double mass) {
        return new Particle(identity, position, start, velocity, mass, radius, pinned, bounce, uv, pinnedTo);
    }

    /** With this radius: metres, 0 or more. */
    public Particle withRadius(double radius) {
        return new Particle(identity, position, start, velocity, mass, radius, pinned, bounce, uv, pinnedTo);
    }

    /** Held still, or free. */
    public Particle withPinned(boolean pinned) {
        return new Particle(
                identity, position, start, velocity, mass, radius, pinned, bounce, uv, pinned ? pinnedTo : null);
    }

    /** With this restitution, from 0 to 1, or null for the body's. */
    public Particle withBounce(@Nullable Double bounce) {
        return new Particle(identity, position, start, velocity, mass, radius, pinned, bounce, uv, pinnedTo);
    }

    /** At this place in the body's image, from (0, 0) at the top left to (1, 1), or null for none. */
    public Particle withUv(@Nullable Vec2 uv) {
        return new Particle(identity, position, start, velocity, mass, radius, pinned, bounce, uv, pinnedTo);
    }

    /** Pinned to the obstacle at this index. With null a pin stays a pin, but stands still. */
    @Internal
    public Particle withPinnedTo(@Nullable Integer pinnedTo) {
        return new Particle(identity, position, start, velocity, mass, radius, pinned, bounce, uv, pinnedTo);
    }

    Particle duplicate() {
        return new Particle(Identity.fresh(), position, start, velocity, mass, radius, pinned, bounce, uv, pinnedTo);
    }

    Particle spawned(int copy) {
        return new Particle(
                identity.ofCopy(copy), position, start, velocity, mass, radius, pinned, bounce, uv, pinnedTo);
    }
}
