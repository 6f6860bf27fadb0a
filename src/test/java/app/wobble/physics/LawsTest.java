package app.wobble.physics;

import static app.wobble.physics.Rigs.made;
import static app.wobble.physics.Rigs.weighing;
import static app.wobble.physics.Runs.advance;
import static app.wobble.physics.Runs.after;
import static app.wobble.physics.Runs.bits;
import static app.wobble.physics.Runs.center;
import static app.wobble.physics.Runs.film;
import static app.wobble.physics.Runs.first;
import static app.wobble.physics.Runs.topSpeed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.wobble.generate.BodyKind;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Scene;
import app.wobble.scene.Walls;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What holds for every scene. {@code -Dseeds=1000} tries more of them. */
class LawsTest {
    private static final int FRAMES = 150;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("seeds", 20));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aFarIslandChangesNoBit(int seed) {
        OrdinaryScenes scenes = new OrdinaryScenes(seed);
        Scene room = scenes.room();
        Scene alone = room.withWalls(Walls.NONE.withBottom(0));
        Scene shared = alone.withBodies(Stream.concat(alone.bodies().stream(), scenes.farThings().stream())
                .toList());
        World world = new World(shared);
        advance(world, 0.5);
        int last = shared.bodies().size() - 1;
        world.update(shared.withBody(last, made(shared.bodies().get(last), material -> material.withStiffness(777))));
        world.cut(new Vec2(106, 0), new Vec2(106, 9));

        assertThat(bits(advance(world, 2)).subList(0, alone.bodies().size())).isEqualTo(bits(after(alone, 2.5)));
    }

    /** A frame's energy is taken mid-wobble, from speeds that are half a substep old. The 2% allows for that. */
    @ParameterizedTest
    @MethodSource("seeds")
    void aPassiveSceneNeverGainsEnergy(int seed) {
        World world = new World(new OrdinaryScenes(seed).room());
        double start = world.energy().total();
        double least = start;
        for (int frame = 0; frame < 2 * FRAMES; frame++) {
            world.step();
            double energy = world.energy().total();
            assertThat((energy - least) / start).as("frame %d", frame).isLessThan(0.02);
            least = Math.min(least, energy);
        }
    }

    /** Mending an overlap moves particles without pushing them, which is why the angular momentum is not exact. */
    @ParameterizedTest
    @MethodSource("seeds")
    void aFreeIslandKeepsItsMomentumAndAngularMomentum(int seed) {
        List<Frame> frames = film(new OrdinaryScenes(seed).space(), 2.5);
        Frame start = frames.get(0);
        Frame end = frames.get(FRAMES);
        double scale = sum(start, (place, velocity) -> velocity.length());
        assertThat(sum(end, (place, velocity) -> velocity.x()))
                .isCloseTo(sum(start, (place, velocity) -> velocity.x()), within(1e-9 * scale));
        assertThat(sum(end, (place, velocity) -> velocity.y()))
                .isCloseTo(sum(start, (place, velocity) -> velocity.y()), within(1e-9 * scale));
        assertThat(angularMomentum(end)).isCloseTo(angularMomentum(start), within(0.001 * scale));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void anEmptyUpdateChangesNoBit(int seed) {
        for (Scene scene : List.of(
                new OrdinaryScenes(seed).room(), new RandomScenes(seed).driven(), new DirectedScenes(seed).room())) {
            World world = new World(scene);
            for (int frame = 0; frame < FRAMES / 2; frame++) {
                world.update(
                        frame % 2 == 0
                                ? scene
                                : scene.withBodies(scene.bodies().stream()
                                        .map(body -> body.withName("renamed").mapParticles(particle -> particle))
                                        .toList()));
                world.step();
            }
            assertThat(bits(world.frame())).isEqualTo(bits(after(scene, FRAMES / 120.0)));
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aSnapshotResumesToTheBit(int seed) {
        for (Scene scene : List.of(
                new OrdinaryScenes(seed).room(), new RandomScenes(seed).driven(), new DirectedScenes(seed).room())) {
            World world = new World(scene);
            List<Checkpoint> checkpoints = new ArrayList<>();
            List<List<String>> states = new ArrayList<>();
            for (int leg = 0; leg < 5; leg++) {
                checkpoints.add(new Checkpoint(world, leg == 0 ? null : checkpoints.get(leg - 1)));
                states.add(bits(editAndRun(world, leg)));
            }
            for (int leg : new int[] {3, 0, 4, 2, 1}) {
                checkpoints.get(leg).restore();
                assertThat(bits(editAndRun(world, leg))).as("leg %d", leg).isEqualTo(states.get(leg));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void editsBeforeTheFirstStepLeaveNoTrace(int seed) {
        Scene scene = new OrdinaryScenes(seed).room();
        World world =
                new World(scene.withBody(0, made(scene.bodies().get(0), material -> material.withStiffness(1e12))));
        world.update(scene);
        assertThat(bits(advance(world, 1))).isEqualTo(bits(after(scene, 1)));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aDirectedRunIsTheSameWhenWatchedAndOnOneThread(int seed) {
        Scene scene = new DirectedScenes(seed).room();
        World plain = new World(scene);
        World watched = new World(scene);
        watched.watchEvents();
        watched.useThreads(1);
        for (int turn = 0; turn < 4; turn++) {
            DirectedScenes.control(plain, turn);
            DirectedScenes.control(watched, turn);
            assertThat(bits(advance(watched, 0.5))).isEqualTo(bits(advance(plain, 0.5)));
        }
        assertThat(topSpeed(plain.frame())).isLessThan(200);
    }

    /** Each leg makes another kind of change, part-way. */
    private static Frame editAndRun(World world, int leg) {
        Frame now = advance(world, 0.15);
        Scene scene = world.scene();
        DirectedScenes.control(world, leg);
        Body body = scene.bodies().get(0);
        switch (leg) {
            case 0 -> world.update(scene.withBody(0, made(body, material -> material.withStiffness(5000))));
            case 1 -> {
                if (now.bodies().get(1).present()) {
                    world.grab(1, 0);
                }
            }
            case 2 -> world.cut(center(first(now)), center(now.bodies().get(1)));
            case 3 ->
                world.update(scene.withBody(
                                0, (body.rigid() != null ? BodyKind.SOLID : BodyKind.RIGID).applyTo(weighing(2, body)))
                        .withObstacles(List.of()));
            default ->
                world.update(
                        scene.withLinks(List.of()).withSettings(scene.settings().withSubsteps(12)));
        }
        return advance(world, 0.15);
    }

    /** The particles of a rigid body are discs, which spin with it. */
    private static double angularMomentum(Frame frame) {
        return sum(frame, Vec2::cross)
                + frame.bodies().stream()
                        .filter(body -> body.body().rigid() != null)
                        .flatMapToDouble(body -> body.body().particles().stream()
                                .mapToDouble(disc -> body.spin() * disc.mass() * disc.radius() * disc.radius() / 2))
                        .sum();
    }

    /** Adds up a quantity per kilogram, of each particle's place and velocity, over the whole mass. */
    private static double sum(Frame frame, ToDoubleBiFunction<Vec2, Vec2> quantity) {
        return frame.bodies().stream()
                .flatMapToDouble(body -> IntStream.range(0, body.particleCount())
                        .mapToDouble(i ->
                                body.design(i).mass() * quantity.applyAsDouble(body.position(i), body.velocity(i))))
                .sum();
    }
}
