package app.wobble.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CatmullRomTest {
    private final List<Vec2> uneven =
            List.of(new Vec2(0, 0), new Vec2(3, -0.1), new Vec2(4, 0), new Vec2(4.2, 2), new Vec2(1, 3));

    @Test
    void theCurvePassesThroughEveryPointWithNoCornerEvenAtTheSeam() {
        List<Cubic> curve = CatmullRom.through(uneven, i -> false);
        assertThat(curve).extracting(Cubic::from).isEqualTo(uneven);
        assertSmooth(curve);
        assertSmooth(CatmullRom.aroundHull(uneven));
    }

    @Test
    void aSideBetweenTwoSharpPointsIsStraight() {
        assertThat(CatmullRom.through(uneven, i -> i >= 3).get(3).at(0.5).distanceTo(new Vec2(2.6, 2.5)))
                .isLessThan(1e-12);
    }

    @Test
    void aHullWithClearCornersGetsThePlainCurve() {
        List<Vec2> hexagon = IntStream.range(0, 6)
                .mapToObj(i -> Vec2.polar(1, Numbers.TAU * i / 6))
                .toList();
        assertThat(CatmullRom.aroundHull(hexagon)
                        .get(2)
                        .at(0.4)
                        .distanceTo(
                                CatmullRom.through(hexagon, i -> false).get(2).at(0.4)))
                .isLessThan(1e-12);
    }

    private static void assertSmooth(List<Cubic> curve) {
        for (int i = 0; i < curve.size(); i++) {
            Cubic next = curve.get((i + 1) % curve.size());
            assertThat(curve.get(i).at(1).distanceTo(next.at(0))).isLessThan(1e-12);
            assertThat(curve.get(i)
                            .derivative(1)
                            .unit()
                            .distanceTo(next.derivative(0).unit()))
                    .isLessThan(1e-12);
        }
    }
}
