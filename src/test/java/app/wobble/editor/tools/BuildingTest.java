package app.wobble.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.editor.FakeUser;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Spring;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The particle, spring, pin and erase tools. */
class BuildingTest {
    private final FakeUser user = new FakeUser();

    @Test
    void clicksAddParticlesToOneBodyUntilItIsFinished() {
        user.choose(ToolKind.PARTICLE).click(2, 5).click(3, 5).escape().click(4, 5);
        user.toolbox.finish();
        user.click(5, 5).click(6, 5).click(7, 5);

        assertThat(user.scene().bodies())
                .extracting(body -> body.particles().size())
                .containsExactly(2, 1, 3);
        assertThat(user.distance(1, 4, 5)).isLessThan(1e-9);
    }

    @Test
    void theParticleToolPausesWhereTheRunIs() {
        user.play(10).choose(ToolKind.PARTICLE);

        assertThat(user.editor.playback().playing()).isFalse();
        assertThat(user.editor.frame().number()).isEqualTo(10);
    }

    @Test
    void aParticleAddedToAFallenBodyLandsUnderThePointerAndFitsItsRestShape() {
        user.choose(ToolKind.PARTICLE).click(2, 8).click(3, 8).play(30);
        double height = user.running(0).position(0).y();
        user.click(4, height);

        assertThat(user.running(0).position(2).distanceTo(new Vec2(4, height))).isLessThan(1e-9);
        assertThat(user.body(0).particles().get(2).position().distanceTo(new Vec2(4, 8)))
                .isLessThan(1e-6);
    }

    @Test
    void aDragBetweenTwoParticlesJoinsThemWithASpringOrWithShiftAStick() {
        threeParticles()
                .choose(ToolKind.SPRING)
                .drag(2, 5, 4, 5)
                .holdShift(true)
                .drag(4, 5, 6, 5);

        assertThat(user.body(0).springs()).containsExactly(Spring.between(0, 1), Spring.stick(1, 2));
    }

    @Test
    void clicksJoinAChainUntilEsc() {
        threeParticles()
                .choose(ToolKind.SPRING)
                .click(2, 5)
                .click(4, 5)
                .click(6, 5)
                .escape()
                .click(2, 5);

        assertThat(user.body(0).springs()).containsExactly(Spring.between(0, 1), Spring.between(1, 2));
    }

    @Test
    void joiningAPairAgainChangesItsSpringAndAddsNone() {
        threeParticles()
                .choose(ToolKind.SPRING)
                .drag(2, 5, 4, 5)
                .holdShift(true)
                .drag(4, 5, 2, 5);

        assertThat(user.body(0).springs()).containsExactly(Spring.stick(0, 1));
    }

    @Test
    void aSpringToNowhereIsNotAdded() {
        Scene before = threeParticles().scene();

        assertThat(user.choose(ToolKind.SPRING).drag(2, 5, 3, 2).scene()).isEqualTo(before);
    }

    @Test
    void aSpringDrawnInAnEmptyRoomSaysHowToGetItsEnds() {
        user.choose(ToolKind.SPRING).drag(2, 5, 3, 2);

        assertThat(user.notices).singleElement().asString().contains("Press P");
    }

    @Test
    void aStickBetweenTwoBodiesHangsOneFromTheOther() {
        user.choose(ToolKind.BALL).click(5, 7).click(5, 5).choose(ToolKind.PIN).click(5, 7);
        user.choose(ToolKind.SPRING).holdShift(true).drag(5, 7, 5, 5).play(60);

        assertThat(user.scene().links()).hasSize(1);
        assertThat(user.distance(1, 5, 5)).isLessThan(0.02);
    }

    @Test
    void aPinHoldsAFallingBallWhereItWasCaughtUntilItIsClickedAgain() {
        Vec2 caught = user.choose(ToolKind.BALL).click(5, 8).play(20).running(0).position(0);

        user.choose(ToolKind.PIN).click(caught).play(20);
        assertThat(user.running(0).position(0)).isEqualTo(caught);

        user.editor.reset();
        assertThat(user.running(0).position(0)).isEqualTo(caught);

        user.click(caught).play(20);
        assertThat(user.running(0).position(0).y()).isLessThan(caught.y() - 0.3);
    }

    @Test
    void erasingAParticleTakesItsSpringsAndLeavesTheOthers() {
        threeParticles().choose(ToolKind.SPRING).click(2, 5).click(4, 5).click(6, 5);
        user.choose(ToolKind.ERASE).click(2, 5);

        assertThat(user.body(0).particles()).hasSize(2);
        assertThat(user.body(0).springs()).containsExactly(Spring.between(0, 1));
    }

    @Test
    void aSweepThatBeginsOnASpringErasesNoParticle() {
        threeParticles().choose(ToolKind.SPRING).click(2, 5).click(4, 5).click(6, 5);
        user.choose(ToolKind.ERASE).drag(3, 5, 5, 5);

        assertThat(user.body(0).particles()).hasSize(3);
        assertThat(user.body(0).springs()).isEmpty();
    }

    @Test
    void aQuickSweepErasesWhatLiesBetweenTwoPlacesOfThePointerAsOneStep() {
        threeParticles().choose(ToolKind.ERASE).press(1, 5).moveTo(5, 5).release();
        assertThat(user.body(0).particles()).hasSize(1);

        user.editor.undo();
        assertThat(user.body(0).particles()).hasSize(3);
    }

    @Test
    void theEraserTakesAFilledBodyWholeOrWithShiftOneOfItsSprings() {
        user.choose(ToolKind.PARTICLE)
                .click(2, 2)
                .click(6, 2)
                .click(4, 6)
                .commands
                .makeSoftBody();

        user.choose(ToolKind.ERASE).holdShift(true).click(4, 2);
        assertThat(user.running(0).topology().springs()).hasSize(2 * 2);

        user.holdShift(false).click(4, 3.5);
        assertThat(user.scene().bodies()).isEmpty();
    }

    @Test
    void theParticleUnderThePointerIsHighlighted() {
        int[] plain = threeParticles().choose(ToolKind.SELECT).moveTo(3, 2).look();

        assertThat(Arrays.equals(user.moveTo(9, 2).look(), plain)).isTrue();
        assertThat(Arrays.equals(user.moveTo(4, 5).look(), plain)).isFalse();
    }

    private FakeUser threeParticles() {
        return user.openRoomWith(Body.of(List.of(Particle.at(2, 5), Particle.at(4, 5), Particle.at(6, 5))));
    }
}
