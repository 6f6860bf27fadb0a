package app.wobble.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Limits;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"", "simulate", "render", "convert", "generate", "generate cluster", "generate ball"})
    void everyCommandHasHelpAndAVersion(String command) {
        assertThat(Outcome.of(List.of(), command + " --help").succeeded()).startsWith("Usage: wobble " + command);
        assertThat(Outcome.of(List.of(), command + " --version").succeeded()).matches("Wobble \\d+\\.\\d+\\S*\\R");
    }

    @ParameterizedTest
    @CsvSource({"simulat, simulate", "rendr a.json -o a.png, render", "Convert, convert", "gen, generate"})
    void aMistypedCommandGetsASuggestion(String typed, String meant) {
        Outcome.of(List.of(), typed).failed(2, "Did you mean 'wobble " + meant + "'?");
    }

    @Test
    void aWordLikeNoCommandGetsTheListOfCommands() {
        Outcome.of("frobnicate").failed(2, "simulate, render, convert, generate");
    }

    @Test
    void aMissingFileIsBadInputAndAnUnknownFlagIsBadUsage() {
        Outcome.of("simulate", folder.resolve("gone.json"), "--seconds", 1).failed(1, "gone.json", "no such file");
        Outcome.of("--no-such-flag").failed(2, "--no-such-flag", "wobble --help");
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "csv"})
    void aFullDiskUnderStandardOutputFailsTheRun(String format) throws IOException {
        OutputStream full = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                throw new IOException("No space left on device");
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                write(0);
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        String room = Scenes.saved(Scenes.room(), folder).toString();

        assertThat(Main.run(new String[] {"simulate", room, "--seconds=0", "--format", format}, full, err))
                .isOne();
        assertThat(err.toString(UTF_8))
                .isEqualToIgnoringNewLines("Cannot write to standard output: No space left on device.");
    }

    @Test
    void outputIsUtf8InAnyLocaleAndAClosedPipeEndsTheRunQuietly() throws Exception {
        Process wobble = start(
                "-Duser.language=tr", "simulate", Scenes.saved(Scenes.room(), folder), "--seconds=600", "--every=1");

        try (BufferedReader out = wobble.inputReader(UTF_8)) {
            assertThat(out.readLine()).contains("ゼリー");
        }

        assertThat(outcomeOf(wobble)).isEqualTo(new Outcome(1, "", ""));
    }

    @Test
    void theLargestSceneFitsInHalfAGigabyteAndTooLittleMemoryIsExplained() throws Exception {
        Body dust = Body.of(IntStream.range(0, Limits.PARTICLES)
                .mapToObj(i -> Particle.at(i / 7.0, i / 3.0).withVelocity(new Vec2(1.0 / (i + 1), i)))
                .toList());
        Path large = Scenes.saved(Scene.of(dust), folder);
        Path copy = folder.resolve("copy.json");

        outcomeOf(start("-Xmx24m", "convert", large, "-o", copy)).failed(1, "out of memory", "-Xmx");
        outcomeOf(start("-Xmx512m", "convert", large, "--set", "world.drag=0", "-o", copy))
                .succeeded();

        assertThat(Files.mismatch(large, copy)).isEqualTo(-1);
    }

    private static Process start(String javaOption, Object... arguments) throws IOException {
        return Outcome.java(javaOption, Main.class, arguments).start();
    }

    /** Leaves standard output unread. */
    private static Outcome outcomeOf(Process process) throws IOException, InterruptedException {
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Outcome(process.waitFor(), "", err);
    }
}
