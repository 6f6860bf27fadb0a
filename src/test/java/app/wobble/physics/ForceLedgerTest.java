package app.wobble.physics;

import static app.wobble.physics.Rigs.FLOOR;
import static app.wobble.physics.Rigs.G;
import static app.wobble.physics.Rigs.LOSSLESS;
import static app.wobble.physics.Rigs.ball;
import static app.wobble.physics.Rigs.blob;
import static app.wobble.physics.Rigs.block;
import static app.wobble.physics.Rigs.body;
import static app.wobble.physics.Rigs.brick;
import static app.wobble.physics.Rigs.crate;
import static app.wobble.physics.Rigs.scene;
import static app.wobble.physics.Rigs.starting;
import static app.wobble.physics.Rigs.thrown;
import static app.wobble.physics.Rigs.weighing;
import static app.wobble.physics.Rigs.wheel;
import static app.wobble.physics.Rigs.zone;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.wobble.geometry.Vec2;
import app.wobble.io.SceneFiles;
import app.wobble.scene.Air;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Liquid;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Particle;
import app.wobble.scene.Rigid;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Shape;
import app.wobble.scene.Spring;
import app.wobble.scene.Walls;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.ForceKind;
import app.wobble.scene.frame.Frame;
import app.wobble.scene.frame.Measures.FreeBody;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The forces of free-body diagrams, and tensions. */
class ForceLedgerTest {
    static Stream<Body> blocks() {
        return Stream.of(brick(0, 0.25, 1, 0.5), block(0, 0.55, 1, 4), crate(0, 0.55, 1));
    }

    @ParameterizedTest
    @MethodSource("blocks")
    void aBlockAtRestOnASlopeIsBorneByMgCosAndHeldByMgSin(Body block) {
        double angle = Math.toRadians(15);
        Vec2 uphill = Vec2.polar(1, angle);
        Body placed = starting(weighing(2, block), place -> place.rotated(angle));
        World world = measured(
                Scene.of(placed)
                        .plus(Obstacle.of(Shape.polygon(List.of(uphill.times(-5), new Vec2(5, -5), uphill.times(5))))),
                600);
        FreeBody forces = freeBody(world);
        assertNear(forces.force(ForceKind.WEIGHT), new Vec2(0, -2 * G), 1e-9);
        assertNear(forces.force(ForceKind.CONTACT), uphill.rotated(Math.PI / 2).times(2 * G * Math.cos(angle)), 0.05);
        assertNear(forces.force(ForceKind.FRICTION), uphill.times(2 * G * Math.sin(angle)), 0.05);
        assertNear(forces.force(ForceKind.SPRINGS), Vec2.ZERO, 0.05);
        assertNear(forces.sum(), Vec2.ZERO, 0.05);
    }

    /** Nothing holds these, so all that changes their momentum must have been entered under its own name. */
    @Test
    void theForcesOnLooseBodiesAddUpToMassTimesAcceleration() {
        Scene scene = scene(
                        FLOOR.withWalls(Walls.of(-3, 3, 0, 9))
                                .withDrag(0.3)
                                .withAir(Air.STILL.withDensity(0.5).withWind(new Vec2(3, 0))),
                        thrown(blob(-1, 3, 24, 1), 4, 0),
                        thrown(brick(1, 4, 1, 0.5), -3, -2),
                        ball(0, 6, 0.3).withThrust(new Vec2(1, 0)),
                        wheel(2, 2, 0.3))
                .plus(zone(-3, 0, 0, 1).withLiquid(Liquid.DEFAULT.withDensity(2)));
        World world = measured(scene, 1);
        Vec2[] impulses = new Vec2[4];
        Arrays.fill(impulses, Vec2.ZERO);
        Frame start = world.frame();
        for (int i = 0; i < 240; i++) {
            world.step();
            for (int k = 0; k < 4; k++) {
                FreeBody forces =
                        world.frame().bodies().get(k).measures().freeBodies().get(0);
                double size = forces.forces().stream().mapToDouble(Vec2::length).sum();
                assertThat(forces.force(ForceKind.SPRINGS).length())
                        .as("body %d in frame %d", k, i)
                        .isLessThan(0.1 * size);
                impulses[k] = impulses[k].plus(
                        forces.sum().minus(forces.force(ForceKind.SPRINGS)).times(1.0 / 60));
            }
        }
        for (int k = 0; k < 4; k++) {
            // Within 2% of the impulse of its weight.
            assertNear(
                    impulses[k],
                    momentumOf(world.frame().bodies().get(k))
                            .minus(momentumOf(start.bodies().get(k))),
                    0.02 * 4 * G * scene.bodies().get(k).mass());
        }
    }

