package app.wobble.game;

import static app.wobble.game.Props.SPACE;
import static app.wobble.game.Props.assertNear;
import static app.wobble.game.Props.ball;
import static app.wobble.game.Props.game;
import static app.wobble.game.Props.run;
import static app.wobble.game.Props.shipped;
import static app.wobble.game.Props.slab;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.Frame;
import app.wobble.scene.frame.Outlines;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MeshTest {
    private final float[] numbers = new float[4000];
    private final int[] indices = new int[4000];

    @ParameterizedTest
    @ValueSource(ints = {24, 60, 144})
    void steadyMotionIsDrawnSteadilyAtAnyFrameRate(int rate) {
        Game game = new Game(
                Scene.of(ball("ball", 0, 0)).plus(slab("lift", -1, 4, 1, 6)).withSettings(SPACE));
        game.body("ball").setVelocity(new Vec2(3, 0));
        for (int i = 1; i <= 2 * rate; i++) {
            game.advance(1.0 / rate, () -> game.obstacle("lift").moveTo(new Vec2((game.frameNumber() + 1) / 60.0, 5)));
            game.body("ball").mesh().positions(numbers);
            assertThat((double) numbers[0]).isCloseTo(3.0 * i / rate, within(1e-6));
            game.obstacle("lift").corners(numbers);
            assertThat((double) numbers[0]).isCloseTo(1.0 * i / rate - 1, within(1e-6));
        }
        assertThat(game.frameNumber()).isBetween(120, 121);
    }

    @Test
    void aStallIsNotCaughtUpOnAndAJumpIsNotSmeared() {
        Game game = game(SPACE, ball("ball", 0, 0));
        game.advance(10, () -> {});
        assertThat(game.frameNumber()).isEqualTo(5);
        game.advance(0.004, () -> {});
        game.body("ball").setCenter(new Vec2(8, 0));
        assertNear(game.body("ball").mesh().center(), 8, 0, 1e-12);
    }

    @Test
    void theOutlineIsTheEditorsAndTheTrianglesFillTheSkin() throws Exception {
        Game game = new Game(shipped("jelly-room"));
        run(game, 150);
        Frame frame = game.world.frame();
        for (int i = 0; i < game.bodies().size(); i++) {
            Mesh mesh = game.bodies().get(i).mesh();
            List<List<Vec2>> loops = new Outlines(frame, 80).of(i);
            assertThat(mesh.loopCount()).isEqualTo(loops.size());
            for (int loop = 0; loop < loops.size(); loop++) {
                assertThat(mesh.outline(loop, 80, numbers))
                        .isEqualTo(2 * loops.get(loop).size());
                for (int k = 0; k < loops.get(loop).size(); k++) {
                    assertNear(loops.get(loop).get(k), numbers[2 * k], numbers[2 * k + 1], 1e-5);
                }
            }
            double[] xy = frame.bodies().get(i).positions();
            double filled = 0;
            for (int k = 0, count = mesh.triangles(indices); k < count; k += 3) {
                filled += Polygons.signedArea(Polygons.select(xy, Arrays.copyOfRange(indices, k, k + 3)));
            }
            assertThat(filled)
                    .isCloseTo(
                            frame.bodies().get(i).loops().stream()
                                    .mapToDouble(loop -> Polygons.signedArea(Polygons.select(xy, loop)))
                                    .sum(),
                            within(1e-9));
        }
    }

    @Test
    void aPictureKeepsItsCoordinatesAndAShortArrayGetsWhatFits() throws Exception {
        Game game = new Game(shipped("pip"));
        BodyHandle body = game.bodies().stream()
                .filter(each -> each.design().image() != null)
                .findFirst()
                .orElseThrow();
        float[] two = new float[2];
        assertThat(body.mesh().textureCoordinates(two)).isEqualTo(2 * body.particleCount());
        assertNear(body.design().particles().get(0).uv(), two[0], two[1], 1e-7);
    }

    @Test
    void fillingAllocatesNothing() throws Exception {
        Game game = new Game(shipped("jelly-room"));
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        GameSnapshot start = game.snapshot();
        long bytes = 1;
        // The first round lets the buffers grow, and the JVM allocates now and then as it compiles.
        for (int round = 0; round < 6 && bytes > 0; round++) {
            game.restore(start);
            bytes = 0;
            for (int i = 0; i < 100; i++) {
                game.advance(0.02, () -> {});
                long before = threads.getCurrentThreadAllocatedBytes();
                fillAll(game);
                bytes += threads.getCurrentThreadAllocatedBytes() - before;
            }
        }
        assertThat(bytes).isZero();
    }

    private void fillAll(Game game) {
        for (int i = 0; i < game.bodies().size(); i++) {
            Mesh mesh = game.bodies().get(i).mesh();
            mesh.positions(numbers);
            mesh.textureCoordinates(numbers);
            mesh.triangles(indices);
            for (int loop = 0; loop < mesh.loopCount(); loop++) {
                mesh.outline(loop, 100, numbers);
            }
        }
        for (int i = 0; i < game.obstacles().size(); i++) {
            game.obstacles().get(i).corners(numbers);
        }
    }
}
