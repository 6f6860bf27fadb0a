package app.wobble.geometry.mesh;

import app.wobble.geometry.Vec2;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateArrays;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.polygonize.Polygonizer;

/** Converts to and from the types of the JTS library. */
final class Jts {
    static final GeometryFactory FACTORY = new GeometryFactory();

    private Jts() {}

    static Coordinate coordinate(Vec2 point) {
        return new Coordinate(point.x(), point.y());
    }

    static Vec2 point(Coordinate coordinate) {
        return new Vec2(coordinate.x, coordinate.y);
    }

    static LineString line(List<Vec2> points) {
        return FACTORY.createLineString(points.stream().map(Jts::coordinate).toArray(Coordinate[]::new));
    }

    static LinearRing ring(List<Vec2> loop) {
        return FACTORY.createLinearRing(Stream.concat(loop.stream(), Stream.of(loop.get(0)))
                .map(Jts::coordinate)
                .toArray(Coordinate[]::new));
    }

    static Polygon polygon(List<List<Vec2>> loops) {
        return FACTORY.createPolygon(
                ring(loops.get(0)), loops.stream().skip(1).map(Jts::ring).toArray(LinearRing[]::new));
    }

    /** The outer loop comes out counter-clockwise and holes clockwise, and no point is repeated. */
    static Region region(Polygon polygon) {
        Polygon clockwise = (Polygon) polygon.norm();
        return new Region(Stream.concat(
                        Stream.of(clockwise.getExteriorRing()),
                        IntStream.range(0, clockwise.getNumInteriorRing()).mapToObj(clockwise::getInteriorRingN))
                .map(ring -> Arrays.stream(CoordinateArrays.removeRepeatedPoints(
                                ring.reverse().getCoordinates()))
                        .skip(1)
                        .map(Jts::point)
                        .toList())
                .toList());
    }

    static List<Polygon> polygons(Geometry geometry) {
        return IntStream.range(0, geometry.getNumGeometries())
                .mapToObj(geometry::getGeometryN)
                .filter(part -> part instanceof Polygon && !part.isEmpty())
                .map(Polygon.class::cast)
                .toList();
    }

    /** Tells quickly whether a point lies within a loop. */
    static Predicate<Vec2> interior(List<Vec2> loop) {
        IndexedPointInAreaLocator locator = new IndexedPointInAreaLocator(ring(loop));
        return point -> locator.locate(coordinate(point)) == Location.INTERIOR;
    }

    /** The faces between lines that meet only at their ends. */
    static List<Polygon> faces(Geometry lines) {
        Polygonizer polygonizer = new Polygonizer();
        polygonizer.add(lines);
        // The library gives them in an order that differs from run to run.
        return polygons(polygonizer.getGeometry().norm());
    }
}
