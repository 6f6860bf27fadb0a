package app.wobble.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Walls;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class OverridesTest {
    private static final String PLAIN = Samples.particle("'position': [1, 2], 'mass': 3");

    @TempDir
    Path folder;

    static Stream<Arguments> edits() {
        String body = "'bodies': [{'particles': [{'position': [1, 2], 'mass': 3}]";
        return Stream.of(
                arguments("bodies[0].particles[0].mass=5", Samples.particle("'position': [1, 2], 'mass': 5")),
                arguments("bodies[0].particles[0].mass=null", Samples.particle("'position': [1, 2]")),
                arguments(
                        "bodies[0].particles[0].position[1] = -0",
                        Samples.particle("'position': [1, -0.0], 'mass': 3")),
                arguments(
                        "bodies[0].particles[0].start[0]=9",
                        Samples.particle("'position': [1, 2], 'mass': 3, 'start': [9, 2]")),
                arguments("bodies[0].material.stiffness=35", Samples.scene(body + ", 'material': {'stiffness': 35}}]")),
                arguments("bodies[0].skin=hull", Samples.scene(body + ", 'skin': 'hull'}]")),
                arguments("bodies[0].color=#ff0000", Samples.scene(body + ", 'color': '#ff0000'}]")),
                arguments("bodies[0].name=2 = two", Samples.scene(body + ", 'name': '2 = two'}]")),
                arguments("bodies[0].allPairs={}", Samples.scene(body + ", 'allPairs': {}}]")),
                arguments("meta.run.id=1.50", Samples.scene(body + "}], 'meta': {'run': {'id': 1.50}}")),
                arguments("world.gravity=[1,-3]", Samples.scene(body + "}], 'world': {'gravity': [1, -3]}")),
                arguments("world.gravity[0]=2", Samples.scene(body + "}], 'world': {'gravity': [2, -9.81]}")),
                arguments("world.walls.top=4", Samples.scene(body + "}], 'world': {'walls': {'top': 4}}")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("edits")
    void anOverrideGivesWhatEditingTheFileGives(String override, String edited) throws IOException {
        assertThat(load(PLAIN, override)).isEqualTo(Samples.load(edited));
    }

    @Test
    void anOverrideLeavesEverythingElseAlone() throws IOException {
        Scene scene = Samples.load(Samples.everyField()).scene();

        assertThat(load(Samples.everyField(), "title=new").scene()).isEqualTo(scene.withTitle("new"));
    }

    @Test
    void overridesApplyInOrderAndAreJudgedTogether() throws IOException {
        String room = Samples.scene("'world': {'walls': {'left': 0, 'right': 1}, 'drag': -1}");

        Settings settings = load(room, "world.walls.left=5", "world.walls.right=6", "world.drag=1", "world.drag=2")
                .scene()
                .settings();

        assertThat(settings)
                .isEqualTo(Settings.DEFAULT
                        .withDrag(2)
                        .withWalls(Walls.NONE.withLeft(5).withRight(6)));
    }

    @Test
    void anUnknownKeyOfTheFileItselfStaysAWarning() throws IOException {
        assertThat(load(Samples.scene("'world': {'drg': 1}"), "world.drag=2").warnings())
                .hasSize(1);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            world.drag                    | the form must be PATH=VALUE
            bodies[-1].name=x             | the form must be PATH=VALUE
            world.drag=                   | the value must be JSON
            world.gravity=[1,             | the value must be JSON
            world.drag=fast               | world.drag must be a number, but is "fast"
            world.drag=1,5                | world.drag must be a number, but is "1,5"
            world.drag=-1                 | world.drag must be 0 or more
            world.drg=1                   | world.drg is not a known key; the nearest is "drag"
            wrld.drag=1                   | wrld is not a known key; the nearest is "world"
            bodies[3].name=x              | there is no bodies[3], as bodies ends at [0]
            obstacles[0].spin=1           | the file has no obstacles
            bodies.name=x                 | bodies is a list, so it needs an index
            bodies[0].particles[0].mass.x=1 | bodies[0].particles[0].mass has no keys
            """)
    void aBadOverrideIsRefusedAndQuoted(String override, String expected) {
        assertThatThrownBy(() -> load(PLAIN, override))
                .isInstanceOf(SceneFileException.class)
                .hasMessageContainingAll("scene.json", "--set " + override, expected);
    }

    private LoadedScene load(String text, String... overrides) throws IOException {
        return SceneFiles.load(Files.writeString(folder.resolve("scene.json"), text), List.of(overrides));
    }
}
