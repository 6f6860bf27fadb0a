package app.wobble.export.encode;

import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.scene.frame.BodyFrame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Counter-clockwise triangles that fill one body through a run. A mesh has its cells. A hull or a ring is cut up here,
 * and keeps its triangles for as long as they still fill it.
 */
final class Triangles {
    private int[][] loops = {};
    private int[] corners = {};

    /** Three particle indices for each triangle. */
    int[] of(BodyFrame body) {
        if (body.topology().cells().length > 0) {
            return body.topology().cells();
        }
        int[][] now = body.loops().toArray(int[][]::new);
        if (!Arrays.deepEquals(now, loops) || anyTurnedOver(body)) {
            loops = now;
            corners = Arrays.stream(now)
                    .flatMapToInt(loop -> clipEars(body, loop))
                    .toArray();
        }
        return corners;
    }

    private boolean anyTurnedOver(BodyFrame body) {
        return IntStream.range(0, corners.length / 3)
                .anyMatch(i -> twiceArea(
                                body.position(corners[3 * i]),
                                body.position(corners[3 * i + 1]),
                                body.position(corners[3 * i + 2]))
                        < 0);
    }

    /** Every second corner goes in each round, which makes stouter triangles than a fan. */
    private static IntStream clipEars(BodyFrame body, int[] loop) {
        List<Integer> left = new ArrayList<>(Arrays.stream(loop).boxed().toList());
        if (Polygons.signedArea(Polygons.select(body.sharedPositions(), loop)) < 0) {
            Collections.reverse(left);
        }
        IntStream.Builder triangles = IntStream.builder();
        int at = 0;
        int passedOver = 0;
        while (left.size() >= 3) {
            at %= left.size();
            int before = left.get(Math.floorMod(at - 1, left.size()));
            int tip = left.get(at);
            int after = left.get((at + 1) % left.size());
            // A ring that crosses itself may have no ear at all.
            if (passedOver++ >= left.size() || isEar(body, before, tip, after, left)) {
                triangles.add(before).add(tip).add(after);
                left.remove(at);
                passedOver = 0;
            }
            at++;
        }
        return triangles.build();
    }

    private static boolean isEar(BodyFrame body, int before, int tip, int after, List<Integer> loop) {
        Vec2 a = body.position(before);
        Vec2 b = body.position(tip);
        Vec2 c = body.position(after);
        return twiceArea(a, b, c) > 0
                && loop.stream()
                        .filter(other -> other != before && other != tip && other != after)
                        .map(body::position)
                        .noneMatch(p -> twiceArea(a, b, p) >= 0 && twiceArea(b, c, p) >= 0 && twiceArea(c, a, p) >= 0);
    }

    private static double twiceArea(Vec2 a, Vec2 b, Vec2 c) {
        return b.minus(a).cross(c.minus(a));
    }
}
