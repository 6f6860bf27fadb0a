package app.wobble.geometry.mesh;

import app.wobble.geometry.PairKeys;
import app.wobble.geometry.Vec2;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Points, and counter-clockwise triangles between them. */
public record TriangleMesh(List<Vec2> points, List<Triangle> triangles) {
    /** Indices of points. */
    public record Triangle(int a, int b, int c) {
        public Stream<Edge> edges() {
            return Stream.of(Edge.between(a, b), Edge.between(b, c), Edge.between(c, a));
        }
    }

    /** Indices of points. */
    public record Edge(int a, int b) {
        /** The same for either order. */
        public static Edge between(int a, int b) {
            return new Edge(Math.min(a, b), Math.max(a, b));
        }

        Edge reversed() {
            return new Edge(b, a);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Edge edge && a == edge.a && b == edge.b;
        }

        /** A record's own hash of two small numbers collides too often. */
        @Override
        public int hashCode() {
            return Long.hashCode(PairKeys.ordered(a, b));
        }
    }

    public TriangleMesh {
        points = List.copyOf(points);
        triangles = List.copyOf(triangles);
    }

    /** Each edge once, in order. */
    public List<Edge> edges() {
        return triangles.stream()
                .flatMap(Triangle::edges)
                .distinct()
                .sorted(Comparator.comparingInt(Edge::a).thenComparingInt(Edge::b))
                .toList();
    }

    public double area(Triangle triangle) {
        return Triangles.doubleArea(points.get(triangle.a), points.get(triangle.b), points.get(triangle.c)) / 2;
    }

    public double area() {
        return triangles.stream().mapToDouble(this::area).sum();
    }

    /** The length of the edges that have a triangle on one side only. */
    public double perimeter() {
        return triangles.stream()
                .flatMap(Triangle::edges)
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()))
                .entrySet()
                .stream()
                .filter(uses -> uses.getValue() == 1)
                .map(Map.Entry::getKey)
                .mapToDouble(edge -> points.get(edge.a).distanceTo(points.get(edge.b)))
                .sum();
    }
}
