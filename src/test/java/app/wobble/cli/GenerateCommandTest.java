package app.wobble.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import app.wobble.generate.Ball;
import app.wobble.generate.Balloon;
import app.wobble.generate.Cloth;
import app.wobble.generate.Cluster;
import app.wobble.generate.Generator;
import app.wobble.generate.Grid;
import app.wobble.generate.Rope;
import app.wobble.generate.StickBox;
import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.io.SceneFiles;
import app.wobble.scene.Scene;
import app.wobble.scene.Walls;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GenerateCommandTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cluster",
                "grid",
                "box",
                "rope",
                "cloth",
                "balloon",
                "ball",
                "ball --radius 300",
                "rope --angle 90"
            })
    void eachShapeStartsClearOfTheWallsOfItsRoom(String arguments) throws IOException {
        Scene scene = generate(arguments);
        Walls walls = scene.settings().walls();
        Box room = new Box(walls.left(), walls.bottom(), walls.right(), walls.top());

        assertThat(room.longerSide()).isFinite();
        assertThat(scene.bodies()).hasSize(1);
        assertThat(scene.bodies().get(0).particles())
                .allMatch(particle -> room.grown(-2 * particle.radius()).contains(particle.position()));
    }

    @Test
    void theSeedDecidesACluster() throws IOException {
        Scene scene = generate("cluster --count 40 --seed 7");

        assertThat(scene.bodies().get(0).particles()).hasSize(40);
        assertThat(scene).isEqualTo(generate("cluster --count 40 --seed 7"));
        assertThat(scene.bodies().get(0).restShape())
                .isNotEqualTo(
                        generate("cluster --count 40 --seed 8").bodies().get(0).restShape());
    }

    static Stream<Arguments> options() {
        return Stream.of(
                arguments(
                        "cluster --count 9 --radius 2 --particle-radius 0.1 --seed -4 --within 3",
                        new Cluster(9, 2, 0.1, -4, 3.0)),
                arguments(
                        "grid --rows 2 --columns 3 --width 4 --height 5 --unbraced --particle-radius 0.1",
                        new Grid(2, 3, 4, 5, false, 0.1)),
                arguments("box --width 4 --height 5 --particle-radius 0.1", new StickBox(4, 5, 0.1)),
                arguments(
                        "rope --links 3 --length 5 --angle -90 --pins 2 --particle-radius 0.1",
                        new Rope(3, 5, -Math.PI / 2, 2, 0.1)),
                arguments(
                        "cloth --rows 2 --columns 3 --width 4 --height 5 --pin-every 1 --particle-radius 0.1",
                        new Cloth(2, 3, 4, 5, 1, 0.1)),
                arguments("balloon --count 9 --radius 2 --particle-radius 0.1", new Balloon(9, 2, 0.1)),
                arguments("ball --radius 2", new Ball(2)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("options")
    void everyOptionReachesItsGenerator(String arguments, Generator expected) throws IOException {
        assertThat(generate(arguments).bodies().get(0).recipe())
                .isEqualTo(expected.at(Vec2.ZERO).recipe());
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            clustr                            | cluster
            cluster --count 0                 | count must be at least 1
            cluster --count 20000             | 5,000,000 springs
            grid --rows 99999 --columns 99999 | 500,000 particles
            ball --rows 3                     | --rows
            """)
    void badUsageWritesNothing(String arguments, String expected) {
        run(arguments).failed(2, expected);

        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void withoutAShapeTheShapesAreListed() {
        Outcome.of("generate").failed(2, "cluster", "balloon");
    }

    private Scene generate(String arguments) throws IOException {
        run(arguments).succeeded();
        return SceneFiles.load(folder.resolve("made.json")).scene();
    }

    private Outcome run(String arguments) {
        List<Object> all = new ArrayList<>(List.of(("generate " + arguments + " -o").split(" ", -1)));
        all.add(folder.resolve("made.json"));
        return Outcome.of(all.toArray());
    }
}
