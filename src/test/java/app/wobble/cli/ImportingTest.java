package app.wobble.cli;

import static app.wobble.io.models.ModelSamples.BLOCKS;
import static app.wobble.io.models.ModelSamples.TRIANGLE;
import static app.wobble.io.models.ModelSamples.WEIGHT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.wobble.geometry.Box;
import app.wobble.io.SceneFiles;
import app.wobble.scene.Scene;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImportingTest {
    @TempDir
    Path folder;

    private Path out() {
        return folder.resolve("out.json");
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private Path pack(String name, byte[] content) throws IOException {
        try (OutputStream packed = new GZIPOutputStream(Files.newOutputStream(folder.resolve(name)))) {
            packed.write(content);
        }
        return folder.resolve(name);
    }

    private Outcome convert(Object source, String options) {
        return Outcome.of(List.of("convert", source, "-o", out()), options);
    }

    private Scene converted(Object source, String options) throws IOException {
        Outcome outcome = convert(source, options);
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return SceneFiles.load(out()).scene();
    }

    @Test
    void aModelIsToldByItsContentEvenWhenPackedOrUnnamed() throws IOException {
        Scene plain = converted(write("weight.xsp", WEIGHT), "");
        assertThat(converted(pack("weight.xsp.gz", WEIGHT.getBytes(UTF_8)), "")).isEqualTo(plain);
        assertThat(converted(write("weight", WEIGHT.replace("\n", "\r\n")), "")).isEqualTo(plain);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "ISO-8859-1", "UTF-16", "UTF-16LE"})
    void theEncodingIsToldByTheBytes(String encoding) throws IOException {
        Path file = Files.writeString(folder.resolve("triangle.xml"), TRIANGLE, Charset.forName(encoding));
        assertThat(converted(file, "").title()).isEqualTo("Café");
    }

    @Test
    void notesGoToStandardError() throws IOException {
        Outcome outcome = convert(write("sticky.xsp", WEIGHT + "stck 5"), "");
        assertThat(outcome.status()).isZero();
        assertThat(outcome.out()).isEmpty();
        assertThat(outcome.err()).startsWith("Note: The walls' stickiness");
    }

    @Test
    void aModelCanBeChangedOnItsWayInAndRunWithoutConverting() throws IOException {
        Path file = write("weight.xsp", WEIGHT);
        assertThat(converted(file, "--set world.drag=3").settings().drag()).isEqualTo(3);
        assertThat(Outcome.of("simulate", file, "--seconds", 0).succeeded()).contains("\"weight\"");
    }

    @Test
    void artworkTakesASizeAResolutionAndAKind() throws IOException {
        Path file = write("blocks.svg", BLOCKS);
        Scene coarse = converted(file, "--size 5 --resolution 10");
        Box extent = coarse.bodies().stream()
                .map(body -> Box.around(body.restShape()))
                .reduce(Box.EMPTY, Box::union);
        assertThat(extent.width()).isCloseTo(5, within(0.05));
        assertThat(converted(file, "--resolution 40").bodies().get(0).cells())
                .hasSizeGreaterThan(coarse.bodies().get(0).cells().size());
        assertThat(converted(file, "--obstacle").obstacles()).hasSize(2);
    }

    @Test
    void textGivesABodyForEachLetter() throws IOException {
        assertThat(converted("--text=LOW", "--font Serif").bodies()).hasSize(3);
    }

    @ParameterizedTest
    @CsvSource({
        "other.xml, <project/>, neither a sodaconstructor model nor an SVG",
        "empty.xsp, '', it is empty",
        "prose.xsp, Dear reader, starts with #1.0",
        "bare.xsp, #1.0, it has no masses",
        "prose.png, Dear reader, it is not an SVG drawing"
    })
    void anUnusableFileGetsOneMessageWithItsName(String name, String text, String cause) throws IOException {
        Outcome outcome = convert(write(name, text), "");
        outcome.failed(1, name, cause);
        assertThat(outcome.err()).hasLineCount(1);
        assertThat(out()).doesNotExist();
    }

    @Test
    void theLimitOnSizeHoldsForWhatAFileUnpacksTo() throws IOException {
        convert(pack("huge.xsp.gz", new byte[65 << 20]), "").failed(1, "huge.xsp.gz", "64 MB");
    }

    @ParameterizedTest
    @CsvSource({
        "--size 2, 'are for SVG, PNG and text'",
        "--size 0, The size must be",
        "--resolution 9999, The resolution must be",
        "--font Serif, goes with --text",
        "--text A, not both"
    })
    void anOptionThatCannotApplyIsRefused(String options, String cause) throws IOException {
        convert(write("weight.xsp", WEIGHT), options).failed(2, cause);
    }
}
