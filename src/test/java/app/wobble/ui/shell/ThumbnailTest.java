package app.wobble.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.export.encode.Png;
import app.wobble.geometry.Box;
import app.wobble.physics.World;
import app.wobble.render.Framing;
import app.wobble.render.Layer;
import app.wobble.render.Look;
import app.wobble.render.ScenePainter;
import app.wobble.render.Theme;
import app.wobble.render.Viewport;
import app.wobble.render.surface.RasterSurface;
import app.wobble.scene.frame.Frame;
import app.wobble.ui.files.Examples;
import app.wobble.ui.files.Examples.Example;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** With {@code -Dwobble.pin=true} it draws the thumbnails anew. */
class ThumbnailTest {
    private static final Path FOLDER = Path.of("src/main/resources/app/wobble/ui/shell");

    /** Far enough into the run for things to have landed, bent or torn. */
    private static final int FRAMES = 70;

    static List<Example> examples() {
        return Examples.ALL;
    }

    @ParameterizedTest
    @MethodSource("examples")
    void aThumbnailShowsItsExampleAsItRuns(Example example) throws IOException {
        World world = new World(example.load());
        Box region = Framing.viewOf(world.frame());
        for (int frame = 0; frame < FRAMES; frame++) {
            world.step();
        }
        for (Theme theme : Theme.values()) {
            BufferedImage drawn = draw(world.frame(), region, theme);
            Path file = FOLDER.resolve(Thumbnail.fileOf(example, theme));
            if (Boolean.getBoolean("wobble.pin")) {
                Files.createDirectories(file.getParent());
                try (OutputStream out = Files.newOutputStream(file)) {
                    Png.write(drawn, out);
                }
            }
            // Labels differ with the machine's fonts.
            assertThat(shareThatDiffers(ImageIO.read(file.toFile()), drawn))
                    .as(file.toString())
                    .isLessThan(0.05);
        }
    }

    private static BufferedImage draw(Frame frame, Box region, Theme theme) {
        RasterSurface surface = new RasterSurface(2 * Thumbnail.WIDTH, 2 * Thumbnail.HEIGHT);
        Viewport viewport = Viewport.fitting(Framing.following(region, frame), surface.width(), surface.height());
        new ScenePainter(
                        surface,
                        viewport,
                        Look.DEFAULT.with(Layer.GRID, false).withTheme(theme).withDensity(1.1))
                .paint(frame);
        return surface.image();
    }

    private static double shareThatDiffers(BufferedImage one, BufferedImage other) {
        int width = one.getWidth();
        return IntStream.range(0, width * one.getHeight())
                .map(i -> one.getRGB(i % width, i / width) == other.getRGB(i % width, i / width) ? 0 : 1)
                .average()
                .orElseThrow();
    }
}
