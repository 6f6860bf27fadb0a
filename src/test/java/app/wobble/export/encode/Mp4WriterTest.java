package app.wobble.export.encode;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.geometry.Vec2;
import app.wobble.render.surface.RasterSurface;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.jcodec.api.FrameGrab;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class Mp4WriterTest {
    @Test
    void aFilmGoesOnAfterFramesOfPureNoise(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("noise.mp4");
        Random random = new Random(1);
        RasterSurface surface = new RasterSurface(66, 34);

        try (FileChannel out = FileChannel.open(file, CREATE, WRITE)) {
            Mp4Writer.write(
                    frame -> {
                        Arrays.setAll(surface.data(), i -> frame == 2 || frame == 3 ? random.nextInt() : 0xffffffff);
                        return surface;
                    },
                    8,
                    30,
                    FilmQuality.HIGH,
                    out);
        }

        assertThat(FrameGrab.getFrameFromFile(file.toFile(), 7).getPlaneData(0)[0] + 128)
                .isBetween(225, 245);
    }

    @Test
    void theIndexComesFirstAndTheLevelSuitsTheSize(@TempDir Path folder) throws Exception {
        String film = new String(
                Files.readAllBytes(film(folder, 3840, 2160, 2, FilmQuality.LOW)), StandardCharsets.ISO_8859_1);
        assertThat(film.indexOf("moov")).isBetween(0, film.indexOf("mdat"));
        int settings = film.indexOf("avcC") + 4;
        assertThat(new int[] {film.charAt(settings + 3), film.charAt(settings + 11)})
                .containsOnly(51);
    }

    @Test
    void aLowerQualityIsSmallerAndWhatStandsStillTakesNoRoom(@TempDir Path folder) throws Exception {
        long high = Files.size(film(folder, 640, 360, 40, FilmQuality.HIGH));
        assertThat(Files.size(film(folder, 640, 360, 40, FilmQuality.LOW))).isLessThan(high);
        assertThat(high).isLessThan(5 * Files.size(film(folder, 640, 360, 1, FilmQuality.HIGH)));
    }

    /** A ball that crosses a plain picture. */
    private static Path film(Path folder, int width, int height, int count, FilmQuality quality) throws IOException {
        Path file = Files.createTempFile(folder, "film", ".mp4");
        RasterSurface surface = new RasterSurface(width, height);
        try (FileChannel out = FileChannel.open(file, WRITE)) {
            Mp4Writer.write(
                    frame -> {
                        surface.clear(0xff203040);
                        surface.line(new Vec2(5 * frame, 50), new Vec2(5 * frame + 1, 50), 20, 0xffffc145);
                        return surface;
                    },
                    count,
                    30,
                    quality,
                    out);
        }
        return file;
    }
}
