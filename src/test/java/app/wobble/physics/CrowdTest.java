package app.wobble.physics;

import static app.wobble.physics.Rigs.FLOOR;
import static app.wobble.physics.Rigs.G;
import static app.wobble.physics.Rigs.SPACE;
import static app.wobble.physics.Rigs.block;
import static app.wobble.physics.Rigs.made;
import static app.wobble.physics.Rigs.room;
import static app.wobble.physics.Rigs.scene;
import static app.wobble.physics.Rigs.thrown;
import static app.wobble.physics.Runs.advance;
import static app.wobble.physics.Runs.after;
import static app.wobble.physics.Runs.area;
import static app.wobble.physics.Runs.box;
import static app.wobble.physics.Runs.drift;
import static app.wobble.physics.Runs.first;
import static app.wobble.physics.Runs.intruders;
import static app.wobble.physics.Runs.invertedCells;
import static app.wobble.physics.Runs.topSpeed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Material;
import app.wobble.scene.Muscle;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Many jellies at once, in islands of their own and in piles. */
class CrowdTest {
    /** Enough to be shared among threads. */
    private static final int MANY = 40;

    @Test
    void musclesAndDashpotsMoveEachOfManyJelliesAsTheyMoveALoneOne() {
        IntFunction<Body> swimmer = i -> {
            Body jelly = block(2 * i, 0, 0.4, 5);
            return jelly.withSprings(IntStream.range(0, jelly.springs().size())
                    .mapToObj(k -> jelly.springs()
                            .get(k)
                            .withDashpot(0.1 * (k % 3))
                            .withMuscle(k % 4 == 0 ? Muscle.of(0.1, 0.01 * (k + i)) : null))
                    .toList());
        };
        Settings settings = SPACE.withSubsteps(16);

        Frame end = after(crowd(settings, MANY, swimmer), 1.3);

        for (int i : new int[] {0, 9, 10, MANY - 1}) {
            assertThat(end.bodies().get(i).positions())
                    .containsExactly(
                            first(after(scene(settings, swimmer.apply(i)), 1.3)).positions(), within(1e-6));
        }
        assertThat(topSpeed(end)).isGreaterThan(0.01);
    }

    @Test
    void eachOfManySaggingJelliesRisesAsALoneOneDoesWhenStiffened() {
        double[] lone = heightsWhileStiffening(1);

        assertThat(heightsWhileStiffening(MANY)).containsExactly(lone, within(1e-6));
        assertThat(lone[lone.length - 1]).isGreaterThan(lone[0] + 0.005);
    }

    private static double[] heightsWhileStiffening(int count) {
        Scene soft = crowd(
                FLOOR.withSubsteps(32).withSleep(false),
                count,
                i -> made(block(i, 0.23, 0.4, 5), material -> material.withStiffness(100)));
        World world = new World(soft);
        advance(world, 1);
        world.update(soft.withBodies(soft.bodies().stream()
                .map(body -> made(body, material -> material.withStiffness(2000)))
                .toList()));
        return IntStream.range(0, 8)
                .mapToDouble(leg -> box(first(advance(world, 0.1))).height())
                .toArray();
    }

