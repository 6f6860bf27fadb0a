package app.wobble.render.surface;

import app.wobble.geometry.Vec2;
import java.util.List;

/**
 * One triangle of a picture on a surface.
 *
 * @param corners pixels
 * @param uvs each corner's place in the picture
 * @param margin pixels by which the picture carries on past its sides, to reach a smoothed outline
 */
public record Facet(List<Vec2> corners, List<Vec2> uvs, double margin) {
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

    Vec2 pixelStep(Vec2 uvStep) {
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
