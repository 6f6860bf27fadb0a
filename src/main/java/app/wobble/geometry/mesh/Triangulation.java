package app.wobble.geometry.mesh;

import app.wobble.geometry.Vec2;
import app.wobble.geometry.mesh.TriangleMesh.Edge;
import app.wobble.geometry.mesh.TriangleMesh.Triangle;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.triangulate.polygon.PolygonTriangulator;

/** A constrained Delaunay triangulation that can be added to. An edge with a triangle on one side only never flips. */
final class Triangulation {
    private final List<Vec2> points;

    /** For each directed edge, the third corner of the triangle on its left. */
    private final Map<Edge, Integer> apexes = new LinkedHashMap<>();

    /** Fills a valid polygon whose corners are all among the points. */
    Triangulation(List<Vec2> points, Polygon polygon) {
        this.points = new ArrayList<>(points);
        Map<Vec2, Integer> indices = indexOf(points);
        for (Polygon ear : Jts.polygons(PolygonTriangulator.triangulate(polygon))) {
            Coordinate[] corners = ear.getCoordinates();
            boolean clockwise = Orientation.index(corners[0], corners[1], corners[2]) != Orientation.COUNTERCLOCKWISE;
            add(
                    Objects.requireNonNull(indices.get(Jts.point(corners[0]))),
                    Objects.requireNonNull(indices.get(Jts.point(corners[clockwise ? 2 : 1]))),
                    Objects.requireNonNull(indices.get(Jts.point(corners[clockwise ? 1 : 2]))));
        }
        flipAll();
    }

    /** Of points at one place, the first counts. */
    static Map<Vec2, Integer> indexOf(List<Vec2> points) {
        Map<Vec2, Integer> indices = new HashMap<>();
        for (int i = 0; i < points.size(); i++) {
            indices.putIfAbsent(points.get(i), i);
        }
        return indices;
    }

    int size() {
        return points.size();
    }

    Vec2 point(int index) {
        return points.get(index);
    }

    void move(int index, Vec2 to) {
        points.set(index, to);
    }

    /** Adds a point that no triangle uses yet, and returns its index. */
    int add(Vec2 point) {
        points.add(point);
        return points.size() - 1;
    }

    /** The corner to the left of an edge, or -1. */
    int apex(Edge edge) {
        return apexes.getOrDefault(edge, -1);
    }

    boolean has(Triangle triangle) {
        return apex(new Edge(triangle.a(), triangle.b())) == triangle.c();
    }

    boolean isBoundary(Edge edge) {
        return !apexes.containsKey(edge.reversed());
    }

    List<Triangle> triangles() {
        List<Triangle> triangles = new ArrayList<>();
        apexes.forEach((edge, apex) -> {
            if (edge.a() < edge.b() && edge.a() < apex) {
                triangles.add(new Triangle(edge.a(), edge.b(), apex));
            }
        });
        return triangles;
    }

    TriangleMesh toMesh() {
        return new TriangleMesh(points, triangles());
    }

    /** The edges around the triangles that a new point would replace, found outward from one of them. */
    List<Edge> cavity(Triangle seed, Vec2 point) {
        Set<Edge> inside = new LinkedHashSet<>(sides(seed.a(), seed.b(), seed.c()));
        Deque<Edge> open = new ArrayDeque<>(inside);
        while (!open.isEmpty()) {
            Edge across = open.remove().reversed();
            int apex = apex(across);
            if (apex >= 0 && !inside.contains(across) && encircles(across, apex, point)) {
                inside.addAll(sides(across.a(), across.b(), apex));
                open.addAll(sides(across.a(), across.b(), apex));
            }
        }
        return inside.stream().filter(edge -> !inside.contains(edge.reversed())).toList();
    }

    /** Joins a point to every edge of its cavity, all of which must face it. */
    void insert(int index, List<Edge> cavity) {
        Set<Edge> rim = Set.copyOf(cavity);
        Deque<Edge> doomed = new ArrayDeque<>(cavity);
        while (!doomed.isEmpty()) {
            Edge edge = doomed.remove();
            int apex = apex(edge);
            if (apex >= 0) {
                remove(edge.a(), edge.b(), apex);
                sides(edge.a(), edge.b(), apex).stream()
                        .filter(side -> !rim.contains(side))
                        .forEach(side -> doomed.add(side.reversed()));
            }
        }
        cavity.forEach(edge -> add(edge.a(), edge.b(), index));
    }

    /** Leads a boundary edge through a point near it. */
    void split(Edge edge, int index) {
        int apex = apex(edge);
        remove(edge.a(), edge.b(), apex);
        add(edge.a(), index, apex);
        add(index, edge.b(), apex);
        flip(List.of(new Edge(apex, edge.a()), new Edge(edge.b(), apex), new Edge(index, apex)));
    }

    void flipAll() {
        flip(apexes.keySet());
    }

    private void flip(Collection<Edge> suspects) {
        Deque<Edge> open = new ArrayDeque<>(suspects);
        while (!open.isEmpty()) {
            Edge edge = open.remove();
            int a = edge.a();
            int b = edge.b();
            int left = apex(edge);
            int right = apex(edge.reversed());
            if (left >= 0
                    && right >= 0
                    && (encircles(edge, left, point(right)) || (liesOn(edge, left) && liesOn(edge, right)))) {
                remove(a, b, left);
                remove(b, a, right);
                add(a, right, left);
                add(b, left, right);
                open.addAll(List.of(new Edge(a, right), new Edge(right, b), new Edge(b, left), new Edge(left, a)));
            }
        }
    }

    private boolean encircles(Edge edge, int apex, Vec2 point) {
        return Triangles.encircles(point(edge.a()), point(edge.b()), point(apex), point);
    }

    /** Two flat triangles on one long edge have no circles to compare, and would stay for good. */
    private boolean liesOn(Edge edge, int apex) {
        return Triangles.isFlat(point(edge.a()), point(edge.b()), point(apex));
    }

    private void add(int a, int b, int c) {
        apexes.put(new Edge(a, b), c);
        apexes.put(new Edge(b, c), a);
        apexes.put(new Edge(c, a), b);
    }

    private void remove(int a, int b, int c) {
        sides(a, b, c).forEach(apexes::remove);
    }

    static List<Edge> sides(int a, int b, int c) {
        return List.of(new Edge(a, b), new Edge(b, c), new Edge(c, a));
    }
}
