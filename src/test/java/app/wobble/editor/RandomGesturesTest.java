package app.wobble.editor;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.editor.tools.ToolKind;
import app.wobble.generate.Cluster;
import app.wobble.generate.Grid;
import app.wobble.geometry.Vec2;
import app.wobble.io.SceneFileException;
import app.wobble.io.SceneFiles;
import app.wobble.scene.Scene;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RandomGesturesTest {
    private static final int GESTURES = 25;

    private final FakeUser user = new FakeUser()
            .openRoomWith(Cluster.DEFAULT.withCount(10).at(new Vec2(4, 2)), Grid.DEFAULT.at(new Vec2(9, 2)));

    static LongStream seeds() {
        return LongStream.rangeClosed(1, Long.getLong("wobble.seeds", 10));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void anyEditsDuringARunSurviveSavingAndUndoToTheStart(long seed, @TempDir Path folder) throws SceneFileException {
        RandomEdits edits = new RandomEdits(user, seed);
        Scene start = user.scene();
        user.choose(ToolKind.CLOTH).slide("Rows", 4).slide("Columns", 5);
        Path file = folder.resolve("edited.json");
        for (int i = 0; i < GESTURES; i++) {
            user.play(1);
            edits.gesture();
            edits.rewind();
            edits.command();
            edits.arrange();
            edits.direct();
            Scene before = user.scene();
            edits.restructure();
            Pointing.assertKept(before, user.scene());
            SceneFiles.save(user.scene(), file);
            assertThat(SceneFiles.load(file).scene()).isEqualTo(user.scene());
        }
        assertThat(user.notices).noneMatch(notice -> notice.contains("simulation stopped"));
        assertThat(user.editor.frame().bodies())
                .allMatch(body -> Arrays.stream(body.positions()).allMatch(Double::isFinite));

        Scene end = user.escape().scene();
        int steps = 0;
        for (; user.canUndo(); steps++) {
            user.editor.undo();
        }
        assertThat(user.scene()).isEqualTo(start);
        assertThat(user.play(1).editor.frame().scene()).isEqualTo(start);

        IntStream.range(0, steps).forEach(step -> user.editor.redo());
        assertThat(user.scene()).isEqualTo(end);
    }
}
