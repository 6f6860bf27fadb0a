package app.wobble.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.editor.Commands;
import app.wobble.editor.FakeUser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObstacleToolsTest {
    private final FakeUser user = new FakeUser();

    @ParameterizedTest
    @CsvSource({"BOX_OBSTACLE, 4, 3, 8, 4", "CIRCLE_OBSTACLE, 6, 3, 7, 3", "LINE_OBSTACLE, 4, 4, 8, 4"})
    void aDrawnObstacleCatchesABall(ToolKind kind, double fromX, double fromY, double toX, double toY) {
        user.choose(kind)
                .drag(fromX, fromY, toX, toY)
                .choose(ToolKind.BALL)
                .click(6, 4.5)
                .play(60);

        assertThat(user.distance(0, 6, 4.25)).isLessThan(0.15);
    }

    @Test
    void aFreehandLineFollowsThePointerAndWithShiftIsStraight() {
        user.choose(ToolKind.LINE_OBSTACLE)
                .press(2, 5)
                .moveTo(4, 3)
                .moveTo(6, 5)
                .release();
        user.holdShift(true).press(2, 7).moveTo(4, 6).moveTo(6, 7).release();

        assertThat(user.scene().obstacles())
                .extracting(obstacle -> obstacle.shape().points().size())
                .containsExactly(3, 2);
    }

    @Test
    void aPolygonClosesOnItsFirstCornerOrWithEnter() {
        user.choose(ToolKind.POLYGON_OBSTACLE)
                .click(2, 2)
                .click(4, 2)
                .click(3, 4)
                .click(2, 2);
        user.click(6, 2).click(8, 2).click(8, 4).click(6, 4).toolbox.finish();

        assertThat(user.scene().obstacles())
                .extracting(obstacle -> obstacle.shape().points().size())
                .containsExactly(3, 4);
    }

    @Test
    void escDropsAnUnfinishedPolygon() {
        user.choose(ToolKind.POLYGON_OBSTACLE)
                .click(2, 2)
                .click(4, 2)
                .click(3, 4)
                .escape()
                .toolbox
                .finish();

        assertThat(user.scene().obstacles()).isEmpty();
    }

    @Test
    void anUnfinishedPolygonDoesNotFollowIntoAnotherScene() {
        user.choose(ToolKind.POLYGON_OBSTACLE).click(2, 2).click(4, 2).click(3, 4);
        user.open(Commands.ROOM).choose(ToolKind.SELECT);

        assertThat(user.scene().obstacles()).isEmpty();
    }

    @Test
    void aPolygonThatCrossesItselfIsRefusedWithAReason() {
        user.choose(ToolKind.POLYGON_OBSTACLE)
                .click(2, 2)
                .click(4, 4)
                .click(4, 2)
                .click(2, 4)
                .toolbox
                .finish();

        assertThat(user.notices)
                .singleElement()
                .asString()
                .startsWith("Cannot add polygon")
                .contains("crosses itself");
        assertThat(user.scene()).isEqualTo(Commands.ROOM);
        assertThat(user.canUndo()).isFalse();
    }

    @Test
    void theEraserTakesAnObstacleAndWhatLayOnItFalls() {
        user.choose(ToolKind.BOX_OBSTACLE)
                .drag(4, 3, 8, 4)
                .choose(ToolKind.BALL)
                .click(6, 4.25)
                .play(120);
        user.choose(ToolKind.ERASE).click(4.5, 3.5).play(30);

        assertThat(user.running(0).position(0).y()).isLessThan(3.5);
    }
}
