package app.wobble.scene;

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
    public static final AllPairs SPRINGS = new AllPairs(null, false, List.of());

    /** Two particle indices, in either order. */
    public record Pair(int a, int b) {}

    public AllPairs {
        Ranges.positive("within", within);
        except = List.copyOf(except);
    }

    public AllPairs withWithin(@Nullable Double within) {
        return new AllPairs(within, rigid, except);
    }

    public AllPairs withRigid(boolean rigid) {
        return new AllPairs(within, rigid, except);
    }

    public AllPairs withExcept(List<Pair> except) {
        return new AllPairs(within, rigid, except);
    }
}
