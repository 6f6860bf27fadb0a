package app.wobble.render;

import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A polygon can only have a hole by running to it and back along one line. That seam is not to be drawn. */
final class Seams {
    private Seams() {}

    /** The loops that are left without the seams, as x, y pairs, each wound as it was. */
    static List<double[]> removedFrom(double[] polygon) {
        List<double[]> loops = new ArrayList<>();
        List<Vec2> path = new ArrayList<>();
        Map<Vec2, Integer> placeInPath = new HashMap<>();
        int corners = polygon.length / 2;
        for (int i = 0; i <= corners; i++) {
            Vec2 corner = Vec2.at(polygon, i % corners);
            Integer earlier = placeInPath.get(corner);
            if (earlier != null) {
                List<Vec2> loop = path.subList(earlier, path.size());
                if (loop.size() > 2) {
                    loops.add(Polygons.flatten(loop));
                }
                loop.forEach(placeInPath::remove);
                loop.clear();
            }
            placeInPath.put(corner, path.size());
            path.add(corner);
        }
        return loops.isEmpty() ? List.of(polygon) : loops;
    }
}
