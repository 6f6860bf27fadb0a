package app.wobble.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import app.wobble.editor.FakeBoard;
import app.wobble.editor.FakeUser;
import app.wobble.editor.Selection;
import app.wobble.editor.arrange.Clipping;
import app.wobble.editor.handles.Handle;
import app.wobble.editor.handles.HingeHandles;
import app.wobble.generate.Ball;
import app.wobble.generate.BodyKind;
import app.wobble.generate.Cluster;
import app.wobble.generate.Grid;
import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Material;
import app.wobble.scene.Particle;
import app.wobble.scene.Rigid;
import app.wobble.scene.Skin;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Hinges, wheels and motors, as a user builds and edits them. */
class MachinesTest {
    private final FakeUser user = new FakeUser();

    @ParameterizedTest
    @CsvSource({"GRID, false", "GRID, true", "STICK_BOX, false", "STICK_BOX, true"})
    void aBodyAndTwoClicksMakeACarThatDrives(ToolKind chassis, boolean softTyres) {
        user.choose(chassis).drag(1, 0.6, 4, 1.4).choose(ToolKind.WHEEL);
        if (softTyres) {
            user.toggle("Soft tyre");
        }

        // The second hub is a little below the chassis.
        user.click(1.4, 0.6).click(3.6, 0.46).play(180);

        assertThat(user.bounds(0).center().x()).isGreaterThan(7);
        assertThat(Math.abs(user.running(0).angle())).isLessThan(0.2);
        assertThat(user.notices).isEmpty();
    }

    @Test
    void oneClickHingesABodyToTheRoomAndItsHandlesSetTheStops() {
        user.openRoomWith(plank(4, 6)).choose(ToolKind.HINGE).click(3, 6).toggle("Has limits");
        Handle clockwise = HingeHandles.of(user.editor).all().get(0);

        user.drag(clockwise.at().x(), clockwise.at().y(), 3 + Math.cos(0.35), 6 - Math.sin(0.35))
                .play(120);

        assertThat(user.reading("From")).isCloseTo(-20, within(0.5));
        assertThat(user.running(0).angle()).isCloseTo(Math.toRadians(-20), within(0.01));
        assertThat(user.running(0).position(4).distanceTo(new Vec2(3, 6))).isLessThan(1e-3);
    }

    @ParameterizedTest
    @EnumSource(BodyKind.class)
    void oneClickJoinsTwoBodiesThatOverlapAndTheyNoLongerCollide(BodyKind kind) {
        user.openRoomWith(kind.applyTo(Grid.DEFAULT.at(4, 3)), kind.applyTo(Cluster.DEFAULT.at(5, 3)))
                .choose(ToolKind.HINGE)
                .click(4.55, 3)
                .play(120);

        Link hinge = user.scene().links().get(0);
        assertThat(user.running(0)
                        .position(hinge.spring().a())
                        .distanceTo(user.running(1).position(hinge.spring().b())))
                .isLessThan(0.005);
        assertThat(user.body(0).group()).isNotNull().isEqualTo(user.body(1).group());
        user.editor.undo();
        assertThat(user.body(0).group()).isNull();
    }

    @Test
    void keepingAPoseLeavesTheStopsWhereTheyWere() {
        user.openRoomWith(plank(4, 6))
                .choose(ToolKind.HINGE)
                .click(3, 6)
                .toggle("Has limits")
                .play(120)
                .pause();
        Vec2 tip = user.running(0).position(1);

        user.commands.keepPose();
        assertThat(user.play(60).running(0).position(1).distanceTo(tip)).isLessThan(0.01);
        user.editor.reset();

        assertThat(user.play(60).running(0).position(1).distanceTo(tip)).isLessThan(0.01);
    }

    @Test
    void motorsStayOnTheirChassisThroughCopyingAndDeleting() {
        user.openRoomWith(Ball.DEFAULT.at(12, 8), plank(3, 1))
                .choose(ToolKind.WHEEL)
                .click(2, 1);
        user.editor.select(Selection.of(user.body(1)).plus(Selection.of(user.body(2))));
        new Clipping(user.editor, new FakeBoard()).duplicate();
        user.editor.select(Selection.of(user.body(0)));
        user.commands.deleteSelection();

        assertThat(user.body(1).motor().against()).isZero();
        assertThat(user.body(3).motor().against()).isEqualTo(2);
        assertThat(user.body(3).group())
                .isEqualTo(user.body(2).group())
                .isNotEqualTo(user.body(0).group());

        user.editor.select(Selection.of(user.body(0)));
        user.commands.deleteSelection();
        assertThat(user.body(0).motor().against()).isNull();
    }

    @Test
    void theBallToolsBallRollsAndShowsIt() {
        user.choose(ToolKind.BALL).drag(2, 0.26, 2.6, 0.26).play(120);

        assertThat(-0.25 * user.running(0).spin())
                .isCloseTo(user.running(0).velocity(0).x(), withinPercentage(1))
                .isGreaterThan(1);

        user.openRoomWith(Ball.DEFAULT
                .withRadius(1)
                .at(5, 1)
                .withRigid(Rigid.DEFAULT.withSpin(2.0))
                .withMaterial(Material.DEFAULT.withFriction(0)));
        user.toolbox.leave();
        int[] before = user.look();
        assertThat(user.play(10).pause().look()).isNotEqualTo(before);
    }

    private static Body plank(double x, double y) {
        return Body.of(new Box(x - 1.5, y - 0.2, x + 1.5, y + 0.2)
                        .corners().stream().map(Particle::at).toList())
                .withSkin(Skin.HULL)
                .withSmoothing(0)
                .withRigid(Rigid.DEFAULT);
    }
}
