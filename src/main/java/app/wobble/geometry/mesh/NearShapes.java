package app.wobble.geometry.mesh;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.index.strtree.STRtree;
import org.locationtech.jts.operation.distance.IndexedFacetDistance;

/** Finds the shapes whose outlines come near each other, without trying every pair. */
final class NearShapes {
    /** Indices of shapes, the lower first. */
    record Pair(int first, int second) {}

    private NearShapes() {}

    /** Ordered by the first index, and then by the second. */
    static List<Pair> pairs(List<? extends Geometry> shapes, double within) {
        STRtree boxes = new STRtree();
        for (int i = 0; i < shapes.size(); i++) {
            boxes.insert(shapes.get(i).getEnvelopeInternal(), i);
        }
        List<Pair> pairs = new ArrayList<>();
        for (int i = 0; i < shapes.size(); i++) {
            int first = i;
            Envelope reach = shapes.get(first).getEnvelopeInternal();
            reach.expandBy(within);
            List<?> found = boxes.query(reach);
            List<Integer> later = found.stream()
                    .map(Integer.class::cast)
                    .filter(other -> other > first)
                    .sorted()
                    .toList();
            if (!later.isEmpty()) {
                IndexedFacetDistance distance = new IndexedFacetDistance(shapes.get(first));
                later.stream()
                        .filter(other -> distance.isWithinDistance(shapes.get(other), within))
                        .forEach(other -> pairs.add(new Pair(first, other)));
            }
        }
        return pairs;
    }
}
