package app.wobble.export.encode;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.render.surface.RasterSurface;
import java.nio.channels.FileChannel;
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
                    out);
        }

        assertThat(FrameGrab.getFrameFromFile(file.toFile(), 7).getPlaneData(0)[0] + 128)
                .isBetween(225, 245);
    }
}
