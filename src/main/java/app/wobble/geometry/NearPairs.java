package app.wobble.geometry;

import app.wobble.Internal;
import java.util.HashMap;
import java.util.Map;

/** Finds the pairs of points that lie within a distance of each other, without trying them all. */
@Internal
public final class NearPairs {
    /** Is given two indices, the lower first, and says whether to go on. */
    public interface Visitor {
        boolean visit(int a, int b);
    }

    private record Square(long column, long row) {}

    private NearPairs() {}

    /** Visits the pairs of an array of x, y pairs, in an order that depends only on the points. */
    public static void visit(double[] xy, double within, Visitor visitor) {
        Map<Square, IntList> squares = new HashMap<>();
        double side = within * 1.001;
        for (int b = 0; b < xy.length / 2; b++) {
            long column = (long) Math.floor((xy[2 * b] - xy[0]) / side);
            long row = (long) Math.floor((xy[2 * b + 1] - xy[1]) / side);
            for (int near = 0; near < 9; near++) {
                IntList earlier = squares.get(new Square(column + near % 3 - 1, row + near / 3 - 1));
                for (int i = 0; earlier != null && i < earlier.size(); i++) {
                    int a = earlier.get(i);
                    if (Numbers.length(xy[2 * a] - xy[2 * b], xy[2 * a + 1] - xy[2 * b + 1]) <= within
                            && !visitor.visit(a, b)) {
                        return;
                    }
                }
            }
            squares.computeIfAbsent(new Square(column, row), square -> new IntList())
                    .add(b);
        }
    }
}
