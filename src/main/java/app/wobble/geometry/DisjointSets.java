package app.wobble.geometry;

import app.wobble.Internal;
import java.util.ArrayList;
import java.util.List;

/** Union-find over the integers from 0. The least member of a set stands for it. */
@Internal
public final class DisjointSets {
    private final int[] parent;

    public DisjointSets(int size) {
        parent = new int[size];
        reset();
    }

    public void reset() {
        for (int i = 0; i < parent.length; i++) {
            parent[i] = i;
        }
    }

    public int find(int member) {
        int at = member;
        while (parent[at] != at) {
            parent[at] = parent[parent[at]];
            at = parent[at];
        }
        return at;
    }

    public void join(int a, int b) {
        int first = find(a);
        int second = find(b);
        parent[Math.max(first, second)] = Math.min(first, second);
    }

    /** Each set's members in rising order; the sets are ordered by their least member. */
    public List<int[]> groups() {
        int[] sizes = new int[parent.length];
        for (int i = 0; i < parent.length; i++) {
            sizes[find(i)]++;
        }
        int[][] byRoot = new int[parent.length][];
        List<int[]> groups = new ArrayList<>();
        for (int i = 0; i < parent.length; i++) {
            int root = find(i);
            if (root == i) {
                byRoot[i] = new int[sizes[i]];
                groups.add(byRoot[i]);
            }
            byRoot[root][byRoot[root].length - sizes[root]--] = i;
        }
        return groups;
    }
}
