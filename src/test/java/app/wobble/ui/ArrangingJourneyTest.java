package app.wobble.ui;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.editor.Commands;
import app.wobble.generate.Ball;
import app.wobble.geometry.Vec2;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ArrangingJourneyTest extends WindowFixture {
    @BeforeEach
    void selectABall() {
        onUi(() -> editor.open(Commands.ROOM.plus(Ball.DEFAULT.at(new Vec2(3, 5))), "ball.json", null));
        settle();
        click(3, 5);
    }

    @Test
    void keysCopyPasteNudgeAndDuplicate() {
        shortcut(KeyCode.C);
        pointAt(8, 3);
        shortcut(KeyCode.V);
        Vec2 pasted = place(1);
        assertThat(pasted.distanceTo(new Vec2(8, 3))).isLessThan(0.1);

        type(KeyCode.UP, KeyCode.UP);
        assertThat(place(1).y()).isGreaterThan(pasted.y());
        assertThat(place(1).x()).isEqualTo(pasted.x());

        shortcut(KeyCode.D);
        assertThat(scene().bodies()).hasSize(3);
    }

    @Test
    void typingInAFieldSetsOffNoCommand() {
        onUi(() -> stage.getScene().getRoot().lookupAll(".text-field").stream()
                .filter(field -> field.isVisible() && field.getLayoutBounds().getWidth() > 0)
                .forEach(Node::requestFocus));
        assertThat(read(() -> stage.getScene().getFocusOwner())).isInstanceOf(TextField.class);

        type(KeyCode.W, KeyCode.LEFT, KeyCode.UP, KeyCode.DELETE, KeyCode.SPACE);
        robot.push(KeyCode.SHIFT, KeyCode.U);
        shortcut(KeyCode.X);
        shortcut(KeyCode.D);

        assertThat(read(() -> editor.document().dirty())).isFalse();
        assertThat(read(() -> editor.playback().playing())).isFalse();
    }

    @Test
    void arrowsInTheMenuBarNudgeNothing() {
        type(KeyCode.F10, KeyCode.RIGHT, KeyCode.RIGHT);

        assertThat(read(() -> editor.document().dirty())).isFalse();
    }

    private Vec2 place(int body) {
        return scene().bodies().get(body).particles().get(0).position();
    }
}
