package app.wobble.render.surface;

import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import java.util.List;
import java.util.stream.Stream;

/**
 * One triangle of a picture on a surface.
 *
 * @param corners pixels
 * @param uvs each corner's place in the picture
 * @param margin pixels by which the picture carries on past its sides, to reach a smoothed outline
 */
public record Facet(List<Vec2> corners, List<Vec2> uvs, double margin) {
    /** Pixels by which clipped copies of a picture overlap. */
    private static final double SEAM = 0.7;

    /**
     * For a surface that cannot bend a picture, and lays a clipped copy on each triangle: first those that reach past the
     * rim, and then all, with just the margin that hides the seams.
     */
    public static List<Facet> overlapping(List<Facet> facets) {
        return Stream.concat(
                        facets.stream().filter(facet -> facet.margin > 0),
                        facets.stream().map(facet -> new Facet(facet.corners, facet.uvs, SEAM)))
                .filter(facet -> facet.twiceArea() != 0 && facet.twiceUvArea() != 0)
                .toList();
    }

    /** Its corners as x, y pairs, moved out by its margin. */
    public double[] widened() {
        Vec2 middle = Polygons.mean(corners);
        return Polygons.flatten(corners.stream()
                .map(corner -> corner.plus(corner.minus(middle).unit().times(2 * margin)))
                .toList());
    }

    /** Where the picture's top left corner would lie, were all of it laid as this part is. */
    public Vec2 pictureOrigin() {
        return corners.get(0).minus(pixelStep(uvs.get(0)));
    }

    /** Twice its area in pixels, signed by its winding. */
    double twiceArea() {
        return twiceArea(corners);
    }

    double twiceUvArea() {
        return twiceArea(uvs);
    }

    /** How much the place in the picture changes over a step on the surface. */
    Vec2 uvStep(Vec2 step) {
        return carry(step, corners, uvs);
    }

    public Vec2 pixelStep(Vec2 uvStep) {
        return carry(uvStep, uvs, corners);
    }

    private static Vec2 carry(Vec2 step, List<Vec2> from, List<Vec2> to) {
        Vec2 first = from.get(1).minus(from.get(0));
        Vec2 second = from.get(2).minus(from.get(0));
        return to.get(1)
                .minus(to.get(0))
                .times(step.cross(second) / twiceArea(from))
                .plus(to.get(2).minus(to.get(0)).times(first.cross(step) / twiceArea(from)));
    }

    private static double twiceArea(List<Vec2> points) {
        return points.get(1).minus(points.get(0)).cross(points.get(2).minus(points.get(0)));
    }
}
