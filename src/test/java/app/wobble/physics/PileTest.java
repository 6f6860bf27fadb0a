package app.wobble.physics;

import static app.wobble.physics.Rigs.SPACE;
import static app.wobble.physics.Rigs.ball;
import static app.wobble.physics.Rigs.blob;
import static app.wobble.physics.Rigs.block;
import static app.wobble.physics.Rigs.brick;
import static app.wobble.physics.Rigs.made;
import static app.wobble.physics.Rigs.room;
import static app.wobble.physics.Rigs.scene;
import static app.wobble.physics.Rigs.slab;
import static app.wobble.physics.Rigs.thrown;
import static app.wobble.physics.Runs.advance;
import static app.wobble.physics.Runs.after;
import static app.wobble.physics.Runs.bits;
import static app.wobble.physics.Runs.intruders;
import static app.wobble.physics.Runs.topSpeed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Material;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.BodyFrame;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Piles of many unlike bodies, whose springs are worked out together and whose contacts are found body by body. */
class PileTest {
    @Test
    void unlikeClustersSideBySideMoveAsEachDoesWithPlainSprings() {
        List<Body> clusters =
                IntStream.range(0, 30).mapToObj(i -> blob(0, 0, 3 + i, i)).toList();

        assertMoveAsWithPlainSprings(clusters, 1e-5);
    }

    @Test
    void unlikeJelliesSideBySideMoveAsEachDoesWithPlainSprings() {
        List<Body> jellies =
                IntStream.range(0, 20).mapToObj(i -> block(0, 0, 1, 2 + i % 7)).toList();

        assertMoveAsWithPlainSprings(jellies, 0);
    }

    @Test
    void aStirredPileRunsOnFromACheckpointToTheBitOnAnyNumberOfThreads() {
        World world = new World(clusters().plus(slab(7, 1, 9, 1.1).withSpin(1)));
        world.useThreads(1);
        advance(world, 1.5);
        Checkpoint checkpoint = new Checkpoint(world, null);
        List<String> first = bits(advance(world, 0.5));
        checkpoint.restore();
        world.useThreads(2);

        assertThat(bits(advance(world, 0.5))).isEqualTo(first);
    }

    @ParameterizedTest
    @ValueSource(doubles = {10, 100})
    void aBallThatIsShotIntoAQuietPileLeavesNothingInsideAnythingElse(double speed) {
        Scene pile = clusters();
        World world = new World(pile);
        advance(world, 4);
        world.update(pile.plus(thrown(ball(8, 9, 0.2), 0, -speed)));

        assertThat(intruders(advance(world, 2))).isZero();
    }

    @Test
    void meshesWithLightCornersComeToRestUnderTheirOwnPile() {
        Random random = new Random(1);
        Body[] meshes = IntStream.range(0, 48)
                .mapToObj(i -> lightCornered(block(
                        0.5 + i % 8 + random.nextDouble(-0.1, 0.1),
                        0.5 + Math.floorDiv(i, 8),
                        random.nextDouble(0.5, 0.75),
                        7)))
                .toArray(Body[]::new);

        assertThat(topSpeed(after(scene(room(8), meshes), 10))).isLessThan(0.01);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aPileOfJelliesFallsAsleep(int seed) {
        Random random = new Random(seed);
        Body[] jellies = IntStream.range(0, 40)
                .mapToObj(i -> made(
                        block(
                                        0.35 + 0.7 * (i % 4) + random.nextDouble(-0.05, 0.05),
                                        0.5 + 0.7 * Math.floorDiv(i, 4),
                                        0.4,
                                        5)
                                .mapParticles(particle -> particle.withMass(0.1).withRadius(0.05)),
                        material -> material.withStiffness(1800).withDamping(4)))
                .toArray(Body[]::new);

        assertThat(after(scene(room(2.8).withSubsteps(8), jellies), 15).bodies())
                .allMatch(BodyFrame::asleep);
    }

    @Test
    void aWallOfFourHundredBricksStands() {
        Body[] bricks = IntStream.range(0, 400)
                .mapToObj(i -> brick(0.3 + 0.5 * (i % 50), 0.12 + 0.24 * Math.floorDiv(i, 50), 0.4, 0.2))
                .toArray(Body[]::new);

        BodyFrame top = after(scene(room(25.2), bricks), 2).bodies().get(375);

        assertThat(top.center().distanceTo(bricks[375].startCenter())).isLessThan(0.02);
    }

    /** They are one group, so they share an island and never collide. Springs that can tear are never taken together. */
    private static void assertMoveAsWithPlainSprings(List<Body> bodies, double metres) {
        Scene together = Scene.EMPTY
                .withSettings(SPACE.withSubsteps(16))
                .withBodies(bodies.stream()
                        .map(body -> body.withGroup("all")
                                .mapParticles(particle -> particle.withVelocity(new Vec2(
                                        3 * particle.position().y(),
                                        particle.position().x()))))
                        .toList());
        Scene plain = together.withBodies(together.bodies().stream()
                .map(body -> made(body, material -> material.withTear(1e9)))
                .toList());

        List<BodyFrame> expected = after(plain, 0.5).bodies();
        List<BodyFrame> actual = after(together, 0.5).bodies();
        for (int i = 0; i < bodies.size(); i++) {
            assertThat(actual.get(i).positions())
                    .containsExactly(expected.get(i).positions(), within(metres));
        }
    }

    private static Scene clusters() {
        return scene(
                room(16),
                IntStream.range(0, 105)
                        .mapToObj(i -> made(
                                blob(0.6 + 1.05 * (i % 15), 2 + 1.05 * Math.floorDiv(i, 15), 12 + i % 29, i),
                                material -> material.withStiffness(1000)))
                        .toArray(Body[]::new));
    }

    private static Body lightCornered(Body mesh) {
        return mesh.withParticles(IntStream.range(0, 49)
                        .mapToObj(i -> mesh.particles()
                                .get(i)
                                .withRadius(0.02)
                                .withMass(i % 7 % 6 == 0 && i / 7 % 6 == 0 ? 0.01 : 0.2))
                        .toList())
                .withMaterial(Material.DEFAULT.withStiffness(3000).withDamping(4));
    }
}
