package app.wobble.geometry.spatial;

import app.wobble.geometry.IntList;
import java.util.Arrays;
import java.util.stream.Stream;

/** A bounding volume hierarchy: finds which of many boxes overlap another. It allocates nothing once it is made. */
public final class BoxTree {
    private static final int LEAF = 4;

    /** The boxes that it holds. After they change,  {@link #build} must follow. */
    public final Bounds[] boxes;

    private final int[] order;

    /** The children of node n are 2n + 1 and 2n + 2. Each covers half of its parent's stretch of the order. */
    private final Bounds[] nodes;

    private int size;

    public BoxTree(int count) {
        boxes = Stream.generate(Bounds::new).limit(count).toArray(Bounds[]::new);
        nodes = Stream.generate(Bounds::new).limit(count + 1L).toArray(Bounds[]::new);
        order = new int[count];
    }

    /** Files the first so many boxes. */
    public void build(int count) {
        size = count;
        Arrays.setAll(order, i -> i);
        split(0, 0, size);
    }

    /** Adds the indices of the boxes that overlap one, in no particular order. Threads may ask at the same time. */
    public void find(Bounds box, IntList found) {
        find(0, 0, size, box, found);
    }

    private void find(int node, int from, int end, Bounds box, IntList found) {
        if (!nodes[node].overlaps(box)) {
            return;
        }
        if (end - from > LEAF) {
            int middle = (from + end) >>> 1;
            find(2 * node + 1, from, middle, box, found);
            find(2 * node + 2, middle, end, box, found);
            return;
        }
        for (int k = from; k < end; k++) {
            if (boxes[order[k]].overlaps(box)) {
                found.add(order[k]);
            }
        }
    }

    private void split(int node, int from, int end) {
        enclose(node, from, end);
        if (end - from > LEAF) {
            Bounds all = nodes[node];
            int middle = (from + end) >>> 1;
            select(from, end - 1, middle, all.right - all.left > all.top - all.bottom);
            split(2 * node + 1, from, middle);
            split(2 * node + 2, middle, end);
        }
    }

    private void enclose(int node, int from, int end) {
        nodes[node].clear();
        for (int k = from; k < end; k++) {
            nodes[node].include(boxes[order[k]]);
        }
    }

    /** Hoare's selection: puts at {@code rank} the box that sorting by centre would, with the lesser ones before it. */
    private void select(int first, int last, int rank, boolean across) {
        int low = first;
        int high = last;
        while (low < high) {
            double pivot = centre(rank, across);
            int i = low;
            int j = high;
            while (i <= j) {
                while (centre(i, across) < pivot) {
                    i++;
                }
                while (pivot < centre(j, across)) {
                    j--;
                }
                if (i <= j) {
                    int swapped = order[i];
                    order[i++] = order[j];
                    order[j--] = swapped;
                }
            }
            low = j < rank ? i : low;
            high = rank < i ? j : high;
        }
    }

    private double centre(int position, boolean across) {
        Bounds box = boxes[order[position]];
        return across ? box.left + box.right : box.bottom + box.top;
    }
}
