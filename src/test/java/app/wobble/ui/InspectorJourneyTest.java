package app.wobble.ui;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.editor.Commands;
import app.wobble.editor.Selection;
import app.wobble.editor.objects.ObjectList;
import app.wobble.generate.Cluster;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Shape;
import app.wobble.scene.Skin;
import app.wobble.scene.Spring;
import app.wobble.scene.Traits;
import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The inspector and the list of objects, in a real window. */
class InspectorJourneyTest extends WindowFixture {
    private final Scene start = Commands.ROOM
            .plus(Cluster.DEFAULT.at(new Vec2(3, 5)).withName("blob"))
            .plus(Body.of(List.of(Particle.at(7, 5), Particle.at(9, 5).withMass(2)))
                    .withSprings(List.of(Spring.between(0, 1)))
                    .withName("pair"))
            .plus(Link.between(0, 3, 1, 0))
            .plus(Obstacle.of(new Shape.Circle(new Vec2(11, 2), 1)));

    @BeforeEach
    void openScene() {
        onUi(() -> editor.open(start, "test.json", null));
        settle();
    }

    @Test
    void aClickedParticleTakesAMassWithADecimalComma() {
        click(7, 5);
        enter("#mass-field", "1,5");

        assertThat(scene().bodies().get(1).particles())
                .extracting(Particle::mass)
                .containsExactly(1.5, 2.0);
    }

    @Test
    void aBadEntryIsMarkedChangesNothingAndGoesWithEsc() {
        click(7, 5);
        enter("#mass-field", "-1");
        assertThat(isMarked("#mass-field")).isTrue();
        assertThat(scene()).isEqualTo(start);

        type(KeyCode.ESCAPE);
        assertThat(isMarked("#mass-field")).isFalse();
        assertThat(read(() -> field("#mass-field").getText())).isEqualTo("0.1");
    }

    @Test
    void anEntryLeftByAClickGoesToWhatItWasTypedFor() {
        click(7, 5);
        click("#mass-field");
        robot.write("4");
        click(9, 5);

        assertThat(scene().bodies().get(1).particles())
                .extracting(Particle::mass)
                .containsExactly(4.0, 2.0);
    }

    @Test
    void aSlidersNumberLeftByAClickInTheListGoesToWhatItWasTypedFor() {
        clickRow("pair", "");
        click("#damping-field");
        robot.write("9");
        clickRow("blob", "");

        assertThat(scene().bodies())
                .extracting(body -> body.material().damping())
                .containsExactly(1.5, 9.0);
    }

    @Test
    void aDescriptionTakesSeveralLinesAndTabMovesOn() {
        click("#about-the-scene-heading");
        click("#description-field");
        type(KeyCode.A);
        robot.push(KeyCode.SHIFT, KeyCode.ENTER);
        type(KeyCode.B, KeyCode.TAB);

        assertThat(scene().description()).isEqualTo("a\nb");
        assertThat(read(() -> node("#scene-meta-field").isFocused())).isTrue();
    }

    @Test
    void aMixedChoiceSaysSoAndSetsAllAlike() {
        shortcut(KeyCode.A);
        List.of("#obstacle-heading", "#circle-heading", "#material-heading", "#skin-heading")
                .forEach(this::click);
        assertThat(read(() -> ((Label) node("#outline-choice .label")).getText()))
                .isEqualTo("mixed");
        assertThat(scene()).isEqualTo(start);

        onUi(() -> ((ChoiceBox<?>) node("#outline-choice")).getSelectionModel().selectLast());
        assertThat(scene().bodies()).extracting(Body::skin).containsOnly(Skin.SPRINGS);
    }

    @Test
    void aClickedSpringTakesALengthAndTheCrossClearsIt() {
        click(8, 5);
        enter("#length-field", "3");
        assertThat(scene().bodies().get(1).springs().get(0).length()).isEqualTo(3);

        click("#length-clear");
        assertThat(scene()).isEqualTo(start);
    }

