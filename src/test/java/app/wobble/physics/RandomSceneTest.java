package app.wobble.physics;

import static app.wobble.physics.Runs.advance;
import static app.wobble.physics.Runs.after;
import static app.wobble.physics.Runs.center;
import static app.wobble.physics.Runs.film;
import static app.wobble.physics.Runs.positions;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.render.Framing;
import app.wobble.render.Look;
import app.wobble.render.ScenePainter;
import app.wobble.render.Viewport;
import app.wobble.render.surface.SvgSurface;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Skin;
import app.wobble.scene.Walls;
import app.wobble.scene.frame.Energy;
import app.wobble.scene.frame.Frame;
import java.util.Arrays;
import java.util.function.BiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** No valid scene gives NaN or an explosion, at any scale and anywhere. */
class RandomSceneTest {
    static IntStream seeds() {
        // In scene 326 a light particle is wedged between heavy ones, and gathers a huge warm start.
        return IntStream.concat(IntStream.range(0, Integer.getInteger("seeds", 40)), IntStream.of(326));
    }

    /** The allowance on top of a fall through the whole room is for bodies that are lifted out of each other. */
    @ParameterizedTest
    @MethodSource("seeds")
    void aPassiveSceneDoesNotExplodeAndStaysInItsRoom(int seed) {
        RandomScenes scenes = new RandomScenes(seed);
        assertCalm(scenes, scenes.passive());
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void norDoesOneWithSolidsRodsAndRigidBodies(int seed) {
        RandomScenes scenes = new RandomScenes(seed);
        assertCalm(scenes, scenes.ofAllKinds());
    }

    @ParameterizedTest
    @ValueSource(ints = {111, 200, 210})
    void ropesAndRingsThatAreAsGoodAsRigidDoNotExplode(int seed) {
        RandomScenes scenes = new RandomScenes(seed);
        Scene scene = scenes.passive();
        assertCalm(
                scenes,
                scene.withBodies(scene.bodies().stream()
                        .filter(body -> body.skin() == Skin.RING || body.skin() == Skin.SPRINGS)
                        .map(body -> body.withMaterial(body.material().withBending(1e12)))
                        .toList()));
    }

    private static void assertCalm(RandomScenes scenes, Scene scene) {
        World world = new World(scene);
        double mass = scene.bodies().stream()
                .flatMap(body -> body.particles().stream())
                .mapToDouble(Particle::mass)
                .sum();
        double most = 1.2 * world.energy().kinetic()
                + mass * scenes.scale * (6 * scene.settings().gravity().length() + 10 * scenes.scale);
        for (int frame = 0; frame < 120; frame++) {
            assertInRoom(scenes, advance(world, 1 / 60.0));
            assertThat(world.energy().kinetic() / most).as("frame %d", frame).isLessThan(1);
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aDrivenSceneStaysInItsRoom(int seed) {
        RandomScenes scenes = new RandomScenes(seed);
        film(scenes.driven(), 2).forEach(frame -> assertInRoom(scenes, frame));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void absurdNumbersGiveFiniteResultsThatCanBeDrawn(int seed) {
        World world = new World(new RandomScenes(seed).absurd());
        Frame frame = advance(world, 0.2);
        assertThat(frame.bodies().stream()
                        .flatMapToDouble(body ->
                                DoubleStream.concat(Arrays.stream(body.positions()), Arrays.stream(body.velocities()))))
                .allMatch(Double::isFinite);
        Energy energy = world.energy();
        assertThat(energy.kinetic()).isFinite();
        // Further out, the square of a distance is past any double.
        if (frame.bodies().stream()
                .flatMap(body -> positions(body).stream())
                .allMatch(point -> point.length() < 1e100)) {
            assertThat(DoubleStream.of(energy.gravity(), energy.elastic())).allMatch(Double::isFinite);
        }
        SvgSurface surface = new SvgSurface(200, 100);
        new ScenePainter(surface, Viewport.fitting(Framing.contentOf(frame), 200, 100), Look.DEFAULT).paint(frame);
        assertThat(surface.document()).doesNotContain("NaN");
    }

    @Test
    void theSameSceneGivesTheSameRunToTheBit() {
        for (int seed = 0; seed < 5; seed++) {
            Frame once = after(new RandomScenes(seed).driven(), 1);
            Frame twice = film(new RandomScenes(seed).driven(), 1).get(60);
            assertThat(twice.bodies().stream().map(Runs::positions))
                    .containsExactlyElementsOf(
                            once.bodies().stream().map(Runs::positions).toList());
        }
    }

    @ParameterizedTest
    @CsvSource({"0.001, 0", "100, 0", "1, 1000000"})
    void aDropLooksTheSameAtAnyScaleAndAnywhere(double scale, double offset) {
        BiFunction<Double, Double, Double> restingHeight = (size, away) -> {
            Vec2 shift = new Vec2(away, away);
            Body[] stack = Stream.of(Rigs.block(0, 0.6, 1, 4), Rigs.block(0.1, 2, 0.8, 4))
                    .map(body -> body.mapParticles(particle -> particle.withPosition(
                                    particle.position().times(size).plus(shift))
                            .withRadius(particle.radius() * size)))
                    .toArray(Body[]::new);
            Frame end = after(
                    Rigs.scene(
                            Settings.DEFAULT
                                    .withGravity(new Vec2(0, -10 * size))
                                    .withWalls(Walls.NONE.withBottom(away)),
                            stack),
                    6);
            return (center(end.bodies().get(1)).y() - away) / size;
        };
        assertThat(restingHeight.apply(scale, offset)).isCloseTo(restingHeight.apply(1.0, 0.0), within(0.005));
    }

    private static void assertInRoom(RandomScenes scenes, Frame frame) {
        Box room = new Box(0, 0, 6, 6).grown(0.5);
        assertThat(frame.bodies().stream().flatMap(body -> positions(body).stream()))
                .as("frame %d", frame.number())
                .allMatch(point -> room.contains(point.minus(scenes.origin).times(1 / scenes.scale)));
    }
}
