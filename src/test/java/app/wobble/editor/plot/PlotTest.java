package app.wobble.editor.plot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.wobble.editor.FakeUser;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Material;
import app.wobble.scene.Particle;
import app.wobble.scene.Spring;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlotTest {
    /** 0.1 kg on 2 N/m, let go at the spring's rest length. It drops by twice mg/k. */
    private static final Body BOB = Body.of(List.of(Particle.at(6, 8).withPinned(true), Particle.at(6, 5)))
            .withSprings(List.of(Spring.between(0, 1)))
            .withMaterial(Material.DEFAULT.withStiffness(2).withDamping(0))
            .withName("bob");

    private final FakeUser user = new FakeUser().openRoomWith(BOB);
    private final Plot plot = new Plot(user.editor);

    @Test
    void anUndampedSpringTradesEnergyWhileTheTotalStaysLevel() {
        user.play(120);
        Map<String, double[]> table = plot.table();

        assertThat(range(table.get("elastic energy (J)"))).isCloseTo(0.962, within(0.01));
        assertThat(range(table.get("gravitational energy (J)"))).isCloseTo(0.962, within(0.01));
        assertThat(range(table.get("kinetic energy (J)"))).isCloseTo(0.24, within(0.01));
        assertThat(range(table.get("total energy (J)"))).isLessThan(0.005);
    }

    @Test
    void aParticleChosenAfterTheRunShowsItsWholePastAndStaysWhenTheSelectionIsCleared() {
        user.play(120).pause().click(user.running(0).position(1));
        plot.setQuantity(Quantity.POSITION);
        assertThat(plot.caption()).isEqualTo("of bob, particle 1");

        user.escape();

        assertThat(range(plot.table().get("bob, particle 1: y (m)"))).isCloseTo(0.981, within(0.01));
    }

    @Test
    void seekingMovesTheCursorAndTheReadingsAndStopsAtTheEndsOfTheRecording() {
        user.play(120);

        plot.seek(0.35);
        assertThat(user.editor.frame().number()).isEqualTo(21);
        assertThat(user.editor.playback().playing()).isFalse();
        assertThat(plot.valueAtCursor(Series.SPEED)).isCloseTo(2.19, within(0.02));

        plot.seek(9);
        assertThat(plot.cursor()).isEqualTo(2);
        plot.seek(-1);
        assertThat(plot.cursor()).isZero();
    }

    @Test
    void theWindowFollowsARunAndStandsStillWhileTheCursorMovesWithinIt() {
        plot.setSpan(2);
        user.play(300);
        assertThat(plot.chart(400, 100).time().low()).isEqualTo(3);

        plot.seek(3.5);
        assertThat(plot.chart(400, 100).time().low()).isEqualTo(3);

        plot.seek(1);
        assertThat(plot.chart(400, 100).time().low()).isEqualTo(1);
    }

    @Test
    void aRewindAndAChangeReplaceTheCurveFromThereOn() {
        user.play(60);
        double before = plot.valueAtCursor(Series.Y);

        plot.seek(0);
        user.slide("Stiffness", 200).play(60);

        assertThat(plot.valueAtCursor(Series.Y))
                .isCloseTo(user.running(0).position(1).y(), within(1e-9))
                .isNotCloseTo(before, within(0.1));
    }

    @Test
    void aParticleHasNoValuesFromBeforeItWasMadeAndIsLetGoWhenDeleted() {
        user.play(30).pause();
        user.editor.edit("Add", scene -> scene.plus(Body.of(List.of(Particle.at(2, 7)))));
        user.click(new Vec2(2, 7)).play(10);
        double[] heights = plot.table().get("body 2: y (m)");
        assertThat(heights[29]).isNaN();
        assertThat(heights[30]).isCloseTo(7, within(1e-9));

        user.commands.deleteSelection();

        assertThat(plot.table()).containsKey("centre of mass of everything: y (m)");
    }

    @Test
    void hidingTheLargeCurvesFitsTheAxisToTheRest() {
        user.play(120);
        assertThat(plot.chart(400, 120).value().high()).isGreaterThan(12);

        plot.show(Series.TOTAL, false);
        plot.show(Series.GRAVITATIONAL, false);

        assertThat(plot.chart(400, 120).value().high()).isEqualTo(1);
        assertThat(plot.chart(400, 120).line(Series.TOTAL)).isEmpty();
    }

    @Test
    void withZeroAtTheLowestPointTheTotalIsTheEnergyThatChangesHands() {
        user.play(120);

        plot.setZeroAtLowest(true);

        assertThat(plot.valueAtCursor(Series.TOTAL)).isCloseTo(0.962, within(0.01));
        assertThat(plot.chart(400, 120).value().high()).isEqualTo(1);
    }

    @Test
    void thePeriodIsTheTextbooksAndHalvesAtFourTimesTheStiffness() {
        plot.setQuantity(Quantity.POSITION);
        user.play(120);
        assertThat(plot.period()).isEmpty();

        user.play(180);
        double textbook = 2 * Math.PI * Math.sqrt(0.1 / 2);
        assertThat(plot.period()).hasValueCloseTo(textbook, within(0.001));

        user.slide("Stiffness", 8).play(240);
        assertThat(plot.period()).hasValueCloseTo(textbook / 2, within(0.001));
    }

    @Test
    void aSwingThatHasDiedHasNoPeriod() {
        plot.setQuantity(Quantity.POSITION);

        user.slide("Damping", 3).play(900);

        assertThat(plot.period()).isEmpty();
    }

    @Test
    void aNarrowChartKeepsASpikeOfOneFrame() {
        double[] values = new double[3601];
        values[1777] = 10;
        Chart chart = new Chart(Axis.exactly(0, 60, 200), 100, 0, Map.of(Series.TOTAL, values));

        double[] line = chart.line(Series.TOTAL);

        assertThat(line).hasSizeLessThan(500);
        assertThat(line).containsSequence(chart.time().place(1777 / 60.0), chart.y(10));
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "5, 5", "-1e-12, 1e-12", "0.1, 0.7", "1e9, 1e9", "-1e308, 1e308", "1e308, 1e308"})
    void anyRangeGetsAFewTicksWithDifferentLabels(double least, double most) {
        List<String> labels =
                Axis.around(least, most, 116).ticks().stream().map(Axis::label).toList();

        assertThat(labels).hasSizeBetween(2, 9).doesNotHaveDuplicates().allMatch(label -> label.length() <= 11);
    }

    private static double range(double[] values) {
        return Arrays.stream(values).max().orElseThrow()
                - Arrays.stream(values).min().orElseThrow();
    }
}
