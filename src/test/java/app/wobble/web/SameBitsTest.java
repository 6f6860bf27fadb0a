package app.wobble.web;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.game.BodyHandle;
import app.wobble.game.Game;
import app.wobble.game.GameSnapshot;
import app.wobble.generate.Cluster;
import app.wobble.generate.Grid;
import app.wobble.geometry.Vec2;
import app.wobble.io.SceneFileException;
import app.wobble.io.SceneFiles;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Walls;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The engine gives the same bits in Chromium as on the JVM. */
class SameBitsTest extends InBrowser {
    private static final String POSITIONS = "return game.bodies().flatMap((body) => game.positions(body)).join();";

    @BeforeAll
    static void open() throws IOException {
        browser.openWith("");
    }

    static List<String> shippedScenes() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("scenes"))) {
            return files.map(file -> file.getFileName().toString().replace(".json", ""))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("shippedScenes")
    void afterTenSecondsOfAShippedScene(String name) throws Exception {
        assertSameAfter(ship(name), 600);
    }

    @Test
    void inTheKernelsOfLargeScenes() throws Exception {
        Scene heap = Scene.of(Body.of(IntStream.range(0, 2700)
                .mapToObj(i -> Particle.at(0.1 + i % 60 * 0.11 + i / 60 % 2 * 0.03, 0.06 + Math.floorDiv(i, 60) * 0.11))
                .toList()));
        Scene pile = Scene.of(IntStream.range(0, 80)
                .mapToObj(i -> (i % 2 == 0 ? Grid.DEFAULT : Cluster.DEFAULT.withSeed(i))
                        .at(0.9 + i % 4 * 1.75, 0.9 + Math.floorDiv(i, 4) * 1.7))
                .toArray(Body[]::new));
        for (Scene scene :
                List.of(heap, pile, Scene.of(Cluster.DEFAULT.withCount(400).at(3, 1)))) {
            Path file = folder.resolve("large.json");
            SceneFiles.save(scene.withWalls(Walls.of(0, 7, 0, 50)), file);
            assertSameAfter(file, 60);
        }
    }

    @Test
    void whenNumbersOfEveryLengthAreRead() throws Exception {
        Random random = new Random(1);
        String particles = IntStream.range(0, 5000)
                .mapToObj(i -> "{\"position\": [%s, %s]}"
                        .formatted(
                                random.nextGaussian() * Math.pow(10, random.nextInt(-30, 30)),
                                new BigDecimal(random.nextDouble()).round(new MathContext(1 + i % 40))))
                .collect(Collectors.joining(","));
        assertSameAfter(
                Files.writeString(
                        folder.resolve("digits.json"),
                        "{\"format\": \"wobble\", \"version\": 1, \"bodies\": [{\"particles\": [" + particles + "]}]}"),
                0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"welcome", "materials", "pip", "tearing-cloth", "driving", "balloons"})
    void whenItIsSteeredCutAndRolledBack(String name) throws Exception {
        Game game = new Game(SceneFiles.load(ship(name)).scene());
        GameSnapshot start = game.snapshot();
        for (int i = 0; i < 150; i++) {
            BodyHandle body = game.bodies().get(i % game.bodies().size());
            Vec2 center = body.center();
            switch (i % 25) {
                case 3 -> body.applyImpulse(new Vec2(body.mass(), 0), center.plus(new Vec2(0, 0.1)));
                case 6 -> body.setAngle(body.angle() + 0.1);
                case 9 -> game.cut(center.minus(new Vec2(2, 1)), center.plus(new Vec2(2, 1)));
                case 12 -> game.set("air.density", i / 100.0);
                case 15 -> {
                    body.grab(center);
                    game.dragTo(center.plus(new Vec2(1, 1)));
                }
                case 18 -> game.add(body.design()).setCenter(center.plus(new Vec2(0, 2)));
                case 21 -> body.remove();
                default -> body.applyTorque(0.01 * body.mass());
            }
            game.step();
            if (i == 30) {
                game.restore(start);
            }
        }
        assertSame(game, browser.run("""
            const game = await api.loadGame(given[0]), start = game.snapshot();
            for (let i = 0; i < 150; i++) {
              const body = game.bodies()[i % game.bodies().length], center = body.center();
              const near = (x, y) => ({x: center.x + x, y: center.y + y});
              switch (i % 25) {
                case 3: body.applyImpulse({x: body.mass(), y: 0}, near(0, 0.1)); break;
                case 6: body.setAngle(body.angle() + 0.1); break;
                case 9: game.cut(near(-2, -1), near(2, 1)); break;
                case 12: game.set('air.density', i / 100); break;
                case 15: body.grab(center); game.dragTo(near(1, 1)); break;
                case 18: game.duplicate(body).setCenter(near(0, 2)); break;
                case 21: body.remove(); break;
                default: body.applyTorque(0.01 * body.mass());
              }
              game.step();
              if (i === 30) game.restore(start);
            }
            """ + POSITIONS, name + ".json"));
    }

    private static void assertSameAfter(Path file, int steps) throws SceneFileException {
        Game game = new Game(SceneFiles.load(file).scene());
        for (int i = 0; i < steps; i++) {
            game.step();
        }
        assertSame(
                game,
                browser.run(
                        "const game = await api.loadGame(given[0]); for (let i = 0; i < given[1]; i++) game.step();"
                                + POSITIONS,
                        file.getFileName().toString(),
                        steps));
    }

    /** JavaScript writes the shortest digits that give the same bits, but no sign for a zero. */
    private static void assertSame(Game game, String positions) {
        double[] own = game.bodies().stream()
                .flatMap(body -> IntStream.range(0, body.particleCount()).mapToObj(body::position))
                .flatMapToDouble(place -> DoubleStream.of(place.x() + 0, place.y() + 0))
                .toArray();
        assertThat(own)
                .isNotEmpty()
                .isEqualTo(Arrays.stream(positions.split(","))
                        .mapToDouble(Double::parseDouble)
                        .toArray());
    }
}
