package app.wobble.editor;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.editor.controls.Control;
import app.wobble.editor.tools.ToolKind;
import app.wobble.generate.Cluster;
import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Shape;
import app.wobble.scene.Spring;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HistoryTest {
    private final FakeUser user = new FakeUser()
            .open(Commands.ROOM
                    .plus(Body.of(List.of(Particle.at(2, 5), Particle.at(4, 5), Particle.at(3, 7)))
                            .withSprings(List.of(Spring.between(0, 1))))
                    .plus(Cluster.DEFAULT.at(new Vec2(10, 2)))
                    .plus(Obstacle.of(new Shape.Circle(new Vec2(11, 7), 0.5))));

    private final Scene original = user.scene();

    /** Each leaves the button down. */
    static Stream<Named<Consumer<FakeUser>>> gestures() {
        Stream<Named<Consumer<FakeUser>>> additions = Stream.of(
                        ToolKind.PARTICLE,
                        ToolKind.CLUSTER,
                        ToolKind.GRID,
                        ToolKind.BALL,
                        ToolKind.BALLOON,
                        ToolKind.ROPE,
                        ToolKind.CLOTH,
                        ToolKind.STICK_BOX,
                        ToolKind.BOX_OBSTACLE,
                        ToolKind.CIRCLE_OBSTACLE,
                        ToolKind.LINE_OBSTACLE)
                .map(kind -> edit(kind.title(), user -> user.choose(kind).pull(7, 5, 8, 6)));
        return Stream.concat(
                additions,
                Stream.of(
                        edit("move a particle", user -> user.pull(2, 5, 1, 2)),
                        edit("move an obstacle", user -> user.pull(11, 7, 8, 7)),
                        edit("spring", user -> user.choose(ToolKind.SPRING).pull(2, 5, 3, 7)),
                        edit("pin", user -> user.choose(ToolKind.PIN).press(2, 5)),
                        edit(
                                "erase two particles",
                                user -> user.choose(ToolKind.ERASE).pull(2, 5, 4, 5))));
    }

    static Stream<Named<Consumer<FakeUser>>> edits() {
        return Stream.concat(
                gestures(),
                Stream.of(
                        edit(
                                "polygon",
                                user -> user.choose(ToolKind.POLYGON_OBSTACLE)
                                        .click(6, 2)
                                        .click(8, 2)
                                        .click(7, 4)
                                        .click(6, 2)),
                        edit(
                                "make soft body",
                                user -> user.drag(1, 4, 5, 8).commands.makeSoftBody()),
                        edit("delete", user -> user.drag(1, 4, 5, 8).commands.deleteSelection()),
                        edit("clear scene", user -> user.commands.clearScene()),
                        edit("fit walls", user -> user.commands.fitWallsToView()),
                        edit("remove walls", user -> user.commands.removeWalls()),
                        edit("stiffness", user -> user.slide("Stiffness", 100, 50, 20)),
                        edit("gravity", user -> user.slide("Gravity", 8, 5, 1)),
                        edit("preset", user -> user.preset("Clay")),
                        edit("toggle", user -> user.toggle("Collides with itself")),
                        edit(
                                "colour",
                                user -> user.click(11, 7)
                                        .control(Control.Swatch.class, "Colour")
                                        .hex()
                                        .enter()
                                        .accept("#123456")),
                        edit("spin", user -> user.click(11, 7).slide("Spin", 1, 2)),
                        edit("muscle", user -> user.click(3, 5).slide("Muscle", 0.1, 0.2))));
    }

    @ParameterizedTest
    @MethodSource("edits")
    void everyEditIsOneStepToUndoAndToRedo(Consumer<FakeUser> edit) {
        edit.accept(user);
        Scene edited = user.release().scene();
        assertThat(edited).isNotEqualTo(original);
        assertThat(user.editor.document().dirty()).isTrue();

        user.editor.undo();
        assertThat(user.scene()).isEqualTo(original);
        assertThat(user.editor.frame().scene()).isEqualTo(original);
        assertThat(user.editor.document().dirty()).isFalse();
        assertThat(user.canUndo()).isFalse();

        user.editor.redo();
        assertThat(user.scene()).isEqualTo(edited);
        assertThat(user.editor.frame().scene()).isEqualTo(edited);
    }

    @ParameterizedTest
    @MethodSource("gestures")
    void escCancelsEveryGestureWithoutATrace(Consumer<FakeUser> gesture) {
        gesture.accept(user);
        user.escape().moveTo(9, 7).release();

        assertThat(user.scene()).isEqualTo(original);
        assertThat(user.editor.frame().scene()).isEqualTo(original);
        assertThat(user.canUndo()).isFalse();
    }

    @Test
    void aNewEditEndsWhatCouldBeRedone() {
        user.slide("Gravity", 1).editor.undo();
        user.slide("Air drag", 1).editor.redo();

        assertThat(user.reading("Gravity")).isEqualTo(9.81);
    }

    @Test
    void aSliderThatEndsWhereItBeganIsNoStep() {
        assertThat(user.slide("Air drag", 1, 2, 0).canUndo()).isFalse();
    }

    @Test
    void undoUndoesEditsAndNeverTime() {
        Box fallen = user.slide("Bounce", 0.9).play(20).bounds(1);
        user.editor.undo();

        assertThat(user.editor.frame().number()).isEqualTo(20);
        assertThat(user.bounds(1)).isEqualTo(fallen);
    }

    @Test
    void undoingPastASaveMakesTheSceneUnsavedAgain() {
        user.slide("Gravity", 1).editor.document().markSaved(user.scene(), Path.of("moon.json"));
        assertThat(user.editor.document().dirty()).isFalse();

        user.editor.undo();
        assertThat(user.editor.document().dirty()).isTrue();
    }

    private static Named<Consumer<FakeUser>> edit(String name, Consumer<FakeUser> edit) {
        return Named.of(name, edit);
    }
}
