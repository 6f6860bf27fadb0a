package app.wobble.render;

import app.wobble.geometry.Box;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.render.surface.Surface;
import app.wobble.scene.Air;
import app.wobble.scene.Owner;
import app.wobble.scene.Walls;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.List;

/** Draws the wind as streaks that drift with the air, and bend with its gusts. */
final class WindPainter {
    /** Points between streaks, about. */
    private static final double SPACING = 80;

    /** Seconds: the travel that a streak's length stands for, and the time in which it fades in and out. */
    private static final double TRAIL = 0.12;

    private static final double LIFE = 1.6;

    private static final int SEGMENTS = 4;

    private WindPainter() {}

    static void paint(Frame frame, Surface surface, Viewport viewport, Look look) {
        Air air = frame.driven(frame.scene().settings(), Owner.WORLD, 0).air();
        if (!air.blows()) {
            return;
        }
        Walls walls = frame.scene().settings().walls();
        Box room = new Box(walls.left(), walls.bottom(), walls.right(), walls.top());
        Vec2 drift = frame.direction().airDrift();
        // A power of two, so that streaks keep their places as the view zooms.
        double step = Math.scalb(1.0, Math.getExponent(1.5 * SPACING * look.density() / viewport.scale()));
        Box inAir = viewport.visible().moved(drift.times(-1));
        for (int column = -1; column <= viewport.width() / viewport.scale() / step + 1; column++) {
            for (int row = -1; row <= viewport.height() / viewport.scale() / step + 1; row++) {
                Vec2 cell = new Vec2(Math.floor(inAir.left() / step) + column, Math.floor(inAir.bottom() / step) + row);
                long seed = 3 * (7919L * (long) cell.x() + (long) cell.y());
                List<Vec2> streak = streakFrom(
                        cell.plus(new Vec2(scatter(seed), scatter(seed + 1)))
                                .times(step)
                                .plus(drift),
                        air,
                        frame,
                        step);
                double strength = StrictMath.sin(Numbers.TAU * (frame.time() / LIFE + scatter(seed + 2)));
                if (strength > 0 && streak.stream().allMatch(room::contains)) {
                    surface.polyline(
                            viewport.toPixels(Polygons.flatten(streak)),
                            1.25 * look.density(),
                            Palette.faded(look.theme().accent(), 0.4 * strength));
                }
            }
        }
    }

    private static List<Vec2> streakFrom(Vec2 start, Air air, Frame frame, double longest) {
        List<Vec2> points = new ArrayList<>(List.of(start));
        for (int k = 0; k < SEGMENTS; k++) {
            Vec2 velocity = air.velocityAt(points.get(k), frame.direction().airDrift(), frame.time());
            points.add(points.get(k)
                    .plus(velocity.unit()
                            .times(Numbers.clamp(TRAIL * velocity.length(), longest / 8, longest) / SEGMENTS)));
        }
        return points;
    }

    /** A number from 0 to 1 that looks random, and is the same in a browser. It is a multiplicative hash, twice over. */
    private static double scatter(long seed) {
        long golden = 0x9e3779b97f4a7c15L;
        long mixed = seed * golden;
        return (((mixed ^ (mixed >>> 32)) * golden) >>> 11) * 0x1p-53;
    }
}
