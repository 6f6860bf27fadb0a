package app.wobble.geometry.mesh;

import app.wobble.geometry.Vec2;
import app.wobble.geometry.mesh.TriangleMesh.Edge;
import app.wobble.geometry.mesh.TriangleMesh.Triangle;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Ruppert's Delaunay refinement: a triangle that is too large or too thin gets a point at its circumcentre. */
final class Refiner {
    /** The sine of the smallest angle that is left alone. */
    private static final double THIN = StrictMath.sin(Math.toRadians(27));

    /** The largest circumradius, as a share of the size. It makes the mean edge about as long as the size. */
    private static final double LARGE = 0.76;

    /** No point is added nearer than this share of the size to another, which is also why refinement ends. */
    static final double FINEST = 1.0 / 12;

    private final Triangulation mesh;
    private final double size;
    private final Predicate<Edge> splitter;

    /** @param splitter splits a boundary edge if it can, and says whether it did */
    Refiner(Triangulation mesh, double size, Predicate<Edge> splitter) {
        this.mesh = mesh;
        this.size = size;
        this.splitter = splitter;
    }

    void refine() {
        int before;
        do {
            before = mesh.size();
            mesh.triangles().stream()
                    .filter(this::isPoor)
                    .sorted(Comparator.comparingDouble(this::circumradius).reversed())
                    .toList()
                    .forEach(this::improve);
        } while (mesh.size() > before);
    }

    private boolean isPoor(Triangle triangle) {
        double quality =
                Triangles.quality(mesh.point(triangle.a()), mesh.point(triangle.b()), mesh.point(triangle.c()));
        return circumradius(triangle) > LARGE * size || (quality < THIN && !isTip(triangle));
    }

    /** Whether its smallest angle is a corner of the outline, which no new point can widen. */
    private boolean isTip(Triangle triangle) {
        return Triangulation.sides(triangle.a(), triangle.b(), triangle.c()).stream()
                .sorted(Comparator.comparingDouble(this::length))
                .skip(1)
                .allMatch(mesh::isBoundary);
    }

    private void improve(Triangle triangle) {
        Vec2 center = circumcenter(triangle);
        if (!mesh.has(triangle) || !Double.isFinite(center.length())) {
            return;
        }
        List<Edge> cavity = mesh.cavity(triangle, center);
        Optional<Edge> crowded = cavity.stream()
                .filter(edge -> mesh.isBoundary(edge) && (!faces(edge, center) || isCrowded(edge, center)))
                .max(Comparator.comparingDouble(this::length));
        if (crowded.isPresent() && splitter.test(crowded.get())) {
            return;
        }
        if (crowded.isEmpty()
                && cavity.stream()
                        .allMatch(edge ->
                                faces(edge, center) && mesh.point(edge.a()).distanceTo(center) > FINEST * size)) {
            mesh.insert(mesh.add(center), cavity);
        }
    }

    private boolean faces(Edge edge, Vec2 point) {
        return Triangles.doubleArea(mesh.point(edge.a()), mesh.point(edge.b()), point) > 0;
    }

    /** Whether the edge fills more than about 110° of the view from the point. */
    private boolean isCrowded(Edge edge, Vec2 point) {
        return mesh.point(edge.a())
                        .minus(point)
                        .unit()
                        .dot(mesh.point(edge.b()).minus(point).unit())
                < -0.35;
    }

    private double length(Edge edge) {
        return mesh.point(edge.a()).distanceTo(mesh.point(edge.b()));
    }

    private Vec2 circumcenter(Triangle triangle) {
        return Triangles.circumcenter(mesh.point(triangle.a()), mesh.point(triangle.b()), mesh.point(triangle.c()));
    }

    private double circumradius(Triangle triangle) {
        return circumcenter(triangle).distanceTo(mesh.point(triangle.a()));
    }
}
