package app.wobble.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.wobble.editor.tools.ToolKind;
import app.wobble.generate.Ball;
import app.wobble.geometry.Vec2;
import org.junit.jupiter.api.Test;

/** Editing and undoing at frames that were recorded before an edit. */
class RewindingTest {
    private final FakeUser user = new FakeUser().openRoomWith(Ball.DEFAULT.at(new Vec2(4, 8)));

    @Test
    void undoAtAFrameFromBeforeAMoveLeavesTheBodyWhereItIsAndRedoMovesIt() {
        moveLateAndRewind();

        user.editor.undo();
        assertBallIsAt(4);
        user.editor.redo();
        assertBallIsAt(7);
        user.editor.undo();
        assertBallIsAt(4);
    }

    @Test
    void undoInARunThatWasPlayedOnFromBeforeAMoveLeavesTheBodyWhereItIs() {
        moveLateAndRewind();

        user.play(40).editor.undo();

        assertBallIsAt(4);
    }

    @Test
    void undoInANewRunTakesBackAMoveThatTheRunBeganWith() {
        moveLateAndRewind();
        user.editor.reset();

        user.play(5).editor.undo();

        assertBallIsAt(4);
    }

    @Test
    void redoAtAFrameThatStillHasTheMoveDoesNotMakeItTwice() {
        moveLateAndRewind();
        user.editor.seek(30);
        user.play(10).editor.undo();
        user.editor.seek(35);

        user.editor.redo();

        assertBallIsAt(7);
    }

    @Test
    void theFirstFrameShowsTheStartThatPlayingOnFromItWillUse() {
        moveLateAndRewind();

        user.editor.seek(0);
        assertBallIsAt(7);
        user.play(1);
        assertBallIsAt(7);
    }

    @Test
    void aBodyCanBeMovedAtAFrameFromBeforeItWasAdded() {
        user.play(30).choose(ToolKind.BALL).click(9, 6).play(20).editor.seek(10);

        user.choose(ToolKind.SELECT).drag(9, 6, 11, 7);
        assertThat(user.distance(1, 11, 7)).isLessThan(1e-6);
        user.editor.undo();
        assertThat(user.distance(1, 9, 6)).isLessThan(1e-6);
        assertThat(user.play(20).bounds(1).center().y()).isLessThan(5.7);
    }

    @Test
    void aDeletedBodyStaysGoneAtAnEarlierFrameUntilUndoBringsItBack() {
        user.click(4, 8).play(30).commands.deleteSelection();
        user.play(5).editor.seek(10);
        assertThat(user.editor.frame().bodies()).isEmpty();

        user.editor.undo();

        assertThat(user.bounds(0).center().y()).isBetween(7.8, 7.9);
    }

    @Test
    void anEmptyRoomWaitsAtFrameZeroForItsFirstBody() {
        user.open(Commands.ROOM).play(0).editor.playback().tick(0.05);
        assertThat(user.editor.frame().number()).isZero();

        user.choose(ToolKind.BALL).click(4, 8).editor.playback().tick(0.05);

        assertThat(user.editor.frame().number()).isPositive();
    }

    /** Moves the ball 3 m to the right at frame 30, and goes back to frame 10. */
    private void moveLateAndRewind() {
        double height = user.play(30).pause().bounds(0).center().y();
        user.drag(4, height, 7, height).editor.seek(10);
    }

    private void assertBallIsAt(double x) {
        assertThat(user.bounds(0).center().x()).isCloseTo(x, within(1e-6));
    }
}