    @Test
    void anUnfoldedSectionShowsMixedValuesAsMixed() {
        clickRow("pair", "");
        assertThat(read(() -> node("#mass-field"))).isNull();
        // It lies below the fold until these are out of the way.
        click("#material-heading");
        click("#world-heading");
        click("#body-heading");
        click("#particles-heading");

        assertThat(read(() -> field("#mass-field").getText())).isEmpty();
        assertThat(read(() -> field("#mass-field").getPromptText())).isEqualTo("mixed");
    }

    @Test
    void theListAndTheCanvasShareOneSelection() {
        click(11, 2);
        assertThat(read(() -> list().getSelectionModel().getSelectedItem().name()))
                .isEqualTo("obstacle 1");

        clickRow("blob", "");
        assertThat(read(editor::selection))
                .isEqualTo(Selection.of(start.bodies().get(0)));
    }

    @Test
    void aRowHidesAndLocksItsBodyAndCanStillSelectIt() {
        clickRow("blob", ".eye");
        clickRow("blob", ".lock");
        assertThat(scene().bodies().get(0).traits())
                .isEqualTo(Traits.NONE.withName("blob").withHidden(true).withLocked(true));

        clickRow("blob", "");
        shortcut(KeyCode.SHIFT, KeyCode.H);
        shortcut(KeyCode.L);
        assertThat(scene()).isEqualTo(start);
    }

    @Test
    void f2RenamesAndItsLettersChooseNoTool() {
        click(3, 5);
        type(KeyCode.F2);
        await(() -> node("#rename-field") != null && node("#rename-field").isFocused());
        type(KeyCode.C, KeyCode.SPACE, KeyCode.W, KeyCode.ENTER);

        assertThat(scene()).isEqualTo(start.withBody(0, start.bodies().get(0).withName("c w")));
        assertThat(read(() -> editor.playback().playing())).isFalse();
    }

    @Test
    void draggingARowChangesTheDrawingOrderAndKeepsTheLink() {
        pointAtRow("blob", "");
        robot.press(MouseButton.PRIMARY).moveBy(30, 0);
        pointAtRow("pair", "");
        letGo();

        assertThat(scene().nameOf(1)).isEqualTo("blob");
        assertThat(scene().links()).containsExactly(Link.between(1, 3, 0, 0));

        shortcut(KeyCode.B);
        assertThat(scene().links()).isEqualTo(start.links());
    }

    @Test
    void aClusterIsRolledAgainByItsKeyAndByItsCount() {
        clickRow("blob", "");
        shortcut(KeyCode.R);
        assertThat(read(() -> field("#cluster-seed-field").getText())).isEqualTo("2");

        enter("#cluster-count-field", "12");
        assertThat(scene().bodies().get(0).particles()).hasSize(12);
    }

    private void enter(String selector, String text) {
        click(selector);
        robot.write(text);
        type(KeyCode.ENTER);
    }

    private boolean isMarked(String selector) {
        return read(() -> node(selector).getPseudoClassStates().contains(Styles.STATE_DANGER));
    }

    private void clickRow(String name, String part) {
        pointAtRow(name, part);
        robot.clickOn(MouseButton.PRIMARY);
        settle();
    }

    /** Lends the row an id, by which the fixture can find it. */
    private void pointAtRow(String name, String part) {
        onUi(() -> list().lookupAll(".list-cell")
                .forEach(node -> node.setId(
                        node.isVisible()
                                        && ((ListCell<?>) node).getItem() instanceof ObjectList.Item item
                                        && item.name().equals(name)
                                ? "wanted-row"
                                : null)));
        pointAt(("#wanted-row " + part).strip(), 0.5);
    }

    private TextField field(String selector) {
        return (TextField) node(selector);
    }

    @SuppressWarnings("unchecked")
    private ListView<ObjectList.Item> list() {
        return (ListView<ObjectList.Item>) node("#object-list");
    }
}
