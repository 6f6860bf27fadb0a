package app.wobble.export.gltf;

import app.wobble.geometry.IntList;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.render.Facets;
import app.wobble.scene.Shape;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Filling;
import app.wobble.scene.frame.Topology;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The triangles of a body or an obstacle. Each vertex lies at an offset from one of its points. */
final class Geometry {
    private static final int DISC_CORNERS = 24;

    /** m: half the width of a line that has none of its own. */
    private static final double HAIRLINE = 0.01;

    /** For each vertex. */
    final IntList points = new IntList();

    final List<Vec2> offsets = new ArrayList<>();

    /** Three vertices for each triangle. */
    final IntList corners = new IntList();

    private Geometry() {}

    /** A filled body has one vertex at each particle, in their order. */
    static Geometry of(BodyFrame body) {
        Geometry geometry = new Geometry();
        Topology topology = body.topology();
        int[] triangles = topology.shells().isEmpty() ? new int[0] : Facets.trianglesOf(body);
        if (triangles.length > 0) {
            geometry.fill(body.particleCount(), triangles);
            return geometry;
        }
        // A skin with no area, such as a limb of two particles, is as thick as they are.
        for (int[] loop : body.loops()) {
            for (int k = 1; k < loop.length; k++) {
                geometry.addLine(
                        loop[k - 1],
                        loop[k],
                        Math.min(
                                body.design(loop[k - 1]).radius(),
                                body.design(loop[k]).radius()));
            }
        }
        boolean strung = topology.strands().length > 0;
        for (int[] pairs : strung ? List.of(topology.strands()) : List.of(topology.springs(), topology.sticks())) {
            for (int k = 0; k < pairs.length; k += 2) {
                geometry.addLine(
                        pairs[k], pairs[k + 1], strung ? body.design(pairs[k]).radius() : 0);
            }
        }
        for (int i = 0; i < body.particleCount(); i++) {
            geometry.addDisc(i, body.design(i).radius());
        }
        return geometry;
    }

    static Geometry of(Shape shape) {
        Geometry geometry = new Geometry();
        int[] all = IntStream.range(0, shape.points().size()).toArray();
        if (shape instanceof Shape.Circle circle) {
            geometry.addDisc(0, circle.radius());
        } else if (shape instanceof Shape.Line) {
            Arrays.stream(all).skip(1).forEach(i -> geometry.addLine(i - 1, i, 0));
        } else {
            int[] none = {};
            Topology ring = new Topology(all, none, none, none, none, List.of(new Topology.Shell(all, List.of(all))));
            geometry.fill(
                    all.length,
                    new Filling().of(ring, Polygons.flatten(shape.points())).toArray());
        }
        return geometry;
    }

    /** x, y and z of each vertex, given where its points are. */
    double[] positions(IntFunction<Vec2> place, double z) {
        return IntStream.range(0, points.size())
                .mapToObj(i -> place.apply(points.get(i)).plus(offsets.get(i)))
                .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y(), z))
                .toArray();
    }

    private void fill(int count, int[] triangles) {
        IntStream.range(0, count).forEach(i -> addVertex(i, Vec2.ZERO));
        Arrays.stream(triangles).forEach(corners::add);
    }

    private void addDisc(int point, double radius) {
        int first = points.size();
        for (int k = 0; k < DISC_CORNERS; k++) {
            addVertex(point, Vec2.polar(Math.max(radius, HAIRLINE), Numbers.TAU * k / DISC_CORNERS));
        }
        for (int k = 2; k < DISC_CORNERS; k++) {
            addTriangle(first, first + k - 1, first + k);
        }
    }

    /** Two bands that cross, so that it has a width whichever way it turns. */
    private void addLine(int from, int to, double radius) {
        double half = Math.max(radius, HAIRLINE);
        for (Vec2 aside : List.of(new Vec2(half, 0), new Vec2(0, half))) {
            int first = points.size();
            addVertex(from, aside);
            addVertex(from, aside.times(-1));
            addVertex(to, aside.times(-1));
            addVertex(to, aside);
            addTriangle(first, first + 1, first + 2);
            addTriangle(first, first + 2, first + 3);
        }
    }

    private void addVertex(int point, Vec2 offset) {
        points.add(point);
        offsets.add(offset);
    }

    private void addTriangle(int a, int b, int c) {
        corners.add(a, b);
        corners.add(c);
    }
}