    @Test
    void aJellyLandsAsItDoesAloneWhileItsNeighboursSleep() {
        Settings settings = FLOOR.withSubsteps(16);
        Body falling = block(0, 60, 0.4, 5);
        World world = new World(crowd(settings, MANY, i -> i == 0 ? falling : block(3 + i, 0.23, 0.4, 5)));
        BodyFrame sleeper = advance(world, 3.4).bodies().get(1);
        assertThat(sleeper.asleep()).isTrue();

        Frame end = advance(world, 0.2);

        assertThat(end.bodies().get(1).positions()).containsExactly(sleeper.positions());
        assertThat(first(end).positions())
                .containsExactly(first(after(scene(settings, falling), 3.6)).positions(), within(1e-4));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5})
    void eachOfManyPairsOfJelliesKeepsItsMomentumAndPartsAsALonePairDoes(double bounce) {
        IntFunction<Body> pairs = i -> made(
                thrown(block(0.5 * (i % 2), Math.floorDiv(i, 2) + 0.03 * (i % 2), 0.4, 5), i % 2 == 0 ? 2 : 0, 0),
                material -> material.withStiffness(2000).withBounce(bounce));
        Settings settings = SPACE.withSubsteps(16);
        Vec2 lone = drift(first(after(crowd(settings, 2, pairs), 0.3)));

        List<BodyFrame> end = after(crowd(settings, 2 * MANY, pairs), 0.3).bodies();

        for (int i = 0; i < end.size(); i += 2) {
            assertThat(drift(end.get(i)).plus(drift(end.get(i + 1))).distanceTo(new Vec2(2, 0)))
                    .isLessThan(1e-9);
            assertThat(drift(end.get(i)).distanceTo(lone)).isLessThan(0.03);
        }
    }

    @Test
    void frictionSlowsEachOfManyJelliesThatSlideOnOthersByItsShareOfGravity() {
        IntFunction<Body> stacks = i -> made(
                i % 2 == 0
                        ? block(2 * i, 1.03, 2, 3).mapParticles(particle -> particle.withMass(100))
                        : thrown(block(2 * i - 2.6, 2.29, 0.4, 5), 2, 0),
                material -> material.withStiffness(i % 2 == 0 ? 5e6 : 5000)
                        .withDamping(20)
                        .withFriction(0.2));

        List<BodyFrame> end = after(crowd(FLOOR, 4 * MANY, stacks), 0.5).bodies();

        for (int i = 1; i < end.size(); i += 2) {
            assertThat(drift(end.get(i)).x()).isCloseTo(2 - 0.2 * G * 0.5, within(0.05));
        }
    }

    @Test
    void aPileGainsNoEnergyAndEndsWithNoJellyInsideAnother() {
        World world = new World(pile());
        double energy = world.energy().total();
        for (int frame = 0; frame < 240; frame++) {
            world.step();
            assertThat(world.energy().total()).isLessThan(1.001 * energy);
        }
        assertThat(intruders(world.frame())).isZero();
        assertThat(world.frame().bodies()).allMatch(jelly -> invertedCells(jelly) == 0);
    }

    /** The landing may flip a corner's cell for a moment. A jelly that caves in loses most of its area. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void noJellyCavesInUnderATallPileAsItLands(int seed) {
        Random random = new Random(seed);
        World world = new World(crowd(
                room(3.5).withSubsteps(8),
                50,
                i -> made(
                        block(
                                        0.35 + 0.7 * (i % 5) + random.nextDouble(-0.05, 0.05),
                                        0.5 + 0.7 * Math.floorDiv(i, 5),
                                        0.4,
                                        5)
                                .mapParticles(particle -> particle.withMass(0.1).withRadius(0.05)),
                        material -> material.withStiffness(1776).withDamping(4).withFriction(0.5))));
        for (int frame = 0; frame < 180; frame++) {
            // No cell may be squeezed below 30% of its area, so no whole jelly may.
            assertThat(advance(world, 1 / 60.0).bodies()).allMatch(jelly -> area(jelly) > 0.3 * 0.4 * 0.4);
        }
        assertThat(world.frame().bodies()).allMatch(jelly -> invertedCells(jelly) == 0);
    }

    @Test
    void aLargePileOfLivelyJelliesFallsAsleep() {
        Scene pile = looseRows(
                room(5),
                80,
                6,
                material -> material.withStiffness(2000).withDamping(4).withBounce(0.8));

        assertThat(after(pile, 15).bodies()).allMatch(BodyFrame::asleep);
    }

    static Scene pile() {
        return looseRows(
                room(5).withSleep(false),
                48,
                5,
                material -> material.withStiffness(2000).withDamping(8));
    }

    /** Jellies in loose rows above the floor of a narrow room. */
    private static Scene looseRows(Settings settings, int count, int across, UnaryOperator<Material> material) {
        Random random = new Random(1);
        return crowd(
                settings,
                count,
                i -> made(
                        block(
                                0.4 + 0.6 * (i % 8) + random.nextDouble(-0.05, 0.05),
                                0.3 + 0.55 * Math.floorDiv(i, 8),
                                0.4,
                                across),
                        material));
    }

    private static Scene crowd(Settings settings, int count, IntFunction<Body> member) {
        return scene(settings, IntStream.range(0, count).mapToObj(member).toArray(Body[]::new));
    }
}
