package app.wobble.geometry.mesh;

import app.wobble.geometry.Vec2;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.locationtech.jts.triangulate.DelaunayTriangulationBuilder;

/** Fills the convex hull of some points with triangles between them. */
public final class Delaunay {
    private Delaunay() {}

    /** Three indices for each triangle. Points in one line give none. */
    public static int[] of(List<Vec2> points) {
        Map<Vec2, Integer> indices = Triangulation.indexOf(points);
        DelaunayTriangulationBuilder builder = new DelaunayTriangulationBuilder();
        builder.setSites(points.stream().map(Jts::coordinate).toList());
        return Jts.polygons(builder.getTriangles(Jts.FACTORY)).stream()
                .flatMap(triangle -> Arrays.stream(triangle.getCoordinates(), 0, 3))
                .mapToInt(corner -> Objects.requireNonNull(indices.get(Jts.point(corner))))
                .toArray();
    }
}
