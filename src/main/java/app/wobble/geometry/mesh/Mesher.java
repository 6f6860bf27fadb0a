package app.wobble.geometry.mesh;

import app.wobble.geometry.Vec2;
import app.wobble.geometry.mesh.TriangleMesh.Edge;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.locationtech.jts.geom.Polygon;

/**
 * Fills a region with well-shaped triangles. Boundary points lie on the outline, corners are kept, and triangles get
 * smaller where the region is thin or tightly curved.
 */
public final class Mesher {
    /** How far a boundary edge may stray from the outline at first, as a share of the size. */
    private static final double TOLERANCE = 1.0 / 14;

    /** The share by which the mesh's area may differ from the region's. */
    private static final double AREA_ERROR = 0.015;

    /** Each attempt follows the outline twice as closely as the last. */
    private static final int ATTEMPTS = 24;

    /** Where a boundary point lies on the outline. */
    private record Station(Loop loop, double place) {}

    private final double size;
    private final Map<Integer, Station> stations = new HashMap<>();

    private Mesher(double size) {
        this.size = size;
    }

    /**
     * The mesh of a region.
     *
     * @param size the length of an edge where the region is wide enough
     * @throws IllegalArgumentException if the region's loops cross or enclose nothing
     */
    public static TriangleMesh mesh(Region region, double size) {
        Polygon polygon = Jts.polygon(region.loops());
        if (!polygon.isValid()) {
            throw new IllegalArgumentException("the outline crosses itself or encloses nothing");
        }
        List<Loop> loops = Jts.region(polygon).loops().stream().map(Loop::new).toList();
        double fitted = Math.min(size, region.bounds().longerSide() / 2);
        double tolerance = TOLERANCE * fitted;
        for (int attempt = 0; attempt < ATTEMPTS; attempt++, tolerance /= 2) {
            Optional<TriangleMesh> mesh = new Mesher(fitted).attempt(loops, tolerance, polygon.getArea());
            if (mesh.isPresent()) {
                return mesh.get();
            }
        }
        throw new IllegalArgumentException("the outline touches itself");
    }

    /** Empty if edges that follow the outline so loosely cross each other or miss its area. */
    private Optional<TriangleMesh> attempt(List<Loop> loops, double tolerance, double area) {
        List<Vec2> points = new ArrayList<>();
        List<List<Vec2>> rings = new ArrayList<>();
        for (Loop loop : loops) {
            List<Vec2> ring = new ArrayList<>();
            for (double place : loop.sample(size, tolerance)) {
                stations.put(points.size() + ring.size(), new Station(loop, place));
                ring.add(loop.at(place));
            }
            points.addAll(ring);
            rings.add(ring);
        }
        Polygon polygon = Jts.polygon(rings);
        if (!polygon.isValid() || !polygon.getBoundary().isSimple() || misses(polygon.getArea(), area)) {
            return Optional.empty();
        }
        Triangulation mesh = new Triangulation(points, polygon);
        Refiner refiner = new Refiner(mesh, size, edge -> split(mesh, edge));
        for (int round = 0; round < 2; round++) {
            refiner.refine();
            Smoother.smooth(mesh, point -> !stations.containsKey(point));
        }
        return Optional.of(mesh.toMesh()).filter(made -> !misses(made.area(), area));
    }

    private static boolean misses(double area, double wanted) {
        return Math.abs(area / wanted - 1) > AREA_ERROR;
    }

    /** The new point goes on the outline, not on the edge. */
    private boolean split(Triangulation mesh, Edge edge) {
        Station from = Objects.requireNonNull(stations.get(edge.a()));
        Station to = Objects.requireNonNull(stations.get(edge.b()));
        double place = from.loop.between(from.place, to.place);
        Vec2 middle = from.loop.at(place);
        Vec2 a = mesh.point(edge.a());
        Vec2 b = mesh.point(edge.b());
        Vec2 apex = mesh.point(mesh.apex(edge));
        if (Math.min(a.distanceTo(middle), b.distanceTo(middle)) < Refiner.FINEST * size
                || Triangles.doubleArea(a, middle, apex) <= 0
                || Triangles.doubleArea(middle, b, apex) <= 0) {
            return false;
        }
        int added = mesh.add(middle);
        stations.put(added, new Station(from.loop, place));
        mesh.split(edge, added);
        return true;
    }
}
