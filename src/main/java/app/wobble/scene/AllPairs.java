package app.wobble.scene;

import app.wobble.Internal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rule that joins every pair of a body's particles.
 *
 * @param within m: the greatest rest distance of a joined pair, if there is one
 * @param rigid whether the pairs are sticks
 * @param except the pairs left out
 */
public record AllPairs(@Nullable Double within, boolean rigid, List<Pair> except) {
    /** A spring between every two particles. */
    public static final AllPairs SPRINGS = new AllPairs(null, false, List.of());

    /**
     * Two particles, in either order.
     *
     * @param a index of one
     * @param b index of the other
     */
    public record Pair(int a, int b) {
        @Internal
        public Pair {}

        /** The pair of the particles at these indices. */
        public static Pair of(int a, int b) {
            return new Pair(a, b);
        }
    }

    @Internal
    public AllPairs {
        Ranges.positive("within", within);
        except = List.copyOf(except);
    }

    /** Joins only pairs at most this many metres apart in the rest shape; null joins all. */
    public AllPairs withWithin(@Nullable Double within) {
        return new AllPairs(within, rigid, except);
    }

    /** With sticks, or with springs. */
    public AllPairs withRigid(boolean rigid) {
        return new AllPairs(within, rigid, except);
    }

    /** With these pairs left out. */
    public AllPairs withExcept(List<Pair> except) {
        return new AllPairs(within, rigid, except);
    }
}
