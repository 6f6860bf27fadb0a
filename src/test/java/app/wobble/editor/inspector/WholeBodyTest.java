package app.wobble.editor.inspector;

import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.wobble.editor.FakeUser;
import app.wobble.editor.Selection;
import app.wobble.editor.arrange.Extent;
import app.wobble.editor.controls.Control;
import app.wobble.editor.controls.Entry;
import app.wobble.generate.Ball;
import app.wobble.generate.Grid;
import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Shape;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WholeBodyTest {
    private final FakeUser user = new FakeUser();

    @BeforeEach
    void selectAGrid() {
        user.open(Scene.of(Grid.DEFAULT.withWidth(2).withHeight(1).at(0, 5))
                .withSettings(Settings.DEFAULT.withGravity(Vec2.ZERO).withDrag(0)));
        user.editor.select(Selection.of(user.body(0)));
    }

    @Test
    void typedNumbersAreWhatItStartsWithAndEachIsOneUndo() {
        Scene before = user.scene();
        user.play(20);
        type("Angle", 0, "90");
        type("Size", 0, "3");
        type("Size", 1, "0.5");
        type("Centre", 0, "4");
        type("Centre", 1, "-2");
        type("Total mass", 0, "7");
        type("Velocity", 1, "1.5");
        type("Spin", 0, "0.2");

        assertThat(List.of(
                        shown("Angle", 0),
                        shown("Size", 0),
                        shown("Size", 1),
                        shown("Centre", 0),
                        shown("Total mass", 0),
                        shown("Velocity", 1),
                        shown("Spin", 0)))
                .containsExactly("90", "3", "0.5", "4", "7", "1.5", "0.2");
        user.editor.reset();
        Box standing = Extent.of(user.editor.frame(), user.editor.selection());
        assertThat(standing.height()).isCloseTo(3, within(1e-6));
        assertThat(standing.width()).isCloseTo(0.5, within(1e-6));
        assertThat(user.body(0).particles().stream().mapToDouble(Particle::mass).sum())
                .isCloseTo(7, within(1e-9));
        user.play(60);
        assertThat(user.running(0).center().distanceTo(new Vec2(4, -0.5))).isLessThan(1e-3);
        assertThat(user.running(0).angle()).isCloseTo(0.2, within(0.005));

        for (int i = 0; i < 8; i++) {
            user.editor.undo();
        }
        assertThat(user.scene()).isEqualTo(before);
    }

    @Test
    void theRunsNumbersStandApartFromTheDesigns() {
        type("Velocity", 0, "2");

        user.play(30);
        assertThat(user.section("Body").subject().get()).endsWith("at the start");
        assertThat(shown("Centre", 0)).isEqualTo("0");
        assertThat(user.section("Now").subject().get()).endsWith("at 0.50 s");
        assertThat(user.control(Control.Readout.class, "Centre now")
                        .values()
                        .get()
                        .get(0))
                .isCloseTo(1, within(1e-6));
    }

    @Test
    void aBallIsSizedByItsDiameter() {
        user.openRoomWith(Ball.DEFAULT.at(3, 3));
        user.editor.select(Selection.of(user.body(0)));
        type("Size", 1, "1.2");
        assertThat(user.body(0).particles().get(0).radius()).isCloseTo(0.6, within(1e-9));
    }

    @Test
    void anObstacleAloneShowsOneFrictionAndOneBounce() {
        user.open(user.scene().plus(Obstacle.of(new Shape.Circle(Vec2.ZERO, 1))));
        user.editor.select(Selection.of(user.scene().obstacles().get(0)));
        assertThat(user.shownSections().stream()
                        .flatMap(section -> section.controls().stream())
                        .map(Control::label))
                .containsOnlyOnce("Friction", "Bounce")
                .doesNotContain("Stiffness");
    }

    private Entry entry(String label, int index) {
        return user.control(Control.Fields.class, label).entries().get(index);
    }

    private void type(String label, int index, String text) {
        entry(label, index).enter().accept(text);
    }

    private String shown(String label, int index) {
        return entry(label, index).reading().get().text();
    }
}
