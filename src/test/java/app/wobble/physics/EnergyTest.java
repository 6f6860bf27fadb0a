package app.wobble.physics;

import static app.wobble.physics.Rigs.FLOOR;
import static app.wobble.physics.Rigs.SPACE;
import static app.wobble.physics.Rigs.blob;
import static app.wobble.physics.Rigs.block;
import static app.wobble.physics.Rigs.made;
import static app.wobble.physics.Rigs.points;
import static app.wobble.physics.Rigs.scene;
import static app.wobble.physics.Rigs.weighing;
import static app.wobble.physics.Runs.advance;
import static app.wobble.physics.Runs.center;
import static app.wobble.physics.Runs.drift;
import static app.wobble.physics.Runs.film;
import static app.wobble.physics.Runs.first;
import static app.wobble.physics.Runs.highest;
import static app.wobble.physics.Runs.lowest;
import static app.wobble.physics.Runs.topSpeed;
import static app.wobble.physics.Runs.track;
import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.generate.Rope;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Material;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Scene;
import app.wobble.scene.Shape;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Scenes in which a careless rule would make energy from nowhere. */
class EnergyTest {
    @ParameterizedTest
    @ValueSource(doubles = {2, 5, 12, 30})
    void aMeshTooSoftToStandSlumpsAndStaysDown(double stiffness) {
        Body slime = weighing(10, block(0, 1.5, 1.5, 12))
                .withMaterial(Material.DEFAULT
                        .withStiffness(stiffness)
                        .withDamping(7)
                        .withFriction(0.12)
                        .withBounce(0));
        assertThat(greatestGain(new World(scene(FLOOR, slime)), 10)).isLessThan(0.005);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.05, 0.4, 1, Math.PI / 2})
    void ropesThatArePlacedAcrossEachOtherStayAtRest(double angle) {
        for (double offset : new double[] {0, 0.03, 0.1}) {
            Rope rope = Rope.DEFAULT.withPins(0);
            Scene scene = scene(SPACE, rope.at(Vec2.ZERO), rope.withAngle(angle).at(new Vec2(offset, offset / 2)));
            assertThat(film(scene, 2))
                    .allSatisfy(frame -> assertThat(topSpeed(frame)).isLessThan(1e-6));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.4, 1, Math.PI / 2})
    void crossedRopesThatSwingGainNoEnergy(double angle) {
        Scene scene = scene(
                FLOOR,
                Rope.DEFAULT.at(new Vec2(0, 4)),
                Rope.DEFAULT.withAngle(angle).at(new Vec2(0.07, 4)));
        assertThat(greatestGain(new World(scene), 5)).isLessThan(0.001);
    }

    @ParameterizedTest
    @CsvSource({
        "true, 0.1, 2e3",
        "true, 0.4, 2e5",
        "true, 1, 2e5",
        "false, 0.1, 2e5",
        "false, 0.4, 2e3",
        "false, 1, 1e12"
    })
    void aWedgedBodyDoesNotHopWhenItIsStiffened(boolean mesh, double friction, double stiffness) {
        Material soft = Material.DEFAULT.withStiffness(mesh ? 25 : 10).withFriction(friction);
        Body body = (mesh ? block(0, 3.3, 0.9, 6) : blob(0, 3.3, 30, 1)).withMaterial(soft);
        Scene scene = Scene.of(body).plus(Obstacle.of(new Shape.Line(points(-0.8, 4, 0, 0, 0.8, 4))));
        World world = new World(scene);
        advance(world, 5);
        world.update(scene.withBody(0, body.withMaterial(soft.withStiffness(stiffness))));
        for (int frame = 0; frame < 600; frame++) {
            // This many m/s would lift it by 5 cm.
            assertThat(drift(first(advance(world, 1 / 60.0))).y()).isLessThan(1);
        }
    }

    /** With no friction, the walls do nothing to still it. It lands within a second. */
    @ParameterizedTest
    @ValueSource(ints = {20, 40})
    void aHeapNinetyBallsDeepDoesNotBob(int columns) {
        Scene heap = LargeSceneTest.heap(columns, 90);
        Scene slick = heap.withBody(0, made(heap.bodies().get(0), material -> material.withFriction(0)));
        double[] heights = track(film(slick, 3), body -> center(body).y());
        assertThat(highest(heights, 90) - lowest(heights, 90)).isLessThan(0.005);
    }

    /** The most that the energy rises above its least so far, as a share of that at the start. */
    private static double greatestGain(World world, int seconds) {
        double start = world.energy().total();
        double least = start;
        double gain = 0;
        for (int frame = 0; frame < 60 * seconds; frame++) {
            world.step();
            gain = Math.max(gain, world.energy().total() - least);
            least = Math.min(least, world.energy().total());
        }
        return gain / start;
    }
}
