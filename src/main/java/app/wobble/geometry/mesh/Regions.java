package app.wobble.geometry.mesh;

import app.wobble.geometry.Box;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** Makes regions from paths, and combines them. Every result lists its largest piece first. */
public final class Regions {
    /** Which points a path that crosses itself encloses, as in SVG. */
    public enum FillRule {
        NON_ZERO,
        EVEN_ODD
    }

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

    static Geometry geometry(List<Region> regions) {
        return merged(
                regions.stream().map(region -> Jts.polygon(region.loops())).toList());
    }

    static Geometry merged(List<? extends Geometry> parts) {
        return parts.isEmpty()
                ? Jts.FACTORY.createPolygon()
                : OverlayNGRobust.union(List.<Geometry>copyOf(parts), Jts.FACTORY);
    }

    static List<Region> pieces(Geometry geometry) {
        return Jts.polygons(geometry).stream()
                .sorted(Comparator.comparingDouble(Polygon::getArea).reversed())
                .map(Jts::region)
                .toList();
    }
}
