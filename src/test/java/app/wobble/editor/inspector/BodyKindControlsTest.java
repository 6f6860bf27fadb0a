package app.wobble.editor.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import app.wobble.editor.FakeUser;
import app.wobble.editor.Selection;
import app.wobble.editor.controls.Control;
import app.wobble.editor.tools.ToolKind;
import app.wobble.generate.Ball;
import app.wobble.generate.Balloon;
import app.wobble.generate.BodyKind;
import app.wobble.generate.Cluster;
import app.wobble.generate.Grid;
import app.wobble.generate.Rope;
import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.io.imports.ArtOptions;
import app.wobble.io.imports.Importable;
import app.wobble.physics.Runs;
import app.wobble.scene.Body;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.BodyFrame;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The switch between springs, solid and rigid, the controls that come with each, and the presets of solids. */
class BodyKindControlsTest {
    private final FakeUser user = new FakeUser();

    @Test
    void aRunningBodyChangesItsKindWhereItIsAndUndoTakesThatBack() {
        user.openRoomWith(Balloon.DEFAULT.at(4, 3), Cluster.DEFAULT.at(9, 3)).play(300);
        Scene before = user.scene();

        for (String kind : List.of("solid", "rigid", "springs")) {
            Vec2 place = user.bounds(0).center();
            user.control(Control.Choice.class, "Made of").set().accept(kind);
            user.play(20);

            assertThat(user.scene().bodies())
                    .allMatch(body -> BodyKind.of(body).word().equals(kind));
            assertThat(user.bounds(0).center().distanceTo(place)).isLessThan(0.3);
        }
        IntStream.range(0, 3).forEach(step -> user.editor.undo());

        assertThat(user.scene()).isEqualTo(before);
    }

    @Test
    void eachControlShowsOnlyWhereItApplies() {
        user.openRoomWith(Cluster.DEFAULT.at(2, 3));
        assertThat(shown())
                .contains("Stiffness")
                .doesNotContain("Keeps area", "Bending", "Static friction", "Has a motor", "Torque");

        user.openRoomWith(
                Rope.DEFAULT.at(4, 5),
                BodyKind.SOLID.applyTo(Grid.DEFAULT.at(9, 3)),
                BodyKind.RIGID.applyTo(Ball.DEFAULT.at(2, 2)));
        user.editor.select(Selection.of(user.body(0)));
        assertThat(shown()).contains("Bending", "Static friction").doesNotContain("Keeps area");
        user.editor.select(Selection.of(user.body(1)));
        assertThat(shown()).contains("Keeps area").doesNotContain("Bending");
        user.editor.select(Selection.of(user.body(2)));
        assertThat(shown()).contains("Inertia", "Has a motor").doesNotContain("Stiffness", "Pressure", "Torque");

        assertThat(user.toggle("Has a motor").slide("Speed", 3).body(2).motor().speed())
                .isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Slime", "Jelly", "Rubber", "Clay"})
    void aPresetSagsAlikeAtAnySizeAndMass(String preset) {
        double usual = sagged(preset, 1, 1);

        assertThat(1 - sagged(preset, 0.2, 50)).isCloseTo(1 - usual, withinPercentage(10));
        assertThat(1 - sagged(preset, 4, 0.1)).isCloseTo(1 - usual, withinPercentage(10));
    }

    @Test
    void woodMakesASolidRigidAndJellyMakesItSolidAgain() {
        user.openRoomWith(BodyKind.SOLID.applyTo(Grid.DEFAULT.at(4, 3)));

        assertThat(BodyKind.of(user.preset("Wood").body(0))).isEqualTo(BodyKind.RIGID);
        assertThat(BodyKind.of(user.preset("Jelly").body(0))).isEqualTo(BodyKind.SOLID);
    }

    @Test
    void importedArtworkLandsAsSlimeWithMostOfItsArea() throws IOException {
        Scene pip = Importable.read(Path.of("docs/pip.svg"))
                .toScene(new ArtOptions(3, 24, false, BodyKind.SOLID))
                .scene();
        user.open(pip.withBodies(pip.bodies().stream()
                        .map(body -> body.mapParticles(particle ->
                                particle.withPosition(particle.position().plus(new Vec2(0, 2)))))
                        .toList()))
                .preset("Slime");

        List<BodyFrame> fall = Runs.film(user.scene(), 2).stream()
                .map(frame -> frame.bodies().get(0))
                .toList();

        assertThat(fall).allMatch(slime -> Runs.area(slime) > 0.85 * Runs.area(fall.get(0)));
        assertThat(fall).anyMatch(slime -> Box.around(slime.positions()).height() < 2);
    }

    @Test
    void thePenDrawsASolid() {
        user.choose(ToolKind.PEN).click(2, 2).click(4, 2).click(3, 4).click(2, 2);

        assertThat(BodyKind.of(user.body(0))).isEqualTo(BodyKind.SOLID);
    }

    /** The share of its height that a block keeps at rest. */
    private double sagged(String preset, double side, double massFactor) {
        Body block = Grid.DEFAULT
                .withWidth(side)
                .withHeight(side)
                .withParticleRadius(0)
                .at(6, side / 2)
                .mapParticles(particle -> particle.withMass(massFactor * particle.mass()));
        return user.openRoomWith(BodyKind.SOLID.applyTo(block))
                        .preset(preset)
                        .play((int) (360 * Math.sqrt(side)))
                        .bounds(0)
                        .height()
                / side;
    }

    private List<String> shown() {
        return user.shownSections().stream()
                .flatMap(section -> section.controls().stream().filter(section::shows))
                .map(Control::label)
                .toList();
    }
}
