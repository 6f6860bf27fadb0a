package app.wobble.geometry.mesh;

import app.wobble.geometry.Segments;
import app.wobble.geometry.Vec2;
import app.wobble.geometry.mesh.TriangleMesh.Edge;
import app.wobble.geometry.mesh.TriangleMesh.Triangle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.index.quadtree.Quadtree;

/** Fills the spaces that a frame of bars encloses with triangles, and leaves its bars and joints as they are. */
public final class Infill {
    private final List<Vec2> joints;
    private final Map<Vec2, Integer> indices;
    private final List<Vec2> points;
    private final List<Triangle> triangles = new ArrayList<>();
    private final Quadtree jointIndex = new Quadtree();

    private Infill(List<Vec2> joints) {
        this.joints = joints;
        indices = Triangulation.indexOf(joints);
        points = new ArrayList<>(joints);
        joints.stream().distinct().forEach(joint -> jointIndex.insert(new Envelope(Jts.coordinate(joint)), joint));
    }

    /**
     * The mesh's points begin with the joints, and wide spaces get more. A closed frame that floats within another is
     * a hole. There are no triangles if the bars enclose nothing.
     */
    public static TriangleMesh of(List<Vec2> joints, List<Edge> bars) {
        Infill infill = new Infill(joints);
        List<Polygon> faces = Jts.faces(Jts.FACTORY.buildGeometry(infill.uncrossed(bars)));
        List<Polygon> islands = faces.stream()
                .flatMap(face -> IntStream.range(0, face.getNumInteriorRing()).mapToObj(face::getInteriorRingN))
                .map(Jts.FACTORY::createPolygon)
                .toList();
        faces.stream()
                .filter(face ->
                        islands.stream().filter(face.getInteriorPoint()::within).count() % 2 == 0)
                .forEach(infill::fill);
        return new TriangleMesh(infill.points, infill.triangles);
    }

    /** Of two bars that cross, such as the braces of a square, the shorter bounds the triangles. */
    private List<LineString> uncrossed(List<Edge> bars) {
        List<LineString> kept = new ArrayList<>();
        Quadtree keptIndex = new Quadtree();
        List<LineString> lines = bars.stream()
                .map(bar -> (LineString) Jts.line(List.of(joints.get(bar.a()), joints.get(bar.b())))
                        .norm())
                .distinct()
                .sorted(Comparator.comparingDouble(LineString::getLength))
                .toList();
        for (LineString line : lines) {
            List<?> near = keptIndex.query(line.getEnvelopeInternal());
            if (line.getLength() > 0
                    && near.stream().map(LineString.class::cast).noneMatch(other -> clash(line, other))) {
                kept.add(line);
                keptIndex.insert(line.getEnvelopeInternal(), line);
            }
        }
        return kept;
    }

    private static boolean clash(LineString one, LineString other) {
        Vec2 a = Jts.point(one.getCoordinateN(0));
        Vec2 b = Jts.point(one.getCoordinateN(1));
        Vec2 c = Jts.point(other.getCoordinateN(0));
        Vec2 d = Jts.point(other.getCoordinateN(1));
        return Segments.cross(a, b, c, d) || (Triangles.isFlat(a, b, c) && Triangles.isFlat(a, b, d));
    }

    private void fill(Polygon face) {
        List<?> near = jointIndex.query(face.getEnvelopeInternal());
        List<Vec2> corners = Jts.region(face).loops().stream()
                .flatMap(List::stream)
                .distinct()
                .toList();
        Triangulation mesh = new Triangulation(corners, face);
        near.stream()
                .map(Vec2.class::cast)
                .filter(joint -> face.contains(Jts.FACTORY.createPoint(Jts.coordinate(joint))))
                .forEach(joint -> include(mesh, joint));
        int given = mesh.size();
        // A little over the mean bar, so that a plain square or triangle gets no new point.
        new Refiner(mesh, 1.15 * face.getLength() / corners.size(), edge -> false).refine();
        Smoother.smooth(mesh, point -> point >= given);
        int[] global = new int[mesh.size()];
        for (int i = 0; i < global.length; i++) {
            global[i] = i < given ? Objects.requireNonNull(indices.get(mesh.point(i))) : points.size();
            if (i >= given) {
                points.add(mesh.point(i));
            }
        }
        mesh.triangles()
                .forEach(each -> triangles.add(new Triangle(global[each.a()], global[each.b()], global[each.c()])));
    }

    private static void include(Triangulation mesh, Vec2 joint) {
        mesh.triangles().stream()
                .filter(each ->
                        Triangles.encircles(mesh.point(each.a()), mesh.point(each.b()), mesh.point(each.c()), joint))
                .map(each -> mesh.cavity(each, joint))
                .filter(cavity -> cavity.stream()
                        .allMatch(edge -> Triangles.doubleArea(mesh.point(edge.a()), mesh.point(edge.b()), joint) > 0))
                .findFirst()
                .ifPresent(cavity -> mesh.insert(mesh.add(joint), cavity));
    }
}
