package app.wobble.editor.handles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.wobble.editor.FakeUser;
import app.wobble.editor.arrange.Extent;
import app.wobble.editor.tools.ToolKind;
import app.wobble.generate.Grid;
import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Shape;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

class HandlesTest {
    private final FakeUser user = new FakeUser();

    @Test
    void aCornerHandleScalesFromTheOppositeCornerInOneUndoStep() {
        Box before = selectBlock();
        pull(Handle.Kind.SCALE, 9, 7, before.width(), before.height()).release();

        assertThat(extent().left()).isCloseTo(before.left(), within(1e-9));
        assertThat(extent().height()).isCloseTo(2 * before.height(), within(1e-9));
        user.editor.undo();
        assertThat(user.canUndo()).isFalse();
    }

    @Test
    void aSideHandleStretchesOneWayAndCannotTurnItInsideOut() {
        Box before = selectBlock();
        pull(Handle.Kind.SCALE, before.right(), 5, -5, 0).release();

        assertThat(user.bounds(0).width()).isBetween(0.01, 0.1);
        assertThat(user.bounds(0).height()).isCloseTo(1, within(1e-9));
    }

    @Test
    void theKnobRotatesInStepsWithShiftAndEscTakesItBack() {
        selectBlock();
        user.holdShift(true);
        pull(Handle.Kind.TURN, 6, 9, -3, -1.1);
        assertThat(user.bounds(0).height()).isCloseTo(2, within(1e-9));

        user.escape().release();
        assertThat(user.editor.document().dirty()).isFalse();
    }

    @Test
    void aRunningBodyHasNoHandlesToGetInTheWayOfAGrab() {
        selectBlock();

        assertThat(Handles.of(user.play(1).editor).all()).isEmpty();
    }

    @Test
    void anObstaclesCornersAreMovedAddedAndRemoved() {
        drawBox().drag(8, 5, 9, 6);
        assertThat(corners().get(2).distanceTo(new Vec2(9, 6))).isLessThan(1e-9);

        user.drag(6, 3, 6, 1);
        assertThat(corners()).hasSize(5);
        assertThat(corners().get(1).distanceTo(new Vec2(6, 1))).isLessThan(1e-9);

        user.click(4, 5).commands.deleteSelection();
        assertThat(corners()).hasSize(4).noneMatch(corner -> corner.distanceTo(new Vec2(4, 5)) < 0.1);
    }

    @Test
    void aPolygonKeepsThreeCornersAndNeverCrossesItself() {
        drawBox().drag(8, 5, 6, 1);
        assertThat(user.notices).contains("Cannot move corner: the polygon would cross itself.");
        user.editor.undo();

        user.click(4, 5).commands.deleteSelection();
        user.click(4, 3).commands.deleteSelection();
        assertThat(corners()).hasSize(3);
        assertThat(user.notices).contains("Cannot delete corner: a polygon needs three corners.");
    }

    @Test
    void aCornerOfASpunObstacleGoesWhereItIsDraggedAndTheOthersStay() {
        drawBox().slide("Spin", 2).play(20).pause();
        List<Vec2> before = corners();
        pull(Handle.Kind.CORNER, before.get(0).x(), before.get(0).y(), -1, -1).release();

        assertThat(corners().get(0).distanceTo(before.get(0).plus(new Vec2(-1, -1))))
                .isLessThan(1e-9);
        assertThat(corners().get(2).distanceTo(before.get(2))).isLessThan(1e-9);
    }

    @Test
    void aCirclesRimSetsItsRadius() {
        user.choose(ToolKind.CIRCLE_OBSTACLE)
                .drag(6, 4, 7, 4)
                .choose(ToolKind.SELECT)
                .drag(7, 4, 8.5, 4);

        assertThat(((Shape.Circle) user.scene().obstacles().get(0).shape()).radius())
                .isEqualTo(2.5);
    }

    @Test
    void aWallIsDraggedAndStopsShortOfTheOppositeOne() {
        user.drag(13, 4, 10, 6);
        assertThat(user.scene().settings().walls().right()).isCloseTo(10, within(1e-9));

        user.drag(0, 4, 12, 4);
        assertThat(user.scene().settings().walls().left()).isBetween(9.0, 9.9);
    }

    private Box selectBlock() {
        user.openRoomWith(Grid.DEFAULT.withWidth(2).withHeight(1).at(new Vec2(6, 5)))
                .commands
                .selectAll();
        return extent();
    }

    private FakeUser drawBox() {
        return user.choose(ToolKind.BOX_OBSTACLE).drag(4, 3, 8, 5).choose(ToolKind.SELECT);
    }

    /** Pulls the handle of this kind that is nearest to a point by an offset. */
    private FakeUser pull(Handle.Kind kind, double x, double y, double across, double up) {
        Vec2 at = Handles.of(user.editor).all().stream()
                .filter(handle -> handle.kind() == kind)
                .map(Handle::at)
                .min(Comparator.comparingDouble(new Vec2(x, y)::distanceTo))
                .orElseThrow();
        return user.pull(at.x(), at.y(), at.x() + across, at.y() + up);
    }

    private Box extent() {
        return Extent.of(user.editor.frame(), user.editor.selection());
    }

    private List<Vec2> corners() {
        return user.editor.frame().obstaclePoints(0);
    }
}
