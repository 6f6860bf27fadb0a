package app.wobble.ui;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.editor.Commands;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class InstrumentsJourneyTest extends WindowFixture {
    @BeforeEach
    void openABall() {
        onUi(() -> editor.open(
                Commands.ROOM.plus(Body.of(List.of(Particle.at(6, 5))).withName("ball")), "ball", null));
        settle();
    }

    @Test
    void theLegendComesAndGoesWithTheStrainColours() {
        type(KeyCode.DIGIT5);
        assertThat(read(() -> node("#legend").isVisible() && node("#legend .edge") != null))
                .isTrue();

        type(KeyCode.DIGIT5);
        assertThat(read(() -> node("#legend").isVisible())).isFalse();
    }

    @Test
    void draggingInThePlotMovesTheCursorAndTheReadingsFollow() {
        shortcut(KeyCode.P);
        step(600);
        settle();

        pointAt("#chart", 0.55).press(MouseButton.PRIMARY);
        settle();
        assertThat(read(() -> editor.frame().time())).isBetween(4.0, 6.0);
        pointAt("#chart", 0.02);
        letGo();

        assertThat(read(() -> editor.frame().number())).isZero();
        assertThat(text("#value-total")).isEqualTo("4.905 J");
    }

    @Test
    void thePlotFollowsTheParticleThatIsClickedUntilItIsClosed() {
        type(KeyCode.DIGIT0, KeyCode.DIGIT0);
        click(6, 5);

        assertThat(text("#plotCaption")).isEqualTo("of ball");
        assertThat(text("#value-y")).isEqualTo("5.000 m");

        click("#closePlot");
        assertThat(read(() -> node("#plotPane").isVisible())).isFalse();
    }

    private String text(String selector) {
        return read(() -> ((Label) node(selector)).getText());
    }
}
