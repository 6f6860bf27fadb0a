package app.wobble.physics;

import static app.wobble.physics.Runs.advance;
import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.geometry.Vec2;
import app.wobble.io.SceneFiles;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.Frame;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CheckpointTest {
    @ParameterizedTest
    @ValueSource(strings = {"tearing-cloth", "clay-drop", "walker", "tumbling-drum", "rope-bridge", "materials"})
    void aRestoredWorldRunsOnAsItDidToTheBit(String name) throws Exception {
        Scene scene = SceneFiles.load(Path.of("scenes", name + ".json")).scene();
        World world = new World(scene);
        List<Checkpoint> checkpoints = new ArrayList<>();
        List<List<Object>> states = new ArrayList<>();
        for (int leg = 0; leg < 4; leg++) {
            checkpoints.add(new Checkpoint(world, leg == 0 ? null : checkpoints.get(leg - 1)));
            states.add(state(advance(world, 0.55)));
        }
        world.cut(new Vec2(0, 1), new Vec2(13, 2));
        world.update(scene.withLinks(List.of()).withBodies(List.of()));

        for (int leg : new int[] {2, 0, 3, 1, 2}) {
            checkpoints.get(leg).restore();
            assertThat(state(advance(world, 0.55))).isEqualTo(states.get(leg));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60})
    void aRestoredWorldFallsAsleepOnTheSameFrame(int particles) {
        World world = new World(Rigs.scene(Rigs.room(2), Rigs.blob(1, 0.6, particles, 1), Rigs.block(1, 1.8, 0.6, 4)));
        advance(world, 0.5);
        Checkpoint checkpoint = new Checkpoint(world, null);
        List<Object> asleep = state(untilAsleep(world));

        checkpoint.restore();

        assertThat(world.frame().bodies().get(0).asleep()).isFalse();
        assertThat(state(untilAsleep(world))).isEqualTo(asleep);
    }

    private static Frame untilAsleep(World world) {
        for (int frame = 0; frame < 3000 && !world.frame().bodies().get(0).asleep(); frame++) {
            world.step();
        }
        assertThat(world.frame().bodies().get(0).asleep()).isTrue();
        return world.frame();
    }

    private static List<Object> state(Frame frame) {
        return List.of(frame.number(), frame.obstacles(), Runs.bits(frame));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRestoredHeapOfBallsOrJelliesRunsOnAsItDidToTheBit(boolean jellies) {
        World world = new World(jellies ? CrowdTest.pile() : LargeSceneTest.heap(60, 45));
        advance(world, 0.4);
        Checkpoint checkpoint = new Checkpoint(world, null);
        List<Object> later = state(advance(world, 0.3));

        for (int again = 0; again < 2; again++) {
            world.step();
            checkpoint.restore();
            assertThat(state(advance(world, 0.3))).isEqualTo(later);
        }
    }
}
