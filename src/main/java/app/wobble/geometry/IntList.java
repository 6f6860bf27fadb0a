package app.wobble.geometry;

import app.wobble.Internal;
import java.util.Arrays;

/** A growing list of unboxed integers. */
@Internal
public final class IntList {
    private int[] values = new int[8];
    private int size;

    /** These indices as pairs of a first one and an end. Loops over such runs need fewer checks. */
    public static int[] runsOf(int[] indices) {
        IntList runs = new IntList();
        for (int index : indices) {
            runs.addRun(index, index + 1);
        }
        return runs.toArray();
    }

    public void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    public void add(int first, int second) {
        add(first);
        add(second);
    }

    /** For a list of pairs of a first index and an end: adds one, or lengthens the last if it ends where this begins. */
    public void addRun(int first, int end) {
        if (size > 0 && values[size - 1] == first) {
            values[size - 1] = end;
        } else {
            add(first, end);
        }
    }

    public int get(int index) {
        return values[index];
    }

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
    }

    public int[] toArray() {
        return Arrays.copyOf(values, size);
    }

    public void set(int index, int value) {
        values[index] = value;
    }

    public void sort() {
        Arrays.sort(values, 0, size);
    }

    public void removeAt(int index) {
        System.arraycopy(values, index + 1, values, index, --size - index);
    }

    /** Whether it holds the same values in the same order. */
    public boolean isLike(IntList other) {
        boolean like = size == other.size;
        for (int i = 0; i < size && like; i++) {
            like = values[i] == other.values[i];
        }
        return like;
    }
}
