package app.wobble.scene;

import app.wobble.Internal;
import app.wobble.geometry.NearPairs;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.PairKeys;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Turns the all-pairs rule into springs. */
@Internal
public final class PairRule {
    /** Shared among the springs, this makes a cluster about as firm as a braced grid of the same material. */
    private static final double TOTAL_STIFFNESS = 20;

    private PairRule() {}

    /** The share of the material's stiffness that each of the rule's springs has, in a rest shape of x, y pairs. */
    public static double share(AllPairs rule, double[] shape) {
        return join(rule, shape, (a, b, length) -> {});
    }

    /** Takes one of the rule's springs, with its length in m. */
    public interface Joiner {
        void join(int a, int b, double length);
    }

    /** Lists the springs for a rest shape of x, y pairs, and returns each one's share of the material's stiffness. */
    public static double join(AllPairs rule, double[] shape, Joiner joiner) {
        int count = shape.length / 2;
        Set<Long> except = rule.except().stream()
                .map(pair -> PairKeys.unordered(pair.a(), pair.b()))
                .collect(Collectors.toSet());
        double[] squares = {0};
        long[] joined = {0};
        NearPairs.Visitor join = (a, b) -> {
            double length = Numbers.length(shape[2 * a] - shape[2 * b], shape[2 * a + 1] - shape[2 * b + 1]);
            squares[0] += length * length;
            joined[0]++;
            if (except.isEmpty() || !except.contains(PairKeys.unordered(a, b))) {
                joiner.join(a, b, length);
            }
            return true;
        };
        Double within = rule.within();
        if (within != null) {
            NearPairs.visit(shape, within, join);
        } else {
            for (int gap = 1; gap < count; gap++) {
                for (int a = 0; a + gap < count; a++) {
                    join.visit(a, a + gap);
                }
            }
        }
        double share = meanSquaredDistance(shape) / squares[0];
        return TOTAL_STIFFNESS * (within != null && Double.isFinite(share) ? share : 1.0 / Math.max(1, joined[0]));
    }

    /** Over all pairs, from the spread about the mean. */
    private static double meanSquaredDistance(double[] shape) {
        List<Vec2> points = IntStream.range(0, shape.length / 2)
                .mapToObj(i -> Vec2.at(shape, i))
                .toList();
        Vec2 mean = Polygons.mean(points);
        return 2
                * points.stream()
                        .mapToDouble(point -> point.minus(mean).dot(point.minus(mean)))
                        .sum()
                / (points.size() - 1);
    }
}
