package app.wobble.render;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.PairKeys;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.render.surface.Surface;
import app.wobble.scene.Link;
import app.wobble.scene.Spring;
import app.wobble.scene.frame.BodyFrame;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws a spring as a coil seen a little from its end. Its turns spread and close as it stretches. */
final class CoilPainter {
    private static final int TURNS = 10;
    private static final int POINTS_PER_TURN = 16;

    /** As shares of its rest length: its radius, and the straight lead at each end. */
    private static final double RADIUS = 0.06;

    private static final double LEAD = 0.12;

    /** How far a turn leans along the coil, in radii. */
    private static final double LEAN = 0.35;

    private CoilPainter() {}

    /** All lengths are in pixels. One with no rest length is sized by the length that it has. */
    static void paint(Surface surface, Vec2 from, Vec2 to, double restLength, double width, int color) {
        double length = from.distanceTo(to);
        double size = restLength > 0 ? restLength : length;
        double lead = Math.min(LEAD * size, length / 4);
        Vec2 along = to.minus(from).unit();
        Vec2 across = new Vec2(-along.y(), along.x());
        List<Vec2> points = new ArrayList<>(List.of(from));
        // Half a turn more, so that it leaves on the far side of where it began.
        int count = TURNS * POINTS_PER_TURN + POINTS_PER_TURN / 2;
        for (int i = 0; i <= count; i++) {
            Vec2 turn = Vec2.polar(RADIUS * size, Numbers.TAU * i / POINTS_PER_TURN);
            double lean = LEAN * RADIUS * size;
            double distance = lead + lean + (length - 2 * (lead + lean)) * i / count - LEAN * turn.x();
            points.add(from.plus(along.times(distance)).plus(across.times(turn.y())));
        }
        points.add(to);
        surface.polyline(Polygons.flatten(points), Math.min(width, size / (4 * TURNS)), color);
    }

    /** Those of a body that have not torn. The scale is in pixels to a metre. */
    static void paintAll(Surface surface, BodyFrame body, double[] pixels, double scale, double width, int color) {
        List<Spring> coils = coilsOf(body);
        Set<Long> intact = new HashSet<>();
        for (int[] pairs : coils.isEmpty()
                ? List.<int[]>of()
                : List.of(body.topology().springs(), body.topology().sticks())) {
            for (int k = 0; k < pairs.length; k += 2) {
                intact.add(PairKeys.unordered(pairs[k], pairs[k + 1]));
            }
        }
        for (Spring coil : coils) {
            if (intact.contains(PairKeys.unordered(coil.a(), coil.b()))) {
                double rest = new Link(0, 0, coil, null).lengthBetween(body.body(), body.body());
                paint(surface, Vec2.at(pixels, coil.a()), Vec2.at(pixels, coil.b()), rest * scale, width, color);
            }
        }
    }

    /** Those of some pairs of particles that are not drawn as coils. */
    static int[] straight(BodyFrame body, int[] pairs) {
        Set<Long> coils = coilsOf(body).stream()
                .map(coil -> PairKeys.unordered(coil.a(), coil.b()))
                .collect(Collectors.toSet());
        return coils.isEmpty()
                ? pairs
                : IntStream.range(0, pairs.length)
                        .filter(k -> !coils.contains(PairKeys.unordered(pairs[k], pairs[k ^ 1])))
                        .map(k -> pairs[k])
                        .toArray();
    }

    private static List<Spring> coilsOf(BodyFrame body) {
        return body.body().springs().stream().filter(Spring::coil).toList();
    }
}
