package app.wobble.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;

class PortableMathTest {
    private static final double[] EDGES = {
        0, -0.0, 1, -1, Double.MIN_VALUE, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NaN
    };

    @Test
    void eachFunctionIsWithinFourUnitsInTheLastPlace() {
        assertClose(PortableMath::sin, StrictMath::sin, -12, 6);
        assertClose(PortableMath::cos, StrictMath::cos, -12, 6);
        assertClose(PortableMath::exp, StrictMath::exp, -12, 4);
        assertClose(PortableMath::expm1, StrictMath::expm1, -12, 4);
        assertClose(PortableMath::log, StrictMath::log, -320, 308);
        assertClose(PortableMath::log, StrictMath::log, -1, 1);
        assertClose(PortableMath::asin, StrictMath::asin, -6, 0.1);
        assertClose(PortableMath::acos, StrictMath::acos, -6, 0.1);
        assertClose(y -> PortableMath.atan2(y, 1.5), y -> StrictMath.atan2(y, 1.5), -8, 8);
        assertClose(x -> PortableMath.atan2(-0.7, x), x -> StrictMath.atan2(-0.7, x), -8, 8);
    }

    @Test
    void anAngleOfZerosOrInfinitiesIsThatOfTheStandard() {
        for (double y : EDGES) {
            for (double x : EDGES) {
                assertThat(Double.valueOf(PortableMath.atan2(y, x)))
                        .as("%s, %s", y, x)
                        .isEqualTo(Double.valueOf(StrictMath.atan2(y, x)));
            }
        }
    }

    @Test
    void aHugeAngleStillGivesAPointOfTheCircle() {
        for (double angle : new double[] {1e9, -1e12, 1e100, Double.MAX_VALUE}) {
            assertThat(Numbers.length(PortableMath.sin(angle), PortableMath.cos(angle)))
                    .isCloseTo(1, within(1e-15));
        }
        assertThat(PortableMath.sin(1e9)).isCloseTo(StrictMath.sin(1e9), within(Math.ulp(1e9)));
    }

    @Test
    void aPowerGoesToZeroAndToInfinityAsItShould() {
        assertThat(PortableMath.pow(3, -2)).isCloseTo(1.0 / 9, within(1e-16));
        assertThat(PortableMath.pow(0, 2)).isZero();
        assertThat(PortableMath.pow(0, 0)).isOne();
        assertThat(PortableMath.pow(0, -1)).isInfinite();
        assertThat(PortableMath.pow(1e300, 5)).isInfinite();
    }

    /** At the edge cases, and at arguments of either sign between two powers of ten. */
    private static void assertClose(DoubleUnaryOperator own, DoubleUnaryOperator standard, double least, double most) {
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            double x = i < EDGES.length ? EDGES[i] : Math.pow(10, random.nextDouble(least, most)) * (i % 2 * 2 - 1);
            double expected = standard.applyAsDouble(x);
            assertThat(own.applyAsDouble(x))
                    .as("at %s", x)
                    .isCloseTo(expected, within(Double.isFinite(expected) ? 4 * Math.ulp(expected) : 0));
        }
    }
}
