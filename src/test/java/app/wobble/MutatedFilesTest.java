package app.wobble;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.export.FreshRun;
import app.wobble.export.Picture;
import app.wobble.export.PictureSize;
import app.wobble.export.RunFailure;
import app.wobble.io.SceneFileException;
import app.wobble.io.SceneFiles;
import app.wobble.io.imports.ArtOptions;
import app.wobble.io.imports.Importable;
import app.wobble.io.models.ModelSamples;
import app.wobble.render.Framing;
import app.wobble.render.Look;
import app.wobble.scene.Scene;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** {@code -Dwobble.mutants=100} tries a hundred times as many files, and {@code -Dwobble.seed=N} starts elsewhere. */
class MutatedFilesTest {
    private static final long FIRST_SEED = Long.getLong("wobble.seed", 1);
    private static final int TIMES = Integer.getInteger("wobble.mutants", 1);
    private static final ArtOptions COARSE = new ArtOptions(3, 6, false);

    private static final String DRAWING = """
            <svg xmlns="http://www.w3.org/2000/svg" width="200" height="20" viewBox="0 0 200 20">
              <style>svg > .warm { --hue: 20; fill: oklch(0.6 0.1 var(--hue)); mix-blend-mode: multiply; filter: blur(1px) }</style>
              <linearGradient id="fade"><stop offset="0" stop-color="red"/><stop offset="1"/></linearGradient>
              <clipPath id="top"><rect width="200" height="15"/></clipPath>
              <pattern id="dots" width="4" height="4" patternUnits="userSpaceOnUse"><circle r="3"/></pattern>
              <path id="leaf" class="warm" d="M 2 18 C 2 2 20 2 30 4 A 14 14 0 0 1 2 18 Z"/>
              <use href="#leaf" transform="translate(40 0) rotate(5) scale(0.9)"/>
              <circle cx="90" cy="10" r="8" fill="url(#fade)" clip-path="url(#top)"/>
              <rect x="110" y="2" width="16" height="16" rx="3" fill="url(#dots)"/>
              <polyline points="140 4 165 16 195 4" fill="none" stroke="blue" stroke-width="4" stroke-dasharray="20 5"/>
            </svg>
            """;

    /** @param mutants how many the quick run tries, which is fewer where each is slow */
    private record Sample(String name, int mutants, String content) {
        @Override
        public String toString() {
            return name;
        }
    }

    static Stream<Sample> samples() throws IOException {
        return Stream.concat(
                Mutator.scenes().entrySet().stream()
                        .map(scene -> new Sample(scene.getKey(), 120, new String(scene.getValue(), ISO_8859_1))),
                Stream.of(
                        new Sample("weight.xsp", 100, ModelSamples.WEIGHT),
                        new Sample("triangle.xml", 100, ModelSamples.TRIANGLE),
                        new Sample("dump.xml", 50, ModelSamples.dump(1)),
                        new Sample("drawing.svg", 15, DRAWING),
                        new Sample("ring.png", 20, ring("png")),
                        new Sample("ring.gif", 20, ring("gif"))));
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aDamagedFileEitherRunsOrIsRefusedWithOneMessage(Sample sample, @TempDir Path folder) throws IOException {
        Path file = folder.resolve(sample.name);
        byte[] original = sample.content.getBytes(ISO_8859_1);
        use(Files.write(file, original));

        List<String> faults = new ArrayList<>();
        int refused = 0;
        for (long seed = FIRST_SEED; seed < FIRST_SEED + (long) TIMES * sample.mutants; seed++) {
            try {
                use(Files.write(file, new Mutator(seed).mutated(original)));
            } catch (SceneFileException | RunFailure refusal) {
                refused++;
                if (!isPlain(refusal.getMessage(), file)) {
                    faults.add("seed " + seed + ": " + refusal.getMessage());
                }
            } catch (RuntimeException | Error fault) {
                faults.add("seed " + seed + ": " + fault + " at "
                        + Stream.of(fault.getStackTrace()).limit(4).toList());
            }
        }
        if (TIMES > 1) {
            System.out.printf("%s: %d tried, %d refused%n", sample, TIMES * sample.mutants, refused);
        }
        assertThat(faults).isEmpty();
        assertThat(refused).isPositive();
    }

    @Test
    void theScenesThatAreDamagedHoldEveryKeyOfTheFormat() throws IOException {
        String all = Mutator.scenes().values().stream()
                .map(bytes -> new String(bytes, ISO_8859_1))
                .collect(Collectors.joining());
        List<String> keys = new ArrayList<>();
        new ObjectMapper()
                .readTree(Path.of("src/main/resources/app/wobble/scene.schema.json")
                        .toFile())
                .findValues("properties")
                .forEach(fields -> fields.fieldNames().forEachRemaining(keys::add));
        assertThat(keys)
                .hasSizeGreaterThan(100)
                .filteredOn(key -> !all.contains('"' + key + '"') && !key.equals("$schema"))
                .isEmpty();
    }

    private static boolean isPlain(String message, Path file) {
        return message.matches("Cannot (open|import|run) .{20,400}\\.")
                && message.contains(file.toString())
                && !message.matches(".*(Exception|java\\.|: null).*");
    }

    /** Loads it, saves it, steps it and draws it. */
    private static void use(Path file) throws SceneFileException {
        Scene scene = Importable.isForeign(file)
                ? Importable.read(file).toScene(COARSE).scene()
                : SceneFiles.load(file).scene();
        Path copy = file.resolveSibling("copy.json");
        SceneFiles.save(scene, copy);
        assertThat(SceneFiles.load(copy).scene()).isEqualTo(scene);

        FreshRun run = new FreshRun(scene, file.toString(), 1);
        Picture picture =
                new Picture(new PictureSize(64, 48), Framing.contentOf(run.frame(0)), true, Look.DEFAULT, null);
        picture.paint(run.frame(3), picture.blankSurface());
    }

    private static String ring(String kind) throws IOException {
        BufferedImage image = new BufferedImage(80, 70, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setColor(Color.ORANGE);
        graphics.fillOval(5, 5, 70, 60);
        graphics.setBackground(new Color(0, true));
        graphics.clearRect(30, 25, 20, 20);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(image, kind, png);
        return png.toString(ISO_8859_1);
    }
}
