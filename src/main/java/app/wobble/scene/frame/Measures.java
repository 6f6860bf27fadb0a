package app.wobble.scene.frame;

import app.wobble.Internal;
import app.wobble.geometry.Vec2;
import java.util.List;

/**
 * What instruments read of one body, beyond where it is.
 *
 * @param freeBodies the forces on it in the step that led to this frame; none before the first step
 * @param tensions N, for each of its topology's springs and then each of its sticks; none if it has too many
 * @param links those that start at it
 */
@Internal
@SuppressWarnings("ArrayRecordComponent") // Frames are compared by identity.
public record Measures(Energy energy, List<FreeBody> freeBodies, float[] tensions, List<LinkLoad> links) {
    /** A world with more particles than this is not measured, nor are the tensions of a body with more springs. */
    public static final int LIMIT = 2_000;

    /**
     * The mean forces on one particle, or on all of a body that is not pinned.
     *
     * @param particle its index, or {@link #WHOLE}
     * @param forces N, for each {@link ForceKind}
     */
    public record FreeBody(int particle, List<Vec2> forces) {
        public static final int WHOLE = -1;

        @SuppressWarnings("EnumOrdinal")
        public Vec2 force(ForceKind kind) {
            return forces.get(kind.ordinal());
        }

        public Vec2 sum() {
            return forces.stream().reduce(Vec2.ZERO, Vec2::plus);
        }
    }

    /**
     * A link between the particles with two ids.
     *
     * @param tension N; negative for a push. That of a hinge is the size of its force
     * @param energy J
     */
    public record LinkLoad(long a, long b, double tension, double energy) {}
}
