package app.wobble.editor.instruments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.wobble.editor.FakeUser;
import app.wobble.geometry.Vec2;
import app.wobble.instruments.Subject;
import app.wobble.instruments.plot.Axis;
import app.wobble.instruments.plot.Chart;
import app.wobble.instruments.plot.Curve;
import app.wobble.instruments.plot.Graph;
import app.wobble.instruments.plot.Quantity;
import app.wobble.instruments.plot.Series;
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
        assertThat(reading(Series.SPEED)).isCloseTo(2.19, within(0.02));

        plot.seek(9);
        assertThat(user.editor.frame().time()).isEqualTo(2);
        plot.seek(-1);
        assertThat(user.editor.frame().time()).isZero();
    }

    @Test
    void theWindowFollowsARunAndStandsStillWhileTheCursorMovesWithinIt() {
        plot.setSpan(2);
        user.play(300);
        assertThat(chart().along().low()).isEqualTo(3);

        plot.seek(3.5);
        assertThat(chart().along().low()).isEqualTo(3);

        plot.seek(1);
        assertThat(chart().along().low()).isEqualTo(1);
    }

    @Test
    void aRewindAndAChangeReplaceTheCurveFromThereOn() {
        user.play(60);
        double before = reading(Series.Y);

        plot.seek(0);
        user.slide("Stiffness", 200).play(60);

        assertThat(reading(Series.Y))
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

        assertThat(plot.table()).containsKey("everything: y (m)");
    }

    @Test
    void hidingTheLargeCurvesFitsTheAxisToTheRest() {
        user.play(120);
        assertThat(chart().upright("Energy (J)").high()).isGreaterThan(12);

        plot.show(Series.TOTAL, false);
        plot.show(Series.GRAVITATIONAL, false);

        assertThat(chart().upright("Energy (J)").high()).isEqualTo(1);
        assertThat(chart().line(new Curve(Subject.EVERYTHING, Series.TOTAL))).isEmpty();
    }

    @Test
    void withZeroAtTheLowestPointTheTotalIsTheEnergyThatChangesHands() {
        user.play(120);

        plot.setZeroAtLowest(true);

        assertThat(reading(Series.TOTAL)).isCloseTo(0.962, within(0.01));
        assertThat(chart().upright("Energy (J)").high()).isEqualTo(1);
    }

    @Test
    void thePeriodIsTheTextbooksAndHalvesAtFourTimesTheStiffness() {
        plot.setQuantity(Quantity.POSITION);
        user.play(120);
        assertThat(plot.data().peaks().period()).isEmpty();

        user.play(180);
        double textbook = 2 * Math.PI * Math.sqrt(0.1 / 2);
        assertThat(plot.data().peaks().period()).hasValueCloseTo(textbook, within(0.001));

        user.slide("Stiffness", 8).play(240);
        assertThat(plot.data().peaks().period()).hasValueCloseTo(textbook / 2, within(0.001));
    }

    @Test
    void aSwingThatHasDiedHasNoPeriod() {
        plot.setQuantity(Quantity.POSITION);

        user.slide("Damping", 3).play(900);

        assertThat(plot.data().peaks().period()).isEmpty();
    }

    @Test
    void aNarrowChartKeepsASpikeOfOneFrame() {
        double[] values = new double[3601];
        values[1777] = 10;
        Curve curve = new Curve(Subject.EVERYTHING, Series.TOTAL);
        Chart chart =
                new Chart(new Chart.Data(new Graph(List.of(curve), null, 60), 0, 0, Map.of(curve, values)), 200, 100);
        assertThat(chart.line(curve))
                .hasSizeLessThan(500)
                .containsSequence(chart.along().place(1777 / 60.0), 0);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "5, 5", "-1e-12, 1e-12", "0.1, 0.7", "1e9, 1e9", "-1e308, 1e308", "1e308, 1e308"})
    void anyRangeGetsAFewTicksWithDifferentLabels(double least, double most) {
        List<String> labels =
                Axis.around(least, most, 116).ticks().stream().map(Axis::label).toList();

        assertThat(labels).hasSizeBetween(2, 9).doesNotHaveDuplicates().allMatch(label -> label.length() <= 11);
    }

    @Test
    void aSpringsTensionAgainstItsLengthIsHookesLine() {
        user.play(90)
                .pause()
                .click(user.running(0).position(0).toward(user.running(0).position(1), 0.5));
        plot.setQuantity(Quantity.SPRING);
        Curve length = plot.followed().get(0);
        plot.show(Series.LENGTH, false);
        plot.setAgainst(length);
        double[] lengths = plot.data().of(length);
        assertThat(range(lengths)).isGreaterThan(0.9);
        assertThat(plot.data().of(plot.followed().get(1)))
                .containsExactly(
                        Arrays.stream(lengths).map(metres -> 2 * (metres - 3)).toArray(), within(1e-5));
        Chart chart = chart();
        assertThat(chart.timeAt(chart.point(plot.followed().get(1), 10))).isEqualTo(10 / 60.0);
    }

    @Test
    void keptCurvesStayBesideThoseOfAnotherThingUntilTheirOwnIsDeleted() {
        user.editor.edit(
                "Add",
                scene -> scene.plus(
                        Body.of(List.of(Particle.at(2, 7).withMass(3))).withName("stone")));
        user.click(new Vec2(2, 7));
        plot.setQuantity(Quantity.MOMENTUM);
        plot.show(Series.PX, false);
        plot.keep();
        user.click(new Vec2(6, 5));
        plot.setQuantity(Quantity.ACCELERATION);
        user.play(21).pause();
        Chart.Data data = plot.data();
        assertThat(data.shown())
                .map(curve -> curve.nameIn(user.editor.scene()))
                .containsExactly("stone: py", "bob, particle 1: ax", "bob, particle 1: ay");
        assertThat(data.atCursor(plot.kept().get(0))).isCloseTo(-3 * 9.81 * 21 / 60, within(1e-6));
        // In the middle of the last step, by a = -g cos(ωt).
        assertThat(data.atCursor(data.shown().get(2)))
                .isCloseTo(-9.81 * Math.cos(Math.sqrt(20) * 20.5 / 60), within(0.02));
        assertThat(plot.table()).containsKeys("stone: py (kg·m/s)", "bob, particle 1: kinetic energy (J)");
        user.click(user.running(1).position(0)).commands.deleteSelection();
        assertThat(plot.kept()).isEmpty();
    }

    @Test
    void twoPeaksGiveTheTimeBetweenThemBeforeThereIsAPeriod() {
        plot.setQuantity(Quantity.POSITION);
        user.play(200);
        assertThat(plot.data().peaks().text()).isEqualTo("Peak to peak: 1.405 s");
    }

    private Chart chart() {
        return new Chart(plot.data(), 400, 120);
    }

    private double reading(Series series) {
        plot.setQuantity(Arrays.stream(Quantity.values())
                .filter(each -> each.series().contains(series))
                .findFirst()
                .orElseThrow());
        return plot.data().atCursor(plot.followed().get(plot.quantity().series().indexOf(series)));
    }

    private static double range(double[] values) {
        return Arrays.stream(values).max().orElseThrow()
                - Arrays.stream(values).min().orElseThrow();
    }
}
