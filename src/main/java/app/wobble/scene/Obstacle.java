package app.wobble.scene;

import org.jspecify.annotations.Nullable;

/**
 * A shape that bodies hit and cannot move.
 *
 * @param identity what the editor and a running world know it by
 * @param traits its name and looks
 * @param shape where it is solid
 * @param friction Coulomb coefficient, if not that of the body that touches it
 * @param bounce restitution, if not that of the body that touches it
 * @param spin rad/s, counter-clockwise about the shape's pivot
 * @param sway its motion to and fro, if any
 */
public record Obstacle(
        Identity identity,
        Traits traits,
        Shape shape,
        @Nullable Double friction,
        @Nullable Double bounce,
        double spin,
        @Nullable Sway sway) {

    public Obstacle {
        Ranges.notNegative("friction", friction);
        Ranges.share("bounce", bounce);
        Ranges.finite("spin", spin);
    }

    public static Obstacle of(Shape shape) {
        return new Obstacle(Identity.fresh(), Traits.NONE, shape, null, null, 0, null);
    }

    public long id() {
        return identity.serial();
    }

    public Obstacle withTraits(Traits traits) {
        return new Obstacle(identity, traits, shape, friction, bounce, spin, sway);
    }

    public Obstacle withShape(Shape shape) {
        return new Obstacle(identity, traits, shape, friction, bounce, spin, sway);
    }

    public Obstacle withFriction(@Nullable Double friction) {
        return new Obstacle(identity, traits, shape, friction, bounce, spin, sway);
    }

    public Obstacle withBounce(@Nullable Double bounce) {
        return new Obstacle(identity, traits, shape, friction, bounce, spin, sway);
    }

    public Obstacle withSpin(double spin) {
        return new Obstacle(identity, traits, shape, friction, bounce, spin, sway);
    }

    public Obstacle withSway(@Nullable Sway sway) {
        return new Obstacle(identity, traits, shape, friction, bounce, spin, sway);
    }
}
