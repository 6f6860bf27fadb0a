package app.wobble.ui.canvas;

import app.wobble.render.surface.RasterSurface;
import java.nio.IntBuffer;
import java.util.function.Consumer;
import javafx.scene.image.Image;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** A surface, and the image through which JavaFX reads the same pixels. */
public final class SurfaceImage {
    /** Pixels: JavaFX makes no larger texture, and a buffer of pixels must fit into one. */
    private static final int LONGEST_SIDE = 4096;

    private final RasterSurface surface;
    private final PixelBuffer<IntBuffer> buffer;
    private final Image image;

    /** In pixels. */
    public SurfaceImage(int width, int height) {
        surface = new RasterSurface(width, height);
        buffer = new PixelBuffer<>(width, height, IntBuffer.wrap(surface.data()), PixelFormat.getIntArgbPreInstance());
        image = new WritableImage(buffer);
    }

    /** The pixels to a point for an area of so many points: those of the screen, or as many as fit. */
    public static double densityFor(double screen, double width, double height) {
        return Math.min(screen, LONGEST_SIDE / Math.max(width, height));
    }

    public boolean hasSize(int width, int height) {
        return surface.width() == width && surface.height() == height;
    }

    public Image paintedBy(Consumer<RasterSurface> painter) {
        buffer.updateBuffer(pixels -> {
            painter.accept(surface);
            return null;
        });
        return image;
    }
}
