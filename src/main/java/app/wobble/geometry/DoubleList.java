package app.wobble.geometry;

import app.wobble.Internal;
import java.util.Arrays;

/** A growing list of unboxed doubles. */
@Internal
public final class DoubleList {
    private double[] values = new double[16];
    private int size;

    public void add(double value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    public void add(double first, double second) {
        add(first);
        add(second);
    }

    public double get(int index) {
        return values[index];
    }

    public void set(int index, double value) {
        values[index] = value;
    }

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
    }

    public double[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
