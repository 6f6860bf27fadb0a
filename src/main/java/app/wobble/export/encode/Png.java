package app.wobble.export.encode;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes a PNG with an alpha channel. */
public final class Png {
    private Png() {}

    public static void write(BufferedImage image, OutputStream out) throws IOException {
        // Encoded in memory: ImageIO would leave a cache file about, and hide the cause of a failed write.
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try (ImageOutputStream encoded = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(image, "png", encoded);
        }
        png.writeTo(out);
    }
}
