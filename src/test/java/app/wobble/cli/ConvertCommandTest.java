package app.wobble.cli;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.generate.BodyKind;
import app.wobble.io.SceneFiles;
import app.wobble.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConvertCommandTest {
    @TempDir
    Path folder;

    @Test
    void aConvertedSceneIsTheSameFileAgain() throws IOException {
        Path source = Scenes.saved(Scenes.room(), folder);
        Path copy = folder.resolve("my copy (2).JSON");

        Outcome.of("convert", source, "-o", copy).succeeded();

        assertThat(copy).hasSameBinaryContentAs(source);
    }

    @ParameterizedTest
    @CsvSource({"'', SPRINGS, 1", "--solid, SOLID, 2", "--rigid, RIGID, 2"})
    void bodiesAreOfSpringsUnlessAnotherKindIsAskedFor(String flag, BodyKind kind, int version) throws IOException {
        Path made = folder.resolve("made.json");
        for (List<Object> command : List.of(
                List.<Object>of("convert", "docs/pip.svg", "-o", made),
                List.<Object>of("convert", Scenes.saved(Scenes.room(), folder), "-o", made),
                List.<Object>of("generate", "cluster", "-o", made))) {
            assertThat(Outcome.of(command, flag).status()).isZero();

            assertThat(SceneFiles.load(made).scene().bodies()).isNotEmpty().allMatch(body -> BodyKind.of(body) == kind);
            assertThat(made).content().contains("\"version\": " + version);
        }
    }

    @Test
    void twoKindsAtOnceAreRefused() {
        Path made = folder.resolve("made.json");

        Outcome.of("generate", "grid", "--solid", "--rigid", "-o", made).failed(2, "either --solid or --rigid");
        Outcome.of("convert", "docs/pip.svg", "--solid", "--obstacle", "-o", made)
                .failed(2, "--obstacle cannot go with");
    }

    @Test
    void aSceneCanBeChangedInPlace() throws IOException {
        Path file = Scenes.saved(Scenes.room(), folder);

        Outcome.of("convert", file, "--set", "title=My room", "-o", file).succeeded();

        assertThat(SceneFiles.load(file).scene()).isEqualTo(Scenes.room().withTitle("My room"));
    }

    @Test
    void aBadSceneLeavesTheOutputAlone() throws IOException {
        Path bad = Files.writeString(folder.resolve("bad.json"), "{\"format\": \"wobble\", \"version\": 999}");
        Path kept = Files.writeString(folder.resolve("kept.json"), "precious");

        Outcome.of("convert", bad, "-o", kept).failed(1, "bad.json", "version 999");

        assertThat(kept).hasContent("precious");
    }

    @Test
    void anOutputThatCannotBeASceneFileIsRefused() throws IOException {
        Path source = Scenes.saved(Scene.EMPTY, folder);

        Outcome.of("convert", source, "-o", folder.resolve("a.png")).failed(2, ".json", "wobble render");
        Outcome.of("convert", source, "-o", source.resolve("a.json")).failed(1, "a file is in the way");
    }
}
