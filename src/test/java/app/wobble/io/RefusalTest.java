package app.wobble.io;

import static app.wobble.io.Samples.pair;
import static app.wobble.io.Samples.particle;
import static app.wobble.io.Samples.scene;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import app.wobble.io.files.Source;
import app.wobble.scene.Limits;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class RefusalTest {
    @TempDir
    Path folder;

    static Stream<Arguments> badFiles() {
        return Stream.of(
                arguments("", "it is empty"),
                arguments("[1, 2]", "it is not a Wobble scene"),
                arguments("hello", "it is not a Wobble scene"),
                arguments("{\"name\": \"app\", \"version\": \"2.0.1\"}", "it is not a Wobble scene"),
                arguments("{\"format\": \"other\", \"version\": 9}", "format must be \"wobble\", but is \"other\""),
                arguments("{\"format\": \"wobble\"}", "version is missing"),
                arguments("{\"format\": \"wobble\", \"version\": 0}", "version must be 1 or 2, but is 0"),
                arguments("{\"format\": \"wobble\", \"version\": \"1\"}", "version must be a number, but is \"1\""),
                arguments(
                        "{\"format\": \"wobble\",\n\"version\": 1,\n\"bodies\": [", "line 3, column 12, the text ends"),
                arguments(scene("'title': 'a' 'description': 'b'"), "was expecting comma"),
                arguments(scene("'world': {'drag': .5}"), "unexpected character ('.'): expected a valid value."),
                arguments(scene("'bodies': [}"), "expected ']'"),
                arguments(scene("'world': {'drag': +1}"), "plus signs"),
                arguments(scene("'world': {'sleep': True}"), "True is not JSON"),
                arguments(scene("'world': {'drag': 1, 'drag': 2}"), "the key \"drag\" appears twice"),
                arguments(scene("'title': 'a'") + "\n{}", "at line 2, more text follows"),
                arguments(scene("'title': 5"), "title must be text in double quotes, but is 5"),
                arguments(scene("'bodies': {}"), "bodies must be a list in [ ], but is an object"),
                arguments(scene("'bodies': [{}, 3]"), "bodies[1] must be an object in { }, but is 3"),
                arguments(scene("'meta': {'a': [NaN]}"), "meta.a[0] must be finite, but is NaN"),
                arguments(scene("'world': {'sleep': 0}"), "world.sleep must be true or false, but is 0"),
                arguments(scene("'world': {'walls': {'right': 1, 'left': 5}}"), "world.walls: left (5.0) must be less"),
                arguments(scene("'world': {'walls': {'right': 1e999}}"), "world.walls.right must be finite"),
                arguments(
                        scene("'world': {'substeps': 1000000}"), "world.substeps must be from 1 to the limit of 1,000"),
                arguments(scene("'world': {'substeps': 1e12}"), "world.substeps is 1e12, which is far out of range"),
                arguments(scene("'notes': " + "[".repeat(100_000)), "nested deeper than the limit of 64 levels"),
                arguments(particle("'mass': 1"), "bodies[0].particles[0].position is missing"),
                arguments(particle("'position': [1, 2, 3]"), "position must be [x, y], but is a list of 3"),
                arguments(particle("'position': [1e999, 0]"), "position[0] must be finite, but is 1e999"),
                arguments(particle("'position': [0, -Infinity]"), "position[1] must be finite, but is -Infinity"),
                arguments(particle("'position': [0, 0], 'mass': -1"), "bodies[0].particles[0].mass must be above 0"),
                arguments(particle("'position': [0, 0], 'mass': 'heavy'"), "mass must be a number, but is \"heavy\""),
                arguments(particle("'position': [0, 0], 'mass': null"), "mass must be a number, but is null"),
                arguments(pair("'springs': [{'a': 0, 'b': 7}]"), "bodies[0].springs[0].b points to particle 7"),
                arguments(pair("'springs': [{'a': 0, 'b': 0.5}]"), "springs[0].b must be a whole number, but is 0.5"),
                arguments(pair("'springs': [{'b': 1}]"), "bodies[0].springs[0].a is missing"),
                arguments(pair("'cells': [[0, 1, 1]]"), "bodies[0].cells[0] must have three different corners"),
                arguments(pair("'allPairs': {'except': [[0, 2]]}"), "bodies[0].allPairs.except[0][1] points to"),
                arguments(pair("'skin': 'fur'"), "bodies[0].skin must be one of \"none\", \"hull\", \"ring\""),
                arguments(pair("'color': 'red'"), "bodies[0].color must be a colour written as #rrggbb"),
                arguments(pair("'image': 'cat.png'"), "bodies[0].image must be a URL that starts with data:image/png"),
                arguments(pair("'material': {'stiffness': -5}"), "bodies[0].material.stiffness must be 0 or more"),
                arguments(scene("'links': [{'a': [0, 0], 'b': [1, 0]}]"), "links[0].a points to body 0"),
                arguments(scene("'links': [{'a': 0, 'b': 1}]"), "links[0].a must be [body, particle], but is 0"),
                arguments(scene("'obstacles': [{'center': [0, 0]}]"), "obstacles[0] needs a shape"),
                arguments(scene("'obstacles': [{'center': [0, 0], 'radius': 0}]"), "obstacles[0].radius must be above"),
                arguments(scene("'obstacles': [{'points': [], 'radius': 1}]"), "obstacles[0] must have either points"),
                arguments(
                        scene("'obstacles': [{'points': [[0, 0], [1, 1], [1, 0], [0, 1]]}]"),
                        "obstacles[0].points make a polygon that crosses itself"));
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("badFiles")
    void aBadFileIsRefusedWithItsNameThePlaceAndTheCause(String text, String expected) {
        assertThatThrownBy(() -> Samples.load(text))
                .isInstanceOf(SceneFileException.class)
                .hasMessageStartingWith("Cannot open test.json: ")
                .hasMessageContaining(expected)
                .hasMessageNotContainingAny("\n", "Exception", "Source", "Feature");
    }

    @Test
    void aNewerVersionIsReportedBeforeFaultsThatStandAheadOfIt() {
        String text = "{\"bodies\": [{\"skin\": \"fur\"}], \"version\": 999, \"format\": \"wobble\"}";

        assertThatThrownBy(() -> Samples.load(text)).hasMessageContainingAll("version 999", "newer Wobble");
    }

    @Test
    void aPictureIsNoScene() {
        byte[] png = HexFormat.of().parseHex("89504e470d0a1a0a0000000d4948445281908f");

        assertThatThrownBy(() -> SceneFiles.load("cat.png", png)).hasMessageContaining("not a Wobble scene");
    }

    @Test
    void aMissingFileAndAFolderAreToldApart() {
        Path missing = folder.resolve("gone.json");

        assertThatThrownBy(() -> SceneFiles.load(missing))
                .hasMessage("Cannot open " + missing + ": there is no such file.");
        assertThatThrownBy(() -> SceneFiles.load(folder)).hasMessageEndingWith("it is a folder, not a file.");
    }

    @Test
    void anOversizedFileIsRefusedUnread() throws IOException {
        Path huge = folder.resolve("huge.json");
        try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
            file.setLength(Source.BYTE_LIMIT + 1L);
        }

        assertThatThrownBy(() -> SceneFiles.load(huge)).hasMessageContaining("limit of 256 MB");
    }

    @Test
    void readingStopsAtTheFirstParticleOrSpringPastTheLimit() {
        String particles = "{'position':[0,0]},".repeat(Limits.PARTICLES + 1);
        String springs = "{'a':0,'b':1},".repeat(Limits.LISTED_SPRINGS + 1);

        assertThatThrownBy(() -> Samples.load(scene("'bodies': [{'particles': [" + particles + " never read")))
                .hasMessageContaining("limit of 500,000 particles");
        assertThatThrownBy(() -> Samples.load(pair("'springs': [" + springs + " never read")))
                .hasMessageContaining("limit of 1,000,000 listed springs");
    }

    @Test
    void tooManyPairsAreRefusedByTheirRule() {
        String particles = "{'position':[0,0]},".repeat(20_000);

        assertThatThrownBy(() -> Samples.load(scene("'bodies': [{'allPairs': {}, 'particles': [" + particles + "]}]")))
                .hasMessageContainingAll("bodies[0].allPairs", "5,000,000 springs");
    }
}
