package app.wobble.scene;

import app.wobble.Internal;
import app.wobble.geometry.Vec2;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A shape that bodies hit and cannot move.
 *
 * @param identity internal: what the editor and a running world know it by
 * @param traits its name and looks
 * @param shape where it is solid
 * @param friction Coulomb coefficient, if not that of the body that touches it
 * @param bounce restitution, if not that of the body that touches it
 * @param spin rad/s, counter-clockwise about the shape's pivot
 * @param sway its motion to and fro, if any
 * @param staticFriction the coefficient that holds until sliding starts, if more than {@code friction}
 * @param offset internal: m added to its sway
 * @param angle internal: radians added to its spin
 * @param collide internal: whether bodies hit it; if not it is a mere handle for pins
 * @param followsPointer internal: whether it chases the pointer
 */
public record Obstacle(
        @Internal Identity identity,
        Traits traits,
        Shape shape,
        @Nullable Double friction,
        @Nullable Double bounce,
        double spin,
        @Nullable Sway sway,
        @Nullable Double staticFriction,
        @Internal Vec2 offset,
        @Internal double angle,
        @Internal boolean collide,
        @Internal boolean followsPointer) {
    @Internal
    public Obstacle {
        Objects.requireNonNull(traits, "traits");
        Objects.requireNonNull(shape, "shape");
        Ranges.notNegative("friction", friction);
        Ranges.notNegative("staticFriction", staticFriction);
        Ranges.share("bounce", bounce);
        Ranges.finite("spin", spin);
        Ranges.finite("offset", offset);
        Ranges.finite("angle", angle);
    }

    /** An obstacle that stands still. */
    public static Obstacle of(Shape shape) {
        return new Obstacle(Identity.fresh(), Traits.NONE, shape, null, null, 0, null, null, Vec2.ZERO, 0, true, false);
    }

    @Internal
    public long id() {
        return identity.serial();
    }

    /** Its name, or one chosen for its index in a scene. */
    @Internal
    public String nameAt(int index) {
        return Objects.requireNonNullElse(traits.name(), "obstacle " + (index + 1));
    }

    /** With this name and these looks. */
    public Obstacle withTraits(Traits traits) {
        return edit(draft -> draft.traits = traits);
    }

    /** With this shape. */
    public Obstacle withShape(Shape shape) {
        return edit(draft -> draft.shape = shape);
    }

    /** With this Coulomb coefficient, 0 or more, or null for that of the body that touches it. */
    public Obstacle withFriction(@Nullable Double friction) {
        return edit(draft -> draft.friction = friction);
    }

    /** With this restitution, from 0 to 1, or null for that of the body that touches it. */
    public Obstacle withBounce(@Nullable Double bounce) {
        return edit(draft -> draft.bounce = bounce);
    }

    /** Turning counter-clockwise at this many rad/s. */
    public Obstacle withSpin(double spin) {
        return edit(draft -> draft.spin = spin);
    }

    /** With this motion to and fro, or null for none. */
    public Obstacle withSway(@Nullable Sway sway) {
        return edit(draft -> draft.sway = sway);
    }

    /** Holding with this coefficient until sliding starts, or null for its {@code friction}. */
    public Obstacle withStaticFriction(@Nullable Double staticFriction) {
        return edit(draft -> draft.staticFriction = staticFriction);
    }

    @Internal
    public Obstacle withOffset(Vec2 offset) {
        return edit(draft -> draft.offset = offset);
    }

    @Internal
    public Obstacle withAngle(double angle) {
        return edit(draft -> draft.angle = angle);
    }

    @Internal
    public Obstacle withCollide(boolean collide) {
        return edit(draft -> draft.collide = collide);
    }

    @Internal
    public Obstacle withFollowsPointer(boolean followsPointer) {
        return edit(draft -> draft.followsPointer = followsPointer);
    }

    /** An equal obstacle that a running world takes for another. */
    @Internal
    public Obstacle duplicate() {
        return edit(draft -> draft.identity = Identity.fresh());
    }

    private Obstacle edit(Consumer<Draft> change) {
        Draft draft = new Draft(this);
        change.accept(draft);
        return new Obstacle(
                draft.identity,
                draft.traits,
                draft.shape,
                draft.friction,
                draft.bounce,
                draft.spin,
                draft.sway,
                draft.staticFriction,
                draft.offset,
                draft.angle,
                draft.collide,
                draft.followsPointer);
    }

    private static final class Draft {
        Identity identity;
        Traits traits;
        Shape shape;

        @Nullable
        Double friction;

        @Nullable
        Double bounce;

        double spin;

        @Nullable
        Sway sway;

        @Nullable
        Double staticFriction;

        Vec2 offset;
        double angle;
        boolean collide;
        boolean followsPointer;

        Draft(Obstacle source) {
            identity = source.identity;
            traits = source.traits;
            shape = source.shape;
            friction = source.friction;
            bounce = source.bounce;
            spin = source.spin;
            sway = source.sway;
            staticFriction = source.staticFriction;
            offset = source.offset;
            angle = source.angle;
            collide = source.collide;
            followsPointer = source.followsPointer;
        }
    }
}
