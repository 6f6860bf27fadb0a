package app.wobble.ui;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.editor.Commands;
import app.wobble.scene.Skin;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DrawingJourneyTest extends WindowFixture {
    @BeforeEach
    void openEmptyRoom() {
        onUi(() -> editor.open(Commands.ROOM, "Untitled", null));
        settle();
    }

    @Test
    void aRulerOnADrawnJellyReadsLiveAsItFalls() {
        type(KeyCode.D);
        clickTriangle();
        type(KeyCode.ENTER, KeyCode.U);
        pointAt(6, 7.5).press(MouseButton.PRIMARY);
        pointAt(6, 6);
        letGo();
        assertThat(reading()).startsWith("1.");
        step(30);
        await(() -> ((Label) node("#ruler-reading")).getText().startsWith("2."));
        shortcut(KeyCode.U);
        await(() -> !node("#ruler-reading").isVisible());
    }

    @Test
    void theFillButtonMakesAFrameSolid() {
        type(KeyCode.P);
        clickTriangle();
        type(KeyCode.S);
        clickTriangle();
        click(4, 3);
        click("#tool-I");
        assertThat(scene().bodies().get(0).skin()).isEqualTo(Skin.CELLS);
    }

    private void clickTriangle() {
        click(4, 3);
        click(8, 3);
        click(6, 6);
    }

    private String reading() {
        return read(() -> ((Label) node("#ruler-reading")).getText());
    }
}
