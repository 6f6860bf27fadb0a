package app.wobble.geometry.mesh;

import app.wobble.geometry.DisjointSets;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.distance.IndexedFacetDistance;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.simplify.TopologyPreservingSimplifier;

/** Rids regions of what would mesh badly: specks, hairs, needless corners and joints of no width. */
public final class Tidying {
    /** Corners as sharp as about 6° come back after shrinking and growing. */
    private static final BufferParameters MITRED =
            new BufferParameters(1, BufferParameters.CAP_FLAT, BufferParameters.JOIN_MITRE, 20);

    /** Tolerances within which two loops may meet when simplified. Each strays by one, and by two where it starts. */
    private static final double MEETING = 4;

    private Tidying() {}

    /** Widens each place where outlines touch at a single point to a neck that reaches this far from it. */
    public static List<Region> welded(List<Region> regions, double reach) {
        Geometry whole = Regions.geometry(regions);
        List<Geometry> parts = new ArrayList<>(List.of(whole));
        Set<Vec2> seen = new HashSet<>();
        Regions.pieces(whole).stream()
                .flatMap(region -> region.loops().stream())
                .flatMap(List::stream)
                .forEach(point -> {
                    if (!seen.add(point)) {
                        Geometry disc =
                                Jts.FACTORY.createPoint(Jts.coordinate(point)).buffer(reach);
                        parts.add(OverlayNGRobust.overlay(whole, disc, OverlayNG.INTERSECTION)
                                .convexHull());
                    }
                });
        return Regions.pieces(Regions.merged(parts));
    }

    /** Without the parts that are thinner than this. Corners stay sharp. */
    public static List<Region> withoutHairs(List<Region> regions, double width) {
        Geometry core = BufferOp.bufferOp(Regions.geometry(regions), -width / 2, MITRED);
        return Regions.pieces(BufferOp.bufferOp(core, width / 2, MITRED));
    }

    /** With the parts that are thinner than this widened to it, so that what they join stays joined. */
    public static List<Region> withHairsWidened(Region region, double width) {
        Geometry core = Regions.geometry(withoutHairs(List.of(region), width));
        // The margin keeps rounding along the outline from counting as hair.
        Geometry hairs =
                OverlayNGRobust.overlay(Jts.polygon(region.loops()), core.buffer(width / 4, 2), OverlayNG.DIFFERENCE);
        List<Polygon> parts = Jts.polygons(Regions.merged(List.of(core, hairs.buffer(width / 2, 2))));
        List<Geometry> joined = new ArrayList<>(parts);
        for (NearShapes.Pair near : NearShapes.pairs(parts, width)) {
            joined.add(Jts.FACTORY
                    .createLineString(
                            IndexedFacetDistance.nearestPoints(parts.get(near.second()), parts.get(near.first())))
                    .buffer(2 * width, 1));
        }
        return Regions.pieces(Regions.merged(joined));
    }

    /** With fewer corners, and no further than a tolerance from where it was. */
    public static Region simplified(Region region, double tolerance) {
        List<LinearRing> rings = region.loops().stream().map(Jts::ring).toList();
        // The library checks each shortcut against every loop it is given, so it gets only those that could meet.
        DisjointSets neighbours = new DisjointSets(rings.size());
        NearShapes.pairs(rings, MEETING * tolerance).forEach(near -> neighbours.join(near.first(), near.second()));
        LinearRing[] simple = new LinearRing[rings.size()];
        for (int[] group : neighbours.groups()) {
            Geometry together = TopologyPreservingSimplifier.simplify(
                    Jts.FACTORY.createGeometryCollection(
                            Arrays.stream(group).mapToObj(rings::get).toArray(Geometry[]::new)),
                    tolerance);
            for (int i = 0; i < group.length; i++) {
                simple[group[i]] = (LinearRing) together.getGeometryN(i);
            }
        }
        return Jts.region(Jts.FACTORY.createPolygon(simple[0], Arrays.copyOfRange(simple, 1, simple.length)));
    }

    /** Without the pieces and holes that have less than this area. */
    public static List<Region> withoutSpecks(List<Region> regions, double area) {
        return Regions.union(regions.stream()
                .filter(region -> region.area() >= area)
                .map(region -> new Region(region.loops().stream()
                        .filter(loop -> Math.abs(Polygons.signedArea(Polygons.flatten(loop))) >= area)
                        .toList()))
                .toList());
    }
}
