package app.wobble.geometry.mesh;

import app.wobble.geometry.Box;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.distance.IndexedFacetDistance;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.simplify.TopologyPreservingSimplifier;

/** Makes regions from paths, and combines and tidies them. Every result lists its largest piece first. */
public final class Regions {
    /** Which points a path that crosses itself encloses, as in SVG. */
    public enum FillRule {
        NON_ZERO,
        EVEN_ODD
    }

    /** Corners as sharp as about 6° come back after shrinking and growing. */
    private static final BufferParameters MITRED =
            new BufferParameters(1, BufferParameters.CAP_FLAT, BufferParameters.JOIN_MITRE, 20);

    private Regions() {}

    /** What closed paths enclose. They may cross and touch in any way. */
    public static List<Region> enclosedBy(List<List<Vec2>> paths, FillRule rule) {
        List<List<Vec2>> closed =
                paths.stream().filter(path -> path.size() >= 3).toList();
        if (closed.isEmpty()) {
            return List.of();
        }
        Geometry lines =
                OverlayNGRobust.union(closed.stream().<Geometry>map(Jts::ring).toList(), Jts.FACTORY);
        return pieces(merged(Jts.faces(lines).stream()
                .filter(face -> {
                    Vec2 inside = Jts.point(face.getInteriorPoint().getCoordinate());
                    int winding = closed.stream()
                            .mapToInt(path -> winding(path, inside))
                            .sum();
                    return rule == FillRule.NON_ZERO ? winding != 0 : winding % 2 != 0;
                })
                .toList()));
    }

    public static List<Region> union(List<Region> regions) {
        return pieces(geometry(regions));
    }

    public static List<Region> difference(List<Region> regions, List<Region> removed) {
        return pieces(OverlayNGRobust.overlay(geometry(regions), geometry(removed), OverlayNG.DIFFERENCE));
    }

    public static boolean areNear(List<Region> some, List<Region> others, double distance) {
        return geometry(some).isWithinDistance(geometry(others), distance);
    }

    /** Widens each place where outlines touch at a single point to a neck that reaches this far from it. */
    public static List<Region> welded(List<Region> regions, double reach) {
        Geometry whole = geometry(regions);
        List<Geometry> parts = new ArrayList<>(List.of(whole));
        Set<Vec2> seen = new HashSet<>();
        pieces(whole).stream()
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
        return pieces(merged(parts));
    }

    /** Without the parts that are thinner than this. Corners stay sharp. */
    public static List<Region> withoutHairs(List<Region> regions, double width) {
        Geometry core = BufferOp.bufferOp(geometry(regions), -width / 2, MITRED);
        return pieces(BufferOp.bufferOp(core, width / 2, MITRED));
    }

    /** With the parts that are thinner than this widened to it, so that what they join stays joined. */
    public static List<Region> withHairsWidened(Region region, double width) {
        Geometry core = geometry(withoutHairs(List.of(region), width));
        // The margin keeps rounding along the outline from counting as hair.
        Geometry hairs =
                OverlayNGRobust.overlay(Jts.polygon(region.loops()), core.buffer(width / 4, 2), OverlayNG.DIFFERENCE);
        List<Polygon> parts = Jts.polygons(merged(List.of(core, hairs.buffer(width / 2, 2))));
        List<Geometry> joined = new ArrayList<>(parts);
        for (int i = 1; i < parts.size(); i++) {
            IndexedFacetDistance distance = new IndexedFacetDistance(parts.get(i));
            for (Polygon other : parts.subList(0, i)) {
                if (distance.isWithinDistance(other, width)) {
                    joined.add(Jts.FACTORY
                            .createLineString(distance.nearestPoints(other))
                            .buffer(2 * width, 1));
                }
            }
        }
        return pieces(merged(joined));
    }

    /** With fewer corners, and no further than a tolerance from where it was. */
    public static Region simplified(Region region, double tolerance) {
        return Jts.region((Polygon) TopologyPreservingSimplifier.simplify(Jts.polygon(region.loops()), tolerance));
    }

    /** Cut upright through its holes, into parts that have none. */
    public static List<Region> cutThroughHoles(Region region) {
        if (region.loops().size() == 1) {
            return List.of(region);
        }
        double cut = Region.of(region.loops().get(region.loops().size() / 2))
                .bounds()
                .center()
                .x();
        Box all = region.bounds().grown(region.bounds().longerSide());
        return Stream.of(
                        new Box(all.left(), all.bottom(), cut, all.top()),
                        new Box(cut, all.bottom(), all.right(), all.top()))
                .flatMap(half -> difference(List.of(region), List.of(Region.of(half.corners()))).stream())
                .flatMap(part -> cutThroughHoles(part).stream())
                .toList();
    }

    /** Without the pieces and holes that have less than this area. */
    public static List<Region> withoutSpecks(List<Region> regions, double area) {
        return union(regions.stream()
                .filter(region -> region.area() >= area)
                .map(region -> new Region(region.loops().stream()
                        .filter(loop -> Math.abs(Polygons.signedArea(Polygons.flatten(loop))) >= area)
                        .toList()))
                .toList());
    }

    private static int winding(List<Vec2> path, Vec2 point) {
        return IntStream.range(0, path.size())
                .map(i -> {
                    Vec2 from = path.get(i);
                    Vec2 to = path.get((i + 1) % path.size());
                    boolean crossed = Polygons.rayCrosses(point.x(), point.y(), from.x(), from.y(), to.x(), to.y());
                    return !crossed ? 0 : to.y() > from.y() ? 1 : -1;
                })
                .sum();
    }

    private static Geometry geometry(List<Region> regions) {
        return merged(
                regions.stream().map(region -> Jts.polygon(region.loops())).toList());
    }

    private static Geometry merged(List<? extends Geometry> parts) {
        return parts.isEmpty()
                ? Jts.FACTORY.createPolygon()
                : OverlayNGRobust.union(List.<Geometry>copyOf(parts), Jts.FACTORY);
    }

    private static List<Region> pieces(Geometry geometry) {
        return Jts.polygons(geometry).stream()
                .sorted(Comparator.comparingDouble(Polygon::getArea).reversed())
                .map(Jts::region)
                .toList();
    }
}
