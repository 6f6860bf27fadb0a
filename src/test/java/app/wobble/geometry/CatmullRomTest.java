package app.wobble.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CatmullRomTest {
    private final List<Vec2> uneven =
            List.of(new Vec2(0, 0), new Vec2(3, -0.1), new Vec2(4, 0), new Vec2(4.2, 2), new Vec2(1, 3));

    @Test
    void theCurvePassesThroughEveryPointWithNoCornerEvenAtTheSeam() {
        Spline curve = new CatmullRom().through(listOf(uneven), new BitSet());
        assertThat(IntStream.range(0, curve.segments()).mapToObj(i -> at(curve, i, 0)))
                .isEqualTo(uneven);
        assertSmooth(curve);
        assertSmooth(new CatmullRom().aroundHull(listOf(uneven)));
    }

    @Test
    void aSideBetweenTwoSharpPointsIsStraight() {
        BitSet sharp = new BitSet();
        sharp.set(3, 5);
        assertThat(at(new CatmullRom().through(listOf(uneven), sharp), 3, 0.5).distanceTo(new Vec2(2.6, 2.5)))
                .isLessThan(1e-12);
    }

    @Test
    void aHullWithClearCornersGetsThePlainCurve() {
        DoubleList hexagon = listOf(IntStream.range(0, 6)
                .mapToObj(i -> Vec2.polar(1, Numbers.TAU * i / 6))
                .toList());
        assertThat(at(new CatmullRom().aroundHull(hexagon), 2, 0.4)
                        .distanceTo(at(new CatmullRom().through(hexagon, new BitSet()), 2, 0.4)))
                .isLessThan(1e-12);
    }

    private static void assertSmooth(Spline curve) {
        for (int i = 0; i < curve.segments(); i++) {
            int next = (i + 1) % curve.segments();
            assertThat(at(curve, i, 1).distanceTo(at(curve, next, 0))).isLessThan(1e-12);
            assertThat(direction(curve, i, 1).distanceTo(direction(curve, next, 0)))
                    .isLessThan(1e-12);
        }
    }

    private static Vec2 at(Spline curve, int segment, double t) {
        return new Vec2(curve.at(2 * segment, t), curve.at(2 * segment + 1, t));
    }

    private static Vec2 direction(Spline curve, int segment, double t) {
        return new Vec2(curve.derivative(2 * segment, t), curve.derivative(2 * segment + 1, t)).unit();
    }

    private static DoubleList listOf(List<Vec2> points) {
        DoubleList list = new DoubleList();
        points.forEach(point -> list.add(point.x(), point.y()));
        return list;
    }
}