    @Test
    void aSpringPullsByHookesLawAndTheSumIsMassTimesAcceleration() {
        Body hung = body(Particle.at(0, 5).withPinned(true), Particle.at(0, 4).withMass(2))
                .withSprings(List.of(Spring.between(0, 1).withStiffness(50.0)))
                .withMaterial(LOSSLESS);
        World world = measured(Scene.of(hung), 2);
        for (int i = 0; i < 90; i++) {
            BodyFrame before = world.frame().bodies().get(0);
            world.step();
            BodyFrame after = world.frame().bodies().get(0);
            FreeBody bob = freeBody(world);
            assertThat(bob.particle()).isOne();
            assertThat((double) after.measures().tensions()[0])
                    .isCloseTo(50 * (4 - after.position(1).y()), within(1e-4));
            assertThat(bob.force(ForceKind.SPRINGS).y())
                    .isCloseTo(
                            50
                                    * (4
                                            - (before.position(1).y()
                                                            + after.position(1).y())
                                                    / 2),
                            within(0.3));
            assertNear(bob.sum(), after.velocity(1).minus(before.velocity(1)).times(2 * 60), 0.3);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPendulumPullsWithThreeTimesItsWeightAtTheBottom(boolean rigid) {
        Body bob = body(Particle.at(2, 5).withMass(1)).withRigid(rigid ? Rigid.DEFAULT : null);
        World world = measured(
                Scene.of(body(Particle.at(0, 5).withPinned(true)), bob)
                        .plus(Link.between(0, 0, 1, 0).withSpring(Spring.stick(0, 0))),
                0);
        double most = 0;
        for (int i = 0; i < 90; i++) {
            world.step();
            most = Math.max(
                    most,
                    world.frame().bodies().get(0).measures().links().get(0).tension());
        }
        assertThat(most).isCloseTo(3 * G, within(0.3));
    }

    @Test
    void whatFloatsIsBorneByItsBuoyancy() {
        FreeBody raft = freeBody(measured(
                Scene.of(weighing(1, brick(0, 0, 2, 0.5)))
                        .plus(zone(-5, -5, 5, 0).withLiquid(Liquid.DEFAULT.withDensity(2))),
                900));
        assertNear(raft.force(ForceKind.BUOYANCY), new Vec2(0, G), 0.01);
        assertNear(raft.force(ForceKind.DRAG), Vec2.ZERO, 0.01);
    }

    @Test
    void atItsTerminalSpeedDragBearsTheWeight() {
        FreeBody drop = freeBody(measured(scene(Settings.DEFAULT.withDrag(2), weighing(1, ball(0, 0, 0.1))), 600));
        assertNear(drop.force(ForceKind.DRAG), new Vec2(0, G), 0.01);
    }

    @ParameterizedTest
    @ValueSource(strings = {"welcome", "rafts", "machine", "tearing-cloth"})
    void measuringChangesNoBit(String name) throws Exception {
        Scene scene = SceneFiles.load(Path.of("scenes", name + ".json")).scene();
        assertThat(measured(scene, 120).frame().bodies())
                .zipSatisfy(
                        Runs.after(scene, 2).bodies(),
                        (one, other) -> assertThat(one.positions()).isEqualTo(other.positions()));
    }

    private static World measured(Scene scene, int steps) {
        World world = new World(scene);
        world.measure();
        for (int i = 0; i < steps; i++) {
            world.frame();
            world.step();
        }
        return world;
    }

    private static FreeBody freeBody(World world) {
        return world.frame().bodies().get(0).measures().freeBodies().get(0);
    }

    private static Vec2 momentumOf(BodyFrame body) {
        return IntStream.range(0, body.particleCount())
                .mapToObj(i -> body.velocity(i).times(body.design(i).mass()))
                .reduce(Vec2.ZERO, Vec2::plus);
    }

    private static void assertNear(Vec2 actual, Vec2 expected, double tolerance) {
        assertThat(actual.distanceTo(expected))
                .as("from %s to %s", actual, expected)
                .isLessThan(tolerance);
    }
}
