package app.wobble.io;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.scene.Link;
import app.wobble.scene.Material;
import app.wobble.scene.Scene;
import app.wobble.scene.Spring;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EverydayFilesTest {
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void unicodeIsReadWithOrWithoutAByteOrderMark(String encoding) throws IOException {
        String text = Samples.everyField();
        String marked = Character.toString(0xfeff) + text;

        assertThat(SceneFiles.load("a", text.getBytes(Charset.forName(encoding))))
                .isEqualTo(Samples.load(text));
        assertThat(SceneFiles.load("a", marked.getBytes(Charset.forName(encoding))))
                .isEqualTo(Samples.load(text));
    }

    @Test
    void commentsTrailingCommasCrlfAndDecimalIndicesChangeNothing() throws IOException {
        String clean = Samples.everyField();
        String untidy = "// mine\n"
                + clean.replace("\"bodies\"", "/* all */ \"bodies\"")
                        .replace("[0, 1, 2]", "[0, 1.0, 2e0,],")
                        .replace("\"version\": 1", "\"version\": 1.0")
                + "// the end";

        assertThat(Samples.load(untidy.replace("\n", "\r\n"))).isEqualTo(Samples.load(clean));
    }

    @Test
    void indicesMayComeBeforeWhatTheyPointTo() throws IOException {
        String text = """
                {"links": [{"b": [0, 1], "a": [0, 0]}],
                 "bodies": [{"springs": [{"b": 0, "a": 1}], "particles": [{"position": [0, 0]}, {"position": [1, 0]}]}],
                 "version": 1, "format": "wobble"}""";

        Scene scene = Samples.load(text).scene();

        assertThat(scene.links()).containsExactly(Link.between(0, 0, 0, 1));
        assertThat(scene.bodies().get(0).springs()).containsExactly(Spring.between(1, 0));
    }

    @Test
    void aWindowsCodePageIsReadWithAWarning() throws IOException {
        byte[] content = Samples.scene("'title': 'Gelée für 5 €'").getBytes(Charset.forName("windows-1252"));

        LoadedScene loaded = SceneFiles.load("old.json", content);

        assertThat(loaded.scene().title()).isEqualTo("Gelée für 5 €");
        assertThat(loaded.warnings()).singleElement().asString().contains("old.json", "Windows-1252", "UTF-8");
    }

    @Test
    void aMisspeltKeyIsNamedWithTheNearestKnownOne() throws IOException {
        LoadedScene loaded = Samples.load(Samples.pair("'material': {'stifness': {'a': [5]}, 'damping': 7}"));

        assertThat(loaded.scene().bodies().get(0).material()).isEqualTo(Material.DEFAULT.withDamping(7));
        assertThat(loaded.warnings())
                .containsExactly("test.json: unknown key \"stifness\" at bodies[0].material.stifness; the nearest"
                        + " known key is \"stiffness\". It is ignored, and saving drops it.");
    }

    @Test
    void aRepeatedUnknownKeyGivesOneWarningWithACount() throws IOException {
        String particles = "{'position': [0, 0], 'pined': true},".repeat(10_000);

        assertThat(Samples.load(Samples.scene("'bodies': [{'particles': [" + particles + "]}]"))
                        .warnings())
                .singleElement()
                .asString()
                .contains("10,000 times, first at bodies[0].particles[0].pined", "\"pinned\"");
    }

    @Test
    void aFloodOfDifferentUnknownKeysIsSummedUp() throws IOException {
        String keys = IntStream.range(0, 500).mapToObj(i -> "'key" + i + "': 0").collect(Collectors.joining(","));

        assertThat(Samples.load(Samples.scene(keys)).warnings())
                .hasSize(21)
                .last()
                .asString()
                .contains("480");
    }
}
