package app.wobble.editor.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.wobble.editor.FakeUser;
import app.wobble.editor.controls.Control;
import app.wobble.generate.Ball;
import app.wobble.generate.Cluster;
import app.wobble.generate.Grid;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Spring;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MaterialControlsTest {
    private final FakeUser user = new FakeUser().openRoomWith(block(3, 100), block(9, 400));

    @ParameterizedTest
    @CsvSource({"Stiffness, 20", "Damping, 25", "Gravity, 2", "Air drag, 5"})
    void aSliderActsOnTheVeryNextFrameWithoutAReset(String knob, double value) {
        FakeUser untouched = new FakeUser().open(user.scene()).play(10);
        user.play(10).control(Control.Knob.class, knob).set().accept(value);
        assertThat(user.running(0).positions()).isEqualTo(untouched.running(0).positions());

        assertThat(user.play(1).editor.frame().number()).isEqualTo(11);
        assertThat(user.running(0)
                        .position(35)
                        .distanceTo(untouched.play(1).running(0).position(35)))
                .isGreaterThan(1e-5);
    }

    @Test
    void aSofterBodySagsEvenIfItWasAsleep() {
        double standing = user.play(400).bounds(1).height();

        assertThat(user.slide("Stiffness", 30).play(60).bounds(1).height()).isLessThan(0.95 * standing);
    }

    @Test
    void moreBounceThrowsAFallingBallHigher() {
        user.openRoomWith(Ball.DEFAULT.at(new Vec2(3, 3)), Ball.DEFAULT.at(new Vec2(9, 3)));
        user.slide("Bounce", 0).click(9, 3).play(20).slide("Bounce", 0.9).play(60);

        assertThat(user.bounds(0).top()).isLessThan(0.3);
        assertThat(user.bounds(1).top()).isGreaterThan(2);
    }

    @Test
    void frictionStopsASlidingBody() {
        user.openRoomWith(block(2, 2000).mapParticles(particle -> particle.withVelocity(new Vec2(2, 0))));
        assertThat(user.slide("Friction", 0).play(30).running(0).velocity(0).x())
                .isCloseTo(2, within(0.3));

        assertThat(user.slide("Friction", 0.5).play(90).running(0).velocity(0).x())
                .isCloseTo(0, within(0.2));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Stiffness", "Damping", "Friction", "Bounce", "Pressure", "Inflate", "Yield", "Tear", "Smoothing"
            })
    void aSliderActsOnTheSelectedBodyAlone(String knob) {
        Scene before = user.scene();
        user.click(9, 0.8).slide(knob, 0.77);

        assertThat(user.body(0)).isEqualTo(before.bodies().get(0));
        assertThat(user.body(1)).isNotEqualTo(before.bodies().get(1));
        assertThat(user.reading(knob)).isCloseTo(0.77, within(1e-9));
    }

    @Test
    void withNothingSelectedASliderActsOnAllBodiesAndSaysSo() {
        user.slide("Friction", 0.77);

        assertThat(user.section("Material").subject().get()).isEqualTo("all bodies");
        assertThat(user.scene().bodies()).allMatch(body -> body.material().friction() == 0.77);
    }

    @Test
    void stiffnessScalesBodiesSpringsAndLinksInProportion() {
        Link link = Link.between(0, 0, 1, 0);
        user.open(user.scene()
                .withBody(
                        0, user.body(0).withSprings(List.of(Spring.between(0, 1).withStiffness(7.0))))
                .plus(link.withSpring(link.spring().withStiffness(11.0))));
        user.slide("Stiffness", 2, 200_000, 3 * user.reading("Stiffness"));

        assertThat(user.scene().bodies())
                .extracting(body -> body.material().stiffness())
                .containsExactly(300.0, 1200.0);
        assertThat(user.body(0).springs().get(0).stiffness()).isEqualTo(21);
        assertThat(user.scene().links().get(0).spring().stiffness()).isEqualTo(33);
    }

    @Test
    void slidersShowAndChangeASceneThatWasLoadedLater() {
        user.slide("Stiffness", 5000).openRoomWith(block(6, 150));
        assertThat(user.reading("Stiffness")).isCloseTo(150, within(1e-6));

        user.slide("Stiffness", 60);
        assertThat(user.running(0).body().material().stiffness()).isEqualTo(60);
    }

    @Test
    void slidersFollowAnUndoAndStillWork() {
        user.play(5).slide("Stiffness", 5000).editor.undo();
        assertThat(user.reading("Stiffness")).isCloseTo(200, within(1e-6));

        user.slide("Stiffness", 100);
        assertThat(user.running(0).body().material().stiffness()).isEqualTo(50);
    }

    @Test
    void woodStandsTallerThanJellyAndJellyThanSlime() {
        List<Double> heights = Stream.of("Slime", "Jelly", "Wood")
                .map(name -> user.openRoomWith(block(6, 100))
                        .preset(name)
                        .play(120)
                        .bounds(0)
                        .height())
                .toList();

        assertThat(heights).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void slimeDroppedFromHighUpSlumpsAndStaysABlob() {
        double built = user.openRoomWith(Cluster.DEFAULT.at(new Vec2(6, 7.5)))
                .bounds(0)
                .height();

        assertThat(user.preset("Slime").play(480).bounds(0).height() / built).isBetween(0.4, 0.85);
    }

    @Test
    void clayYieldsAndRubberMakesTheSameBodyElasticAgain() {
        user.click(9, 0.8).preset("Clay");
        assertThat(user.body(1).material().yieldStrain()).isPositive();
        assertThat(user.body(0).material().yieldStrain()).isNull();

        assertThat(user.preset("Rubber").body(1).material().yieldStrain()).isNull();
    }

    @Test
    void theInspectorWarnsForAsLongAsStiffnessIsLimited() {
        Control.Warning warning = user.control(Control.Warning.class, "Stiffness limited");
        assertThat(warning.text().get()).isEmpty();

        user.slide("Stiffness", 1e12);
        assertThat(warning.text().get()).contains("limited", "2 bodies");

        user.editor.undo();
        assertThat(warning.text().get()).isEmpty();
    }

    @Test
    void gravityKeepsItsDirection() {
        user.open(Scene.EMPTY.withSettings(Settings.DEFAULT.withGravity(new Vec2(5, 0))))
                .slide("Gravity", 0, 2);

        assertThat(user.scene().settings().gravity()).isEqualTo(new Vec2(2, 0));
    }

    /** It stands on the floor. */
    private static Body block(double x, double stiffness) {
        Body body = Grid.DEFAULT.at(new Vec2(x, 0.75));
        return body.withMaterial(body.material().withStiffness(stiffness));
    }
}
