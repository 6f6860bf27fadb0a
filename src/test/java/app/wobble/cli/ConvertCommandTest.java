package app.wobble.cli;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.io.SceneFiles;
import app.wobble.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
