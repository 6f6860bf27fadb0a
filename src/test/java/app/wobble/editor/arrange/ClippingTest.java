package app.wobble.editor.arrange;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.editor.FakeBoard;
import app.wobble.editor.FakeUser;
import app.wobble.editor.Selection;
import app.wobble.editor.tools.ToolKind;
import app.wobble.generate.Ball;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Link;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClippingTest {
    private final FakeBoard board = new FakeBoard();
    private final FakeUser user = new FakeUser()
            .openRoomWith(
                    Ball.DEFAULT.at(new Vec2(2, 5)).withName("ball 1"),
                    Ball.DEFAULT.at(new Vec2(4, 5)),
                    Ball.DEFAULT.at(new Vec2(11, 5)));
    private final Clipping clipping = new Clipping(user.editor, board);

    @Test
    void linksBetweenCopiedBodiesComeAlongToAnotherWindow() {
        user.choose(ToolKind.SPRING).drag(2, 5, 4, 5).drag(4, 5, 11, 5);
        assertThat(user.scene().links()).hasSize(2);
        user.choose(ToolKind.SELECT).drag(1, 4, 5, 6);
        clipping.copy();

        FakeUser other = new FakeUser().openRoomWith(Ball.DEFAULT.at(new Vec2(1, 1)));
        new Clipping(other.editor, board).paste(Optional.of(new Vec2(8, 3)));

        assertThat(other.distance(1, 7, 3)).isLessThan(1e-9);
        assertThat(other.distance(2, 9, 3)).isLessThan(1e-9);
        assertThat(other.scene().links())
                .containsExactly(new Link(1, 2, user.scene().links().get(0).spring(), null));
        assertThat(other.editor.selection().particles()).hasSize(2);
    }

    @Test
    void aDuplicateLiesBesideItsOriginalWithANameOfItsOwn() {
        user.click(2, 5);
        clipping.duplicate();

        assertThat(user.scene().nameOf(3)).isEqualTo("ball 2");
        assertThat(user.bounds(3).center().y()).isEqualTo(5);
        assertThat(user.distance(3, 2, 5)).isGreaterThan(2 * Ball.DEFAULT.radius());
        assertThat(user.editor.selection()).isEqualTo(Selection.of(user.body(3)));
        assertThat(board.text()).isEmpty();
    }

    @Test
    void whatIsCutComesBackInItsPlace() {
        user.click(11, 5);
        clipping.cut();
        assertThat(user.scene().bodies()).hasSize(2);

        clipping.paste(Optional.empty());
        assertThat(user.distance(2, 11, 5)).isLessThan(1e-9);
    }

    @Test
    void pastingTwiceAtOnePlaceDoesNotStackTheCopies() {
        user.click(2, 5);
        clipping.copy();
        clipping.paste(Optional.of(new Vec2(7, 2)));
        clipping.paste(Optional.of(new Vec2(7, 2)));

        assertThat(user.distance(4, 7, 2)).isGreaterThan(2 * Ball.DEFAULT.radius());
    }

    @Test
    void aCopyTakenInMidRunAppearsWhereItIsPasted() {
        user.play(30).pause().click(user.bounds(0).center());
        clipping.copy();
        clipping.paste(Optional.of(new Vec2(7, 8)));

        assertThat(user.distance(3, 7, 8)).isLessThan(1e-9);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hello", "", "{\"format\": \"wobble\", \"version\": 1}", "{\"format\": \"wobble\", \"vers"})
    void otherTextIsRefusedWithAMessage(String text) {
        board.put(text);
        clipping.paste(Optional.empty());

        assertThat(user.notices).hasSize(1);
        assertThat(user.canUndo()).isFalse();
    }
}
