package app.wobble.physics;

import static app.wobble.physics.Rigs.FLOOR;
import static app.wobble.physics.Rigs.G;
import static app.wobble.physics.Rigs.LOSSLESS;
import static app.wobble.physics.Rigs.SPACE;
import static app.wobble.physics.Rigs.ball;
import static app.wobble.physics.Rigs.blob;
import static app.wobble.physics.Rigs.block;
import static app.wobble.physics.Rigs.body;
import static app.wobble.physics.Rigs.made;
import static app.wobble.physics.Rigs.room;
import static app.wobble.physics.Rigs.scene;
import static app.wobble.physics.Runs.advance;
import static app.wobble.physics.Runs.after;
import static app.wobble.physics.Runs.box;
import static app.wobble.physics.Runs.drift;
import static app.wobble.physics.Runs.first;
import static app.wobble.physics.Runs.topSpeed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.wobble.generate.BodyKind;
import app.wobble.geometry.IntList;
import app.wobble.geometry.NearPairs;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Material;
import app.wobble.scene.Motor;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Spring;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import app.wobble.threads.Scheduler;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The paths that only large scenes take: vectors, threads and fewer substeps. They must change no physics. */
class LargeSceneTest {
    @Test
    void resultsAreEqualToTheBitOnAnyNumberOfThreads() {
        List<Body> jellies = IntStream.range(0, 100)
                .mapToObj(i -> block(0.4 + 0.6 * (i % 20), 0.3 + 0.55 * Math.floorDiv(i, 20), 0.4, 5))
                .toList();
        for (Scene scene : List.of(
                heap(60, 45),
                scene(FLOOR, blob(0, 0.6, 400, 1)),
                scene(
                        FLOOR,
                        IntStream.range(0, 40)
                                .mapToObj(i -> blob(3 * i, 1, 20, i))
                                .toArray(Body[]::new)),
                scene(room(12.2), jellies.toArray(Body[]::new)),
                ofAllKinds(jellies))) {
            World alone = new World(scene);
            alone.useThreads(1);
            World shared = new World(scene);
            shared.useThreads(4);

            assertThat(advance(shared, 0.6).bodies().stream().map(BodyFrame::positions))
                    .containsExactlyElementsOf(advance(alone, 0.6).bodies().stream()
                            .map(BodyFrame::positions)
                            .toList());
        }
    }

    @Test
    void aLoneLargeClusterIsSharedAmongThreads() {
        IntList jobs = new IntList();
        World world = new World(scene(FLOOR, blob(0, 0.6, 400, 1)), new Scheduler() {
            @Override
            public <T> void run(int parts, T subject, Job<T> job) {
                jobs.add(parts);
                SERIAL.run(parts, subject, job);
            }
        });

        world.step();

        assertThat(Arrays.stream(jobs.toArray()).filter(parts -> parts > 1)).hasSize(world.substeps());
    }

    /** A pile in which every fifth body has a motor. */
    private static Scene ofAllKinds(List<Body> bodies) {
        return scene(
                room(12.2),
                IntStream.range(0, bodies.size())
                        .mapToObj(i -> List.of(BodyKind.values())
                                .get(i % 3)
                                .applyTo(bodies.get(i))
                                .withMotor(
                                        i % 5 == 1 ? Motor.DEFAULT.withSpeed(2).withAgainst(i - 1) : null))
                        .toArray(Body[]::new));
    }

    @ParameterizedTest
    @ValueSource(ints = {60, 61})
    void aLargeClusterMovesAsItsSpringsListedOneByOneDo(int count) {
        Body cluster = blob(1e6, 0, count, 2)
                .mapParticles(particle ->
                        particle.withVelocity(new Vec2(3 * particle.position().y(), 0)));
        List<Spring> listed = new ArrayList<>();
        for (int a = 0; a < count; a++) {
            for (int b = 0; b < a; b++) {
                listed.add(Spring.between(a, b).withStiffness(200.0 * 20 / (count * (count - 1) / 2.0)));
            }
        }
        Settings settings = SPACE.withSubsteps(16);

        assertThat(first(after(scene(settings, cluster), 1)).positions())
                .containsExactly(
                        first(after(scene(settings, cluster.withAllPairs(null).withSprings(listed)), 1))
                                .positions(),
                        within(1e-5));
    }

    @Test
    void aLargeClusterKeepsItsMomentumAndItsEnergy() {
        Body cluster = blob(0, 0, 80, 3)
                .withMaterial(LOSSLESS)
                .mapParticles(
                        particle -> particle.withVelocity(particle.position().times(2)));
        World world = new World(scene(SPACE, cluster));
        Vec2 drift = drift(first(world.frame()));
        double energy = world.energy().total();

        assertThat(drift(first(advance(world, 10))).distanceTo(drift)).isLessThan(1e-9);
        assertThat(world.energy().total()).isCloseTo(energy, within(0.01 * energy));
    }

    @Test
    void aDeepHeapLandsNoFasterThanItFellAndKeepsItsVolume() {
        World world = new World(heap(30, 90));
        double energy = world.energy().total();
        for (int frame = 0; frame < 150; frame++) {
            assertThat(topSpeed(advance(world, 1 / 60.0))).isLessThan(G * 0.8);
            assertThat(world.energy().total()).isLessThan(1.001 * energy);
        }
        BodyFrame end = first(world.frame());
        double[] closest = {0.1};
        NearPairs.visit(end.positions(), 0.1, (a, b) -> {
            closest[0] = Math.min(closest[0], end.position(a).distanceTo(end.position(b)));
            return true;
        });
        assertThat(closest[0]).isGreaterThan(0.0875);
    }

