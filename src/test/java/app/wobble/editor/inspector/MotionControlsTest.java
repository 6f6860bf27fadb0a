package app.wobble.editor.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.wobble.editor.FakeUser;
import app.wobble.editor.controls.Section;
import app.wobble.editor.tools.ToolKind;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Scene;
import app.wobble.scene.Spring;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The controls of obstacles, muscles and the wave. */
class MotionControlsTest {
    private final FakeUser user = new FakeUser();

    @Test
    void anObstaclesControlsShowWhileItIsSelected() {
        user.choose(ToolKind.BOX_OBSTACLE).drag(4, 4, 8, 5);
        assertThat(user.section("Obstacle").subject().get()).isEqualTo("box 1");

        assertThat(user.escape().shownSections()).extracting(Section::title).doesNotContain("Obstacle");
    }

    @Test
    void spinTurnsTheSelectedObstacleAlone() {
        user.choose(ToolKind.BOX_OBSTACLE)
                .click(3, 4)
                .click(9, 4)
                .slide("Spin", 2)
                .play(30);

        assertThat(user.editor.frame().obstacles().get(0).angle()).isZero();
        assertThat(user.editor.frame().obstacles().get(1).angle()).isCloseTo(1, within(1e-6));
    }

    @Test
    void swaySwingsAnObstacleAsFarAsAskedInAQuarterOfItsPeriod() {
        user.choose(ToolKind.CIRCLE_OBSTACLE)
                .click(6, 4)
                .slide("Sway x", 2)
                .slide("Sway y", 1)
                .slide("Period", 2)
                .play(30);

        assertThat(user.editor.frame().obstaclePoints(0).get(0).distanceTo(new Vec2(8, 5)))
                .isLessThan(1e-6);
    }

    @Test
    void anObstaclesOwnFrictionCanBeSetAndTakenBack() {
        Scene plain = user.choose(ToolKind.BOX_OBSTACLE).click(6, 4).scene();

        assertThat(user.slide("Friction", 0.1).scene().obstacles().get(0).friction())
                .isEqualTo(0.1);
        assertThat(user.slide("Friction", Double.NaN).scene()).isEqualTo(plain);
    }

    @Test
    void aMuscleSwingsItsSpringUntilTheWaveIsTurnedDown() {
        selectedSpring().slide("Muscle", 0.3);
        assertThat(swing()).isGreaterThan(0.8);

        user.slide("Amplitude", 0).play(240);
        assertThat(swing()).isLessThan(0.05);
    }

    @Test
    void theWaveAppearsWithTheFirstMuscleAndBelowItsSlider() {
        assertThat(selectedSpring().shownSections()).extracting(Section::title).doesNotContain("Wave");

        assertThat(user.slide("Muscle", 0.3).shownSections())
                .extracting(Section::title)
                .containsSubsequence("Springs", "Wave");
    }

    @Test
    void aSelectedSpringCanBeMadeAStick() {
        assertThat(selectedSpring().toggle("Rigid sticks").body(0).springs()).containsExactly(Spring.stick(0, 1));
    }

    private FakeUser selectedSpring() {
        user.slide("Gravity", 0).choose(ToolKind.PARTICLE).click(5, 5).click(7, 5);
        return user.choose(ToolKind.SPRING)
                .drag(5, 5, 7, 5)
                .choose(ToolKind.SELECT)
                .escape()
                .click(6, 5);
    }

    /** m between the spring's shortest and longest over a second. */
    private double swing() {
        double[] lengths = IntStream.range(0, 60)
                .mapToDouble(frame -> user.play(1).bounds(0).width())
                .sorted()
                .toArray();
        return lengths[lengths.length - 1] - lengths[0];
    }
}
