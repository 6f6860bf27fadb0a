package app.wobble.scene.frame;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import java.util.ArrayList;
import java.util.List;

/** Widens a closed line outward, which is to its right, by a radius at each point. Corners come out round. */
final class Widening {
    /** Radians between the points of a round corner: of a large one, and of one a few pixels across. */
    private static final double FINEST_STEP = 0.25;

    private static final double COARSEST_STEP = 0.6;

    /** Pixels by which the chords of a small corner may fall short of its arc. */
    private static final double SAG = 0.1;

    /** Pixels. Points closer than this have no direction between them worth following. */
    private static final double SAME_POINT = 0.01;

    private final List<Vec2> points = new ArrayList<>();
    private final List<Double> radii = new ArrayList<>();
    private final double pixel;

    Widening(double pixelsPerMetre) {
        pixel = 1 / pixelsPerMetre;
    }

    void add(Vec2 point, double radius) {
        if (points.isEmpty()
                || Math.min(point.distanceTo(points.get(points.size() - 1)), point.distanceTo(points.get(0)))
                        > SAME_POINT * pixel) {
            points.add(point);
            radii.add(radius);
        }
    }

    /** As x, y pairs. One point gives a disc, and two a capsule. */
    double[] loop() {
        List<Vec2> loop = new ArrayList<>();
        int count = points.size();
        if (count == 1) {
            addArc(loop, points.get(0), new Vec2(Math.max(radii.get(0), pixel), 0), Numbers.TAU);
        }
        for (int i = 0; i < count && count > 1; i++) {
            Vec2 point = points.get(i);
            Vec2 in = point.minus(points.get((i + count - 1) % count)).unit();
            Vec2 out = points.get((i + 1) % count).minus(point).unit();
            double radius = radii.get(i);
            double cos = in.dot(out);
            double step = arcStep(radius);
            if (radius > 0 && cos < 1 - step * step / 2 && (in.cross(out) > 0 || cos < -0.999)) {
                addArc(loop, point, new Vec2(in.y(), -in.x()).times(radius), StrictMath.acos(Math.max(cos, -1)));
            } else {
                // Where the two widened edges meet, but never further than twice the radius.
                Vec2 middle = in.plus(out);
                loop.add(point.plus(new Vec2(middle.y(), -middle.x()).times(radius / Math.max(1 + cos, 0.5))));
            }
        }
        return Polygons.flatten(loop);
    }

    private double arcStep(double radius) {
        return Numbers.clamp(Math.sqrt(8 * SAG * pixel / radius), FINEST_STEP, COARSEST_STEP);
    }

    private void addArc(List<Vec2> loop, Vec2 center, Vec2 start, double angle) {
        int steps = (int) Math.ceil(angle / arcStep(start.length()));
        Vec2 turn = Vec2.polar(1, angle / steps);
        Vec2 arm = start;
        for (int step = 0; step <= steps; step++) {
            loop.add(center.plus(arm));
            arm = new Vec2(turn.x() * arm.x() - turn.y() * arm.y(), turn.y() * arm.x() + turn.x() * arm.y());
        }
    }
}