    @Test
    void aHeapFallsAsleepAndABallThatIsDroppedOnItWakesIt() {
        Scene heap = heap(30, 12);
        World world = new World(heap);
        assertThat(first(advance(world, 12)).asleep()).isTrue();

        world.update(heap.plus(ball(1.6, 2, 0.2)));

        Frame landed = advance(world, 0.6);
        assertThat(first(landed).asleep()).isFalse();
        assertThat(landed.bodies().get(1).position(0).y()).isGreaterThan(1);
    }

    @Test
    void eachOfManyPairsOfBallsBouncesAsALonePairDoes() {
        Body pairs = body(IntStream.range(0, 1000)
                        .mapToObj(i -> Particle.at(0.11 * (i % 2), Math.floorDiv(i, 2))
                                .withVelocity(new Vec2(i % 2 == 0 ? 1 : -1, 0)))
                        .toArray(Particle[]::new))
                .withSelfCollide(true)
                .withMaterial(Material.DEFAULT.withBounce(0.5));

        BodyFrame end = first(after(scene(SPACE, pairs), 0.1));

        for (int i = 0; i < 1000; i++) {
            assertThat(end.velocity(i).x()).isCloseTo(i % 2 == 0 ? -0.5 : 0.5, within(1e-5));
        }
    }

    /** Its margin takes in far more balls than the broad phase keeps for one particle. */
    @Test
    void aLoneFastBallStopsAtTheFirstOfAWallOfBalls() {
        Body wall = body(IntStream.range(0, 2500)
                        .mapToObj(i -> Particle.at(0.125 * (i % 50), 0.125 * Math.floorDiv(i, 50))
                                .withRadius(0.05)
                                .withPinned(true))
                        .toArray(Particle[]::new))
                .withMaterial(Material.DEFAULT.withBounce(0));
        Body shot = body(Particle.at(3, 6.5).withRadius(0.05).withVelocity(new Vec2(0, -50)))
                .withMaterial(Material.DEFAULT.withBounce(0));

        Frame end = after(scene(SPACE, wall, shot), 0.1);

        assertThat(end.bodies().get(1).position(0).y()).isCloseTo(6.125 + 0.1, within(0.005));
    }

    /** Each pair is a ball that slides off a pinned one. A few pairs are solved one by one, and many in batches. */
    @Test
    void eachOfManyBallsSlidesAndRubsAsALoneOneDoes() {
        IntFunction<Vec2> end = pairs -> {
            Body body = body(IntStream.range(0, 2 * pairs)
                    .mapToObj(i -> i % 2 == 0
                            ? Particle.at(i, 0).withPinned(true)
                            : Particle.at(new Vec2(i - 1, 0).plus(Vec2.polar(0.1, 1.2))))
                    .toArray(Particle[]::new));
            return first(after(
                            scene(
                                    Settings.DEFAULT.withSubsteps(16),
                                    made(body.withSelfCollide(true), material -> material.withFriction(0.2))),
                            0.3))
                    .position(1);
        };
        assertThat(end.apply(400).distanceTo(end.apply(1))).isLessThan(1e-4);
        assertThat(end.apply(1).x()).isGreaterThan(0.08);
    }

    @Test
    void aLargeNetOfSticksHardlySags() {
        Body net = body(IntStream.range(0, 6000)
                        .mapToObj(i -> Particle.at(0.05 * (i % 60), -0.05 * Math.floorDiv(i, 60))
                                .withPinned(i < 60))
                        .toArray(Particle[]::new))
                .withSprings(IntStream.range(60, 6000)
                        .boxed()
                        .flatMap(i ->
                                Stream.of(Spring.between(i - 60, i), Spring.between(i, i % 60 == 0 ? i + 1 : i - 1)))
                        .map(spring -> spring.withRigid(true))
                        .toList());

        assertThat(box(first(after(Scene.of(net), 2))).height()).isBetween(4.95, 4.95 * 1.01);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void steppingAllocatesNothingOnceThingsHaveSettled(boolean jellies) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Scene mixed = heap(30, 12).plus(blob(1, 2.2, 60, 1)).plus(block(2.4, 2.2, 0.8, 5));
        World world = new World(
                jellies ? CrowdTest.pile() : mixed.withSettings(mixed.settings().withSleep(false)));
        world.useThreads(1);
        advance(world, 8);

        long before = threads.getCurrentThreadAllocatedBytes();
        for (int frame = 0; frame < 100; frame++) {
            world.step();
        }

        // One object of 16 bytes in each frame would be past this.
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(1600);
    }

    /** Balls of 5 cm radius in loose, staggered rows between two walls. */
    static Scene heap(int columns, int rows) {
        Random random = new Random(1);
        Particle[] balls = IntStream.range(0, columns * rows)
                .mapToObj(i -> Particle.at(
                        0.085 + 0.11 * (i % columns) + 0.055 * (i / columns % 2) + random.nextDouble(-0.004, 0.004),
                        0.06 + 0.11 * Math.floorDiv(i, columns)))
                .toArray(Particle[]::new);
        return scene(room(0.11 * columns + 0.12), body(balls).withSelfCollide(true));
    }
}
