package app.wobble.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.wobble.editor.Commands;
import app.wobble.editor.FakeUser;
import app.wobble.generate.Ball;
import app.wobble.generate.Cloth;
import app.wobble.generate.StickBox;
import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Traits;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SelectToolTest {
    private final FakeUser user =
            new FakeUser().openRoomWith(Ball.DEFAULT.at(new Vec2(2, 8)), StickBox.DEFAULT.at(new Vec2(6, 8)));

    @Test
    void aClickSelectsShiftAddsAndRemovesAndEmptySpaceClears() {
        user.click(2, 8);
        assertThat(selected()).containsExactly(true, false);
        user.holdShift(true).click(6.2, 8);
        assertThat(selected()).containsExactly(true, true);
        user.click(2, 8);
        assertThat(selected()).containsExactly(false, true);
        user.holdShift(false).click(10, 2);
        assertThat(selected()).containsExactly(false, false);
        assertThat(user.canUndo()).isFalse();
    }

    @Test
    void aDragOnEmptySpaceSelectsTheParticlesInItsBox() {
        user.drag(1, 7, 6, 8.9);

        assertThat(user.editor.selection().particles()).hasSize(3);
    }

    @Test
    void aPausedDragMovesAllOfADenseBody() {
        Box before = user.openRoomWith(Cloth.DEFAULT.at(new Vec2(6, 5))).bounds(0);

        user.drag(6, 5, 6, 2);

        assertThat(user.bounds(0).top()).isCloseTo(before.top() - 3, within(1e-6));
        assertThat(user.bounds(0).height()).isCloseTo(before.height(), within(1e-6));
    }

    @Test
    void aClickOnAParticleOfADenseBodyTakesTheWholeBodyAndShiftLetsItGo() {
        user.openRoomWith(Cloth.DEFAULT.at(new Vec2(6, 5))).click(6, 5);
        assertThat(user.editor.selection().particles())
                .hasSameSizeAs(user.body(0).particles());

        assertThat(user.holdShift(true).click(6, 5).editor.selection().isEmpty())
                .isTrue();
    }

    @Test
    void aParticleOfADenseBodyMovesAloneOnceASecondClickHasSelectedIt() {
        Box before = user.openRoomWith(Cloth.DEFAULT.at(new Vec2(6, 5))).bounds(0);

        user.click(6, 5).click(6, 5).drag(6, 5, 6, 2);

        assertThat(user.bounds(0).top()).isEqualTo(before.top());
        assertThat(user.bounds(0).bottom()).isCloseTo(2, within(1e-6));
    }

    @Test
    void escClearsTheSelection() {
        assertThat(user.click(2, 8).escape().editor.selection().isEmpty()).isTrue();
    }

    @Test
    void aLockedBodyCannotBePicked() {
        user.openRoomWith(user.body(0).withTraits(new Traits(null, null, false, true, null)));

        assertThat(user.click(2, 8).drag(1, 7, 3, 9).editor.selection().isEmpty())
                .isTrue();
    }

    @Test
    void aDragAtFrameZeroMovesTheDesign() {
        user.drag(6.2, 8, 9.2, 4);

        assertThat(user.distance(1, 9, 4)).isLessThan(1e-6);
        assertThat(Box.around(user.body(1).restShape()).center().distanceTo(new Vec2(9, 4)))
                .isLessThan(1e-6);
    }

    @Test
    void aDragMovesEverythingThatIsSelected() {
        user.choose(ToolKind.CIRCLE_OBSTACLE)
                .click(10, 8)
                .choose(ToolKind.SELECT)
                .commands
                .selectAll();
        user.drag(2, 8, 3, 5);

        assertThat(user.distance(1, 7, 5)).isLessThan(1e-6);
        assertThat(user.editor.frame().obstaclePoints(0).get(0).distanceTo(new Vec2(11, 5)))
                .isLessThan(1e-6);
    }

    @Test
    void aDragWhilePausedLaterMovesWhatIsSeenAndKeepsTheRestShape() {
        double[] restShape = user.body(1).restShape();
        double height = user.play(30).pause().bounds(1).center().y();
        user.drag(6.2, height, 9.2, height);

        assertThat(user.editor.frame().number()).isEqualTo(30);
        assertThat(user.distance(1, 9, height)).isLessThan(1e-6);
        assertThat(user.body(1).restShape()).isEqualTo(restShape);

        user.editor.reset();
        assertThat(user.distance(1, 9, height)).isLessThan(1e-6);
        assertThat(user.distance(0, 2, 8)).isLessThan(1e-6);
    }

    @Test
    void undoingALaterMovePutsTheBodyBackWithoutTurningBackTime() {
        double height = user.play(30).pause().bounds(1).center().y();
        user.drag(6.2, height, 9.2, height).editor.undo();

        assertThat(user.editor.frame().number()).isEqualTo(30);
        assertThat(user.distance(1, 6, height)).isLessThan(1e-6);

        user.editor.redo();
        assertThat(user.distance(1, 9, height)).isLessThan(1e-6);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 30})
    void escPutsAMovedBodyBack(int frames) {
        double height = user.play(frames).pause().bounds(1).center().y();
        user.pull(6.2, height, 9, 3).escape().moveTo(10, 3).release();

        assertThat(user.distance(1, 6, height)).isLessThan(1e-6);
        assertThat(user.editor.document().dirty()).isFalse();
    }

    @Test
    void aDragDuringTheRunCarriesABodyAndEditsNothing() {
        user.play(0).pull(6.2, 8, 10, 5).play(90);

        assertThat(user.distance(1, 10, 5)).isLessThan(0.6);

        user.release().play(90);
        assertThat(user.bounds(1).bottom()).isLessThan(0.5);
        assertThat(user.editor.document().dirty()).isFalse();
        assertThat(user.canUndo()).isFalse();
    }

    @Test
    void lettingGoInMidSwingThrows() {
        user.openRoomWith(Ball.DEFAULT.at(new Vec2(2, 6))).play(0).press(2, 6);
        for (int frame = 1; frame <= 20; frame++) {
            user.moveTo(2 + 0.1 * frame, 6).play(1);
        }
        user.release().play(30);

        assertThat(user.running(0).velocity(0).x()).isCloseTo(6, within(2.0));
        assertThat(user.running(0).position(0).x()).isGreaterThan(5.5);
    }

    @Test
    void escLetsGoOfAGrab() {
        user.play(0).pull(2, 8, 3, 8).play(30).escape().play(40);

        assertThat(user.running(0).position(0).y()).isLessThan(7);
    }

    @Test
    void aSceneThatOpensDuringAMoveIsNotTouchedByIt() {
        user.pull(2, 8, 3, 5).open(Commands.ROOM).moveTo(4, 4).release();

        assertThat(user.scene()).isEqualTo(Commands.ROOM);
    }

    private List<Boolean> selected() {
        return user.scene().bodies().stream()
                .map(user.editor.selection()::touches)
                .toList();
    }
}
