package app.wobble.editor;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.editor.controls.Control;
import app.wobble.editor.tools.ToolKind;
import app.wobble.generate.Cluster;
import app.wobble.generate.Grid;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.BodyFrame;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RandomGesturesTest {
    private static final int GESTURES = 25;

    /** The tools that work on what is there, which get more turns. */
    private static final List<ToolKind> EDITING =
            List.of(ToolKind.SELECT, ToolKind.PARTICLE, ToolKind.SPRING, ToolKind.PIN, ToolKind.ERASE, ToolKind.KNIFE);

    private final FakeUser user = new FakeUser()
            .openRoomWith(Cluster.DEFAULT.withCount(10).at(new Vec2(4, 2)), Grid.DEFAULT.at(new Vec2(9, 2)));

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void randomGesturesDuringARunThrowNothingAndUndoToTheStart(long seed) {
        Random random = new Random(seed);
        Scene start = user.scene();
        user.choose(ToolKind.CLOTH).slide("Rows", 4).slide("Columns", 5);
        for (int i = 0; i < GESTURES; i++) {
            user.play(1);
            gesture(random);
            command(random);
        }
        assertThat(user.notices).noneMatch(notice -> notice.contains("simulation stopped"));
        assertThat(user.editor.frame().bodies())
                .allMatch(body -> Arrays.stream(body.positions()).allMatch(Double::isFinite));

        user.escape();
        while (user.canUndo()) {
            user.editor.undo();
        }
        assertThat(user.scene()).isEqualTo(start);
        assertThat(user.play(1).editor.frame().scene()).isEqualTo(start);
    }

    private void gesture(Random random) {
        List<ToolKind> kinds = random.nextBoolean() ? EDITING : List.of(ToolKind.values());
        user.choose(kinds.get(random.nextInt(kinds.size())));
        if (random.nextInt(3) == 0) {
            user.pause();
        }
        for (int presses = 1 + random.nextInt(3); presses > 0; presses--) {
            Vec2 from = somewhere(random);
            user.holdShift(random.nextInt(4) == 0).press(from.x(), from.y());
            for (int moves = random.nextInt(3); moves > 0; moves--) {
                Vec2 to = from.toward(somewhere(random), 0.25);
                user.moveTo(to.x(), to.y()).editor.playback().tick(1.0 / 50);
            }
            user.look();
            if (random.nextInt(8) == 0) {
                user.escape();
            }
            user.release();
        }
    }

    private void command(Random random) {
        switch (random.nextInt(14)) {
            case 0, 1 -> user.editor.undo();
            case 2 -> user.editor.redo();
            case 3 -> user.commands.makeSoftBody();
            case 4 -> user.commands.deleteSelection();
            case 5 -> user.editor.reset();
            case 6 -> user.toolbox.finish();
            default -> tune(random);
        }
    }

    private void tune(Random random) {
        List<Control> controls = user.shownSections().stream()
                .filter(section -> !section.subject().get().equals("tool"))
                .flatMap(section -> section.controls().stream())
                .toList();
        Control control = controls.get(random.nextInt(controls.size()));
        if (control instanceof Control.Knob knob) {
            knob.set().accept(knob.scale().valueAt(random.nextDouble()));
            user.editor.commit();
        } else if (control instanceof Control.Toggle toggle) {
            toggle.set().accept(random.nextBoolean());
        }
    }

    /** Mostly on a particle, as a click on nothing tries little. */
    private Vec2 somewhere(Random random) {
        if (user.scene().bodies().isEmpty() || random.nextInt(3) == 0) {
            return new Vec2(13 * random.nextDouble(), 9 * random.nextDouble());
        }
        BodyFrame body = user.running(random.nextInt(user.scene().bodies().size()));
        return body.position(random.nextInt(body.particleCount()));
    }
}
