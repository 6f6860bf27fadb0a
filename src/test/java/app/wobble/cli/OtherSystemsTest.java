package app.wobble.cli;

import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.io.imports.ArtOptions;
import app.wobble.io.imports.Importable;
import app.wobble.io.models.ModelSamples;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What users of other shells, code pages and programs meet. */
class OtherSystemsTest {
    @TempDir
    Path folder;

    @Test
    void simulateWritesToAFileWhatItWouldPrint() throws IOException {
        Path scene = Scenes.saved(Scenes.room(), folder);
        String printed = Outcome.of("simulate", scene, "--seconds", 0.1, "--format", "csv")
                .succeeded();
        assertThat(Outcome.of(
                                "simulate",
                                scene,
                                "--seconds",
                                0.1,
                                "--format",
                                "csv",
                                "-o",
                                folder.resolve("new/run.csv"))
                        .succeeded())
                .isEmpty();
        assertThat(Files.readString(folder.resolve("new/run.csv"))).isEqualTo(printed);
        Outcome.of("simulate", scene, "--seconds", 1, "-o", scene).failed(2, "would replace");
    }

    @ParameterizedTest
    @CsvSource({"50%done.png, 50%done.png", "a%d.png, a0.png", "%04dx.png, 0000x.png"})
    void aPercentSignThatBeginsAWordIsNoFrameNumber(String name, String first) {
        Outcome.of(
                        "render",
                        "scenes/projectiles.json",
                        "--size",
                        "16x16",
                        "--seconds",
                        0.04,
                        "-o",
                        folder.resolve(name))
                .succeeded();
        assertThat(folder.toFile().list()).containsExactly(first);
    }

    @ParameterizedTest
    @CsvSource({
        "windows-1251, windows-1251, Маятник",
        "ISO-8859-2, ISO-8859-2, Łódź",
        "Shift_JIS, Shift_JIS, 振り子",
        "UTF-8, UTF-16, Łódź",
        "UTF-8, windows-1252, Gelée"
    })
    void aModelKeepsItsTitleInAnyEncoding(String declared, String saved, String title) throws IOException {
        Path model = Files.writeString(
                folder.resolve("model.xml"),
                ModelSamples.TRIANGLE.replace("ISO-8859-1", declared).replace("Café", title),
                Charset.forName(saved));
        assertThat(Importable.read(model).toScene(ArtOptions.DEFAULT).scene().title())
                .isEqualTo(title);
    }

    @Test
    void aConsoleWithACodePageGetsItsOwnLetters() throws IOException {
        ByteArrayOutputStream console = new ByteArrayOutputStream();
        Charset page = Charset.forName("IBM850");
        Main.run(
                new String[] {"simulate", "Gelée.json", "--seconds", "1"},
                OutputStream.nullOutputStream(),
                Main.recoded(console, page));
        assertThat(console.toString(page)).contains("Gelée.json");
    }
}
