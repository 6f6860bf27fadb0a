package app.wobble.render;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.render.surface.Surface;
import app.wobble.scene.Particle;
import app.wobble.scene.frame.BodyFrame;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Draws what tells the discs of a rigid body from plain ones. Places and radii are in pixels. */
final class WheelPainter {
    private static final int SPOKES = 3;

    /** As a share of the radius. A hoop is drawn with some width all the same. */
    private static final double WIDEST_HOLE = 0.78;

    private final Surface surface;
    private final Theme theme;
    private final double stroke;

    WheelPainter(Surface surface, Look look) {
        this.surface = surface;
        theme = look.theme();
        stroke = BodyPainter.STROKE * look.density();
    }

    /** A lone disc with more inertia than a full one is drawn as the ring that has it. */
    void paintWheel(BodyFrame body, double[] pixels, double[] radii, double inertia, int color) {
        Particle disc = body.design(0);
        double hollow = Math.sqrt(Numbers.clamp(
                2 * inertia / (disc.mass() * disc.radius() * disc.radius()) - 1, 0, WIDEST_HOLE * WIDEST_HOLE));
        List<double[]> loops = new ArrayList<>(List.of(circle(Vec2.at(pixels, 0), radii[0] - stroke / 2, 1)));
        if (hollow * radii[0] > stroke) {
            loops.add(circle(Vec2.at(pixels, 0), hollow * radii[0], -1));
        }
        surface.shape(
                loops,
                true,
                Palette.mixed(color, theme.background(), 0.2),
                Palette.mixed(color, theme.ink(), 0.25),
                stroke);
        paintSpokes(body, pixels, radii, color);
    }

    private static double[] circle(Vec2 center, double radius, int sense) {
        return Polygons.flatten(IntStream.range(0, 64)
                .mapToObj(i -> center.plus(Vec2.polar(radius, sense * Numbers.TAU * i / 64)))
                .toList());
    }

    /** Spokes on each large disc of a rigid body, or nothing would show that a ball turns. */
    void paintSpokes(BodyFrame body, double[] pixels, double[] radii, int color) {
        for (int i = 0; i < radii.length; i++) {
            Vec2 center = Vec2.at(pixels, i);
            for (int spoke = 0; spoke < SPOKES && radii[i] > 3 * stroke; spoke++) {
                Vec2 rim = center.plus(Vec2.polar(radii[i] - stroke, spoke * Numbers.TAU / SPOKES - body.angle()));
                // One is bolder, so that a third of a turn does not look like none.
                surface.line(center, rim, spoke == 0 ? stroke : stroke / 2, Palette.mixed(color, theme.ink(), 0.55));
            }
        }
    }
}
