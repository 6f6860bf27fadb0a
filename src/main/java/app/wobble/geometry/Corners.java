package app.wobble.geometry;

import app.wobble.Internal;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;

/** The corners of a mesh of triangles, by the point that each is at. A corner is a place in a list of triples. */
@Internal
public final class Corners {
    private final int[] triangles;

    /** The least point, as a piece of a mesh may use only a few of many. */
    private final int least;

    /** For each point its first corner, and for each corner the next one at the same point; or else -1. */
    private final int[] first;

    private final int[] next;

    public Corners(int[] triangles) {
        this.triangles = triangles;
        IntSummaryStatistics points = Arrays.stream(triangles).summaryStatistics();
        least = points.getMin();
        first = new int[triangles.length == 0 ? 0 : points.getMax() - least + 1];
        next = new int[triangles.length];
        Arrays.fill(first, -1);
        for (int corner = triangles.length - 1; corner >= 0; corner--) {
            next[corner] = first[triangles[corner] - least];
            first[triangles[corner] - least] = corner;
        }
    }

    /** In rising order. */
    public IntStream at(int point) {
        return IntStream.iterate(firstAt(point), corner -> corner >= 0, corner -> next[corner]);
    }

    /** The first corner whose edge leads from one point to another, or -1. */
    public int leading(int from, int to) {
        return leadingFrom(firstAt(from), to);
    }

    /** The corners whose edges join two points either way, in rising order. */
    public int[] along(int a, int b) {
        return IntStream.concat(at(a).filter(corner -> end(corner) == b), at(b).filter(corner -> end(corner) == a))
                .distinct()
                .sorted()
                .toArray();
    }

    /** The corner of the same edge in the triangle beyond it; -1 unless just two triangles share that edge. */
    public int twin(int corner) {
        int twin = -1;
        int count = 0;
        for (int way = 0; way < 2; way++) {
            int to = way == 0 ? end(corner) : triangles[corner];
            int other = leading(way == 0 ? triangles[corner] : end(corner), to);
            for (; other >= 0; other = leadingFrom(next[other], to)) {
                twin = other == corner ? twin : other;
                count++;
            }
        }
        return count == 2 ? twin : -1;
    }

    private int firstAt(int point) {
        return point >= least && point - least < first.length ? first[point - least] : -1;
    }

    private int leadingFrom(int start, int to) {
        int corner = start;
        while (corner >= 0 && end(corner) != to) {
            corner = next[corner];
        }
        return corner;
    }

    private int end(int corner) {
        return triangles[MeshBoundary.nextCorner(corner)];
    }
}
