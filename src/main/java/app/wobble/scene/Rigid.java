package app.wobble.scene;

import app.wobble.Internal;
import org.jspecify.annotations.Nullable;

/**
 * Makes a body move as one piece.
 *
 * @param inertia kg·m² about the centre of mass, if not that of its particles as uniform discs
 * @param spin rad/s at frame 0, if not what its particles' velocities give
 */
public record Rigid(@Nullable Double inertia, @Nullable Double spin) {
    /** With the inertia and the spin that its particles give. */
    public static final Rigid DEFAULT = new Rigid(null, null);

    @Internal
    public Rigid {
        Ranges.positive("inertia", inertia);
        Ranges.finite("spin", spin == null ? 0 : spin);
    }

    /** With this moment of inertia: kg·m², above 0, or null for that of its particles. */
    public Rigid withInertia(@Nullable Double inertia) {
        return new Rigid(inertia, spin);
    }

    /** Starting at this many rad/s, counter-clockwise, or null for what its particles' velocities give. */
    public Rigid withSpin(@Nullable Double spin) {
        return new Rigid(inertia, spin);
    }
}
