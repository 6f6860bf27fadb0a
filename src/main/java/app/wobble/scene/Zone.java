package app.wobble.scene;

import app.wobble.Internal;
import app.wobble.geometry.Vec2;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A region that acts on what is inside it. Nothing hits it.
 *
 * @param push m/s²
 * @param pull m/s² toward the centre, at 1 m from it
 * @param swirl m/s² counter-clockwise round the centre, at 1 m from it
 * @param falloff the power of the distance by which those two weaken
 * @param presses the key that is held while a particle is inside
 * @param removes whether a body leaves the world when its centre enters
 */
@Internal
public record Zone(
        Identity identity,
        Traits traits,
        Shape shape,
        Vec2 push,
        double pull,
        double swirl,
        double falloff,
        @Nullable Liquid liquid,
        @Nullable String presses,
        boolean removes,
        boolean followsPointer) {
    public Zone {
        Ranges.finite("push", push);
        Ranges.finite("pull", pull);
        Ranges.finite("swirl", swirl);
        Ranges.finite("falloff", falloff);
        if (shape instanceof Shape.Line) {
            throw new InvalidSceneException("closed", "cannot be false for a zone, which needs an inside");
        }
        if (presses != null && presses.isEmpty()) {
            throw new InvalidSceneException("presses", "must name a key, but is empty");
        }
    }

    /** A zone that does nothing yet. */
    public static Zone of(Shape shape) {
        return new Zone(Identity.fresh(), Traits.NONE, shape, Vec2.ZERO, 0, 0, 0, null, null, false, false);
    }

    public long id() {
        return identity.serial();
    }

    /** An equal zone that a running world takes for another. */
    public Zone duplicate() {
        return new Zone(
                Identity.fresh(), traits, shape, push, pull, swirl, falloff, liquid, presses, removes, followsPointer);
    }

    /** Its name, or one chosen for its index in a scene. */
    public String nameAt(int index) {
        return Objects.requireNonNullElse(traits.name(), "zone " + (index + 1));
    }

    /** Whether it exerts any force. */
    public boolean acts() {
        return liquid != null || pull != 0 || swirl != 0 || push.x() != 0 || push.y() != 0;
    }

    public Zone withTraits(Traits traits) {
        return new Zone(identity, traits, shape, push, pull, swirl, falloff, liquid, presses, removes, followsPointer);
    }

    public Zone withShape(Shape shape) {
        return new Zone(identity, traits, shape, push, pull, swirl, falloff, liquid, presses, removes, followsPointer);
    }

    public Zone withPush(Vec2 push) {
        return new Zone(identity, traits, shape, push, pull, swirl, falloff, liquid, presses, removes, followsPointer);
    }

    public Zone withPull(double pull) {
        return new Zone(identity, traits, shape, push, pull, swirl, falloff, liquid, presses, removes, followsPointer);
    }

    public Zone withSwirl(double swirl) {
        return new Zone(identity, traits, shape, push, pull, swirl, falloff, liquid, presses, removes, followsPointer);
    }

    public Zone withFalloff(double falloff) {
        return new Zone(identity, traits, shape, push, pull, swirl, falloff, liquid, presses, removes, followsPointer);
    }

    public Zone withLiquid(@Nullable Liquid liquid) {
        return new Zone(identity, traits, shape, push, pull, swirl, falloff, liquid, presses, removes, followsPointer);
    }

    public Zone withPresses(@Nullable String presses) {
        return new Zone(identity, traits, shape, push, pull, swirl, falloff, liquid, presses, removes, followsPointer);
    }

    public Zone withRemoves(boolean removes) {
        return new Zone(identity, traits, shape, push, pull, swirl, falloff, liquid, presses, removes, followsPointer);
    }

    public Zone withFollowsPointer(boolean followsPointer) {
        return new Zone(identity, traits, shape, push, pull, swirl, falloff, liquid, presses, removes, followsPointer);
    }
}
