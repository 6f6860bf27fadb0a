package app.wobble.scene;

import app.wobble.geometry.Vec2;
import org.jspecify.annotations.Nullable;

/**
 * A point mass.
 *
 * @param identity what the editor and a running world know it by
 * @param position m, in the rest shape
 * @param start m, where it is at frame 0 if not at its position
 * @param velocity m/s at frame 0
 * @param mass kg
 * @param radius m
 * @param pinned whether it is held still
 * @param bounce restitution, if not the body's
 * @param uv its place in the body's image, from the top left
 */
public record Particle(
        Identity identity,
        Vec2 position,
        @Nullable Vec2 start,
        Vec2 velocity,
        double mass,
        double radius,
        boolean pinned,
        @Nullable Double bounce,
        @Nullable Vec2 uv) {
    public static final double DEFAULT_MASS = 0.1;
    public static final double DEFAULT_RADIUS = 0.05;

    public Particle {
        Ranges.finite("position", position);
        Ranges.finite("start", start);
        Ranges.finite("velocity", velocity);
        Ranges.positive("mass", mass);
        Ranges.notNegative("radius", radius);
        Ranges.share("bounce", bounce);
        Ranges.finite("uv", uv);
    }

    public static Particle at(Vec2 position) {
        return new Particle(
                Identity.fresh(), position, null, Vec2.ZERO, DEFAULT_MASS, DEFAULT_RADIUS, false, null, null);
    }

    public static Particle at(double x, double y) {
        return at(new Vec2(x, y));
    }

    /** Where it is at frame 0. */
    public Vec2 startOrPosition() {
        return start == null ? position : start;
    }

    public long id() {
        return identity.serial();
    }

    public Particle withPosition(Vec2 position) {
        return new Particle(identity, position, start, velocity, mass, radius, pinned, bounce, uv);
    }

    public Particle withStart(@Nullable Vec2 start) {
        return new Particle(identity, position, start, velocity, mass, radius, pinned, bounce, uv);
    }

    public Particle withVelocity(Vec2 velocity) {
        return new Particle(identity, position, start, velocity, mass, radius, pinned, bounce, uv);
    }

    public Particle withMass(double mass) {
        return new Particle(identity, position, start, velocity, mass, radius, pinned, bounce, uv);
    }

    public Particle withRadius(double radius) {
        return new Particle(identity, position, start, velocity, mass, radius, pinned, bounce, uv);
    }

    public Particle withPinned(boolean pinned) {
        return new Particle(identity, position, start, velocity, mass, radius, pinned, bounce, uv);
    }

    public Particle withBounce(@Nullable Double bounce) {
        return new Particle(identity, position, start, velocity, mass, radius, pinned, bounce, uv);
    }

    public Particle withUv(@Nullable Vec2 uv) {
        return new Particle(identity, position, start, velocity, mass, radius, pinned, bounce, uv);
    }
}
