package app.wobble.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.wobble.editor.FakeUser;
import app.wobble.geometry.Vec2;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BodyToolsTest {
    private final FakeUser user = new FakeUser();

    @ParameterizedTest
    @EnumSource(names = {"CLUSTER", "GRID", "BALL", "BALLOON", "CLOTH", "STICK_BOX"})
    void aClickDropsABodyThereWithoutStoppingTheRun(ToolKind kind) {
        user.play(5).choose(kind).click(6, 5);

        assertThat(user.scene().bodies()).hasSize(1);
        assertThat(user.distance(0, 6, 5)).isLessThan(0.2);
        assertThat(user.editor.playback().playing()).isTrue();
        assertThat(user.editor.frame().number()).isEqualTo(5);
    }

    @ParameterizedTest
    @EnumSource(names = {"CLUSTER", "BALLOON"})
    void aDragFromTheCentreSizesARoundBody(ToolKind kind) {
        user.choose(kind).drag(6, 5, 8, 5);

        assertThat(user.bounds(0).longerSide()).isBetween(3.3, 4.01);
    }

    @ParameterizedTest
    @EnumSource(names = {"GRID", "CLOTH", "STICK_BOX"})
    void aDragFromCornerToCornerSizesASquareBody(ToolKind kind) {
        user.choose(kind).drag(7, 6, 3, 4);

        assertThat(user.distance(0, 5, 5)).isLessThan(1e-3);
        assertThat(user.bounds(0).width()).isCloseTo(4, within(1e-3));
        assertThat(user.bounds(0).height()).isCloseTo(2, within(1e-3));
    }

    @Test
    void theSameCountAndSeedGiveTheSameClusterAndTheSeedThenStepsOn() {
        user.choose(ToolKind.CLUSTER)
                .slide("Count", 12)
                .slide("Seed", 7)
                .click(6, 5)
                .click(6, 5);
        user.slide("Seed", 7).click(6, 5);

        assertThat(user.body(0).particles())
                .hasSize(12)
                .isEqualTo(user.body(2).particles())
                .isNotEqualTo(user.body(1).particles());
    }

    @Test
    void aGridHasTheRowsColumnsAndBracesAskedFor() {
        user.choose(ToolKind.GRID).slide("Rows", 2).slide("Columns", 3).click(3, 5);
        user.toggle("Cross-braces").click(8, 5);

        assertThat(user.body(0).particles()).hasSize(6);
        assertThat(user.scene().bodies())
                .extracting(body -> body.springs().size())
                .containsExactly(11, 7);
    }

    @Test
    void aToolsOptionsAreNoEdit() {
        user.choose(ToolKind.CLUSTER).slide("Count", 12);

        assertThat(user.editor.document().dirty()).isFalse();
        assertThat(user.canUndo()).isFalse();
    }

    @Test
    void aDragFlingsABallAlongTheArrow() {
        user.choose(ToolKind.BALL).drag(2, 2, 3, 4).play(10);

        assertThat(user.running(0).position(0).x()).isGreaterThan(2.5);
        assertThat(user.running(0).position(0).y()).isGreaterThan(3);
    }

    @Test
    void newBodiesCanBeToldApartByNameAndColour() {
        user.choose(ToolKind.CLUSTER).click(3, 5).click(8, 5);

        assertThat(user.scene().bodies())
                .extracting(body -> body.traits().name())
                .containsExactly("cluster 1", "cluster 2");
        assertThat(user.body(0).traits().color())
                .isNotEqualTo(user.body(1).traits().color());
    }

    @ParameterizedTest
    @EnumSource(names = {"CLUSTER", "ROPE"})
    void theSlidersReachANewBodyWhateverWasSelectedBefore(ToolKind kind) {
        user.choose(ToolKind.PARTICLE).click(1, 1).choose(kind).click(6, 5).slide("Damping", 7);

        assertThat(user.body(1).material().damping()).isEqualTo(7);
    }

    @Test
    void aRopeHangsFromWhereTheDragBegan() {
        user.choose(ToolKind.ROPE).drag(6, 8, 9, 8).play(40);

        assertThat(user.running(0).position(0).distanceTo(new Vec2(6, 8))).isLessThan(1e-3);
        assertThat(user.bounds(0).bottom()).isLessThan(7);
    }

    @Test
    void aRopePinnedAtBothEndsIsABridge() {
        user.choose(ToolKind.ROPE).toggle("Pin both ends").drag(3, 5, 9, 5).play(40);

        assertThat(user.bounds(0).width()).isCloseTo(6, within(1e-3));
        assertThat(user.bounds(0).bottom()).isGreaterThan(4);
    }

    @Test
    void aRopeThatEndsOnABallCarriesIt() {
        user.choose(ToolKind.BALL)
                .click(6, 5)
                .choose(ToolKind.ROPE)
                .drag(6, 8, 6, 5)
                .play(60);

        assertThat(user.distance(0, 6, 5)).isLessThan(0.2);
    }
}
