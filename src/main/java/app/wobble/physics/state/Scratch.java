package app.wobble.physics.state;

import java.util.ArrayList;
import java.util.List;

/** Columns of numbers that hold nothing between two uses. The bodies of a partition share them, so they stay in the cache. */
public final class Scratch {
    private final List<double[]> columns = new ArrayList<>();

    /** One of them, with room for at least so many numbers. */
    public double[] column(int which, int count) {
        while (columns.size() <= which) {
            columns.add(new double[count]);
        }
        if (columns.get(which).length < count) {
            columns.set(which, new double[count]);
        }
        return columns.get(which);
    }
}
