package app.wobble.editor.tools;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.editor.FakeUser;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.geometry.mesh.Shapes;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Skin;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PenToolTest {
    private static final Vec2 MIDDLE = new Vec2(6, 4);

    private final FakeUser user = new FakeUser().choose(ToolKind.PEN);

    @Test
    void aFreehandLoopBecomesAJellyInOneUndoStep() {
        draw(Shapes.letterC(MIDDLE, 2, 1));
        assertThat(user.scene().bodies()).hasSize(1);
        assertThat(user.body(0).skin()).isEqualTo(Skin.CELLS);
        assertThat(user.body(0).particles())
                .allMatch(particle -> particle.position().distanceTo(MIDDLE) > 0.9);
        user.editor.undo();
        assertThat(user.canUndo()).isFalse();
    }

    @Test
    void clickedCornersCloseOnTheFirstAndStaySharp() {
        List<Vec2> star = Shapes.star(MIDDLE, 2, 0.8);
        star.forEach(user::click);
        assertThat(user.scene().bodies()).isEmpty();
        user.click(star.get(0));
        assertThat(star)
                .allMatch(corner -> user.body(0).particles().stream()
                        .anyMatch(particle -> particle.position().distanceTo(corner) < 1e-6));
    }

    @Test
    void cornersAndStrokesMixUntilEnter() {
        user.click(2, 2).drag(6, 2, 6, 5).click(2, 5).look();
        assertThat(user.scene().bodies()).isEmpty();
        user.toolbox.finish();
        assertThat(user.distance(0, 4, 3.5)).isLessThan(0.05);
    }

    @Test
    void escapeDropsTheOutline() {
        user.click(2, 2).click(5, 2).click(4, 5).escape().toolbox.finish();
        assertThat(user.canUndo()).isFalse();
    }

    @Test
    void aFigureOfEightIsOneBody() {
        user.click(2, 2).click(6, 5).click(6, 2).click(2, 5).toolbox.finish();
        assertThat(user.scene().bodies()).hasSize(1);
        assertThat(user.running(0).loops()).hasSize(1);
    }

    @Test
    void aShakyHandThatOvershootsItsStartStillGetsAPlainDisc() {
        Random shake = new Random(3);
        draw(IntStream.range(0, 220)
                .mapToObj(i -> MIDDLE.plus(Vec2.polar(1.5 + 0.03 * shake.nextDouble(), Numbers.TAU * i / 200)))
                .toList());
        assertThat(user.scene().bodies()).hasSize(1);
        assertThat(user.running(0).loops()).hasSize(1);
        assertThat(user.body(0).particles()).hasSizeLessThan(160);
    }

    @Test
    void halfTheMeshSizeGivesAboutFourTimesTheParticles() {
        user.slide("Mesh size", 0.4);
        draw(Shapes.circle(new Vec2(3, 4), 2));
        user.slide("Mesh size", 0.2);
        draw(Shapes.circle(new Vec2(9, 4), 2));
        assertThat((double) user.body(1).particles().size()
                        / user.body(0).particles().size())
                .isBetween(3.0, 4.5);
    }

    @Test
    void aStraightLineOrTooFineAMeshIsRefusedWithAReason() {
        user.drag(2, 2, 8, 5).slide("Mesh size", 0.001);
        draw(Shapes.circle(MIDDLE, 2));
        assertThat(user.canUndo()).isFalse();
        assertThat(user.notices).hasSize(2);
        assertThat(user.notices.get(0)).contains("encloses nothing");
        assertThat(user.notices.get(1)).contains("Mesh size");
    }

    @Test
    void shiftCutsAHoleWhereTheBodyHasFallenTo() {
        draw(Shapes.circle(MIDDLE, 1.5));
        Vec2 fallen = user.play(300).bounds(0).center();
        user.holdShift(true);
        draw(Shapes.circle(fallen, 0.7));
        assertThat(user.scene().bodies()).hasSize(1);
        assertThat(user.editor.playback().playing()).isFalse();
        assertThat(user.running(0).loops()).hasSize(2);
        assertThat(user.body(0).particles().stream().map(Particle::startOrPosition))
                .allMatch(start -> start.distanceTo(fallen) > 0.6 && start.y() > -0.02);
    }

    @Test
    void aCutRightAcrossLeavesTwoBodies() {
        draw(Shapes.circle(MIDDLE, 1.5));
        user.holdShift(true)
                .click(5.8, 1)
                .click(6.2, 1)
                .click(6.2, 7)
                .click(5.8, 7)
                .toolbox
                .finish();
        assertThat(user.scene().bodies()).hasSize(2);
    }

    @Test
    void aCutThatWouldLoseAPinIsRefused() {
        draw(Shapes.circle(MIDDLE, 1.5));
        Scene pinned =
                user.choose(ToolKind.PIN).click(user.running(0).position(0)).scene();
        user.choose(ToolKind.PEN).holdShift(true);
        draw(Shapes.circle(MIDDLE, 0.7));
        assertThat(user.scene()).isEqualTo(pinned);
        assertThat(user.notices).singleElement().asString().contains("pins");
    }

    private void draw(List<Vec2> path) {
        user.press(path.get(0).x(), path.get(0).y());
        path.forEach(point -> user.moveTo(point.x(), point.y()));
        user.look();
        user.release();
    }
}
