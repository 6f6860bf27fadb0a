package app.wobble.geometry;

import app.wobble.Internal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The outline of a mesh of triangles. */
@Internal
public final class MeshBoundary {
    private MeshBoundary() {}

    /**
     * The closed loops around counter-clockwise triangles, given as triples of indices. Outer loops come out
     * counter-clockwise and holes clockwise.
     */
    public static List<int[]> loops(int[] triangles) {
        Corners corners = new Corners(triangles);
        Map<Integer, Deque<Integer>> leaving = new LinkedHashMap<>();
        for (int i = 0; i < triangles.length; i++) {
            int from = triangles[i];
            int to = triangles[nextCorner(i)];
            if (corners.leading(to, from) < 0) {
                Deque<Integer> ends = leaving.computeIfAbsent(from, key -> new ArrayDeque<>(1));
                if (!ends.contains(to)) {
                    ends.add(to);
                }
            }
        }
        List<int[]> loops = new ArrayList<>();
        leaving.forEach((start, ends) -> {
            while (!ends.isEmpty()) {
                loops.add(follow(start, leaving));
            }
        });
        return loops;
    }

    /** The place in a list of triples of the next corner of the same triangle. */
    public static int nextCorner(int corner) {
        return corner % 3 == 2 ? corner - 2 : corner + 1;
    }

    private static int[] follow(int start, Map<Integer, Deque<Integer>> leaving) {
        IntList loop = new IntList();
        int at = start;
        do {
            loop.add(at);
            Deque<Integer> ends = leaving.get(at);
            at = ends == null || ends.isEmpty() ? start : ends.remove();
        } while (at != start);
        return loop.toArray();
    }
}
