package app.wobble.editor.controls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScaleTest {
    private static final Scale STIFFNESS = Scale.logarithmic("N/m", 2, 20_000);
    private static final Scale TEAR = Scale.logarithmic("×", 0.05, 5).orUnset("never");

    @Test
    void equalStepsOfALogarithmicSliderAreEqualFactors() {
        assertThat(Stream.of(0.0, 0.25, 0.5, 1.0).map(STIFFNESS::valueAt)).containsExactly(2.0, 20.0, 200.0, 20_000.0);
        assertThat(STIFFNESS.placeOf(200)).isCloseTo(0.5, within(1e-9));
    }

    @Test
    void aNumberMayBeTypedWithACommaOrBeyondTheSlidersEnd() {
        assertThat(STIFFNESS.parse(" 2,5 ")).hasValue(2.5);
        assertThat(STIFFNESS.parse("1e9")).hasValue(1e9);
        assertThat(STIFFNESS.placeOf(1e9)).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "soft", "-1", "0", "NaN", "1e999", "5f"})
    void whatIsNoNumberInRangeIsRefused(String typed) {
        assertThat(STIFFNESS.parse(typed)).isEmpty();
    }

    @Test
    void theRightEndOfAnOptionalValueMeansNever() {
        assertThat(TEAR.format(TEAR.valueAt(1))).isEqualTo("never");
        assertThat(TEAR.parse("Never").orElseThrow()).isNaN();
    }
}
