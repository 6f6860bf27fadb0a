package app.wobble.geometry.mesh;

import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.geometry.mesh.TriangleMesh.Edge;
import app.wobble.geometry.mesh.TriangleMesh.Triangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;

/** Evens out a mesh by moving each inner point to the middle of its neighbours. */
final class Smoother {
    private static final int PASSES = 5;

    /** The sine of 35°. A move may make the worst angle around a point smaller, but not smaller than this. */
    private static final double GOOD = 0.574;

    private Smoother() {}

    static void smooth(Triangulation mesh, IntPredicate movable) {
        for (int pass = 0; pass < PASSES; pass++) {
            Map<Integer, List<Edge>> rims = new TreeMap<>();
            for (Triangle triangle : mesh.triangles()) {
                for (Edge side : Triangulation.sides(triangle.a(), triangle.b(), triangle.c())) {
                    rims.computeIfAbsent(mesh.apex(side), point -> new ArrayList<>())
                            .add(side);
                }
            }
            rims.forEach((point, rim) -> {
                if (movable.test(point)) {
                    center(mesh, point, rim);
                }
            });
            mesh.flipAll();
        }
    }

    private static void center(Triangulation mesh, int point, List<Edge> rim) {
        Vec2 middle =
                Polygons.mean(rim.stream().map(edge -> mesh.point(edge.a())).toList());
        if (worst(mesh, rim, middle) >= Math.min(GOOD, worst(mesh, rim, mesh.point(point)))) {
            mesh.move(point, middle);
        }
    }

    private static double worst(Triangulation mesh, List<Edge> rim, Vec2 point) {
        return rim.stream()
                .mapToDouble(edge -> Triangles.quality(mesh.point(edge.a()), mesh.point(edge.b()), point))
                .min()
                .orElseThrow();
    }
}
