package app.wobble.render.surface;

import app.wobble.geometry.Numbers;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;

/** A body's picture, decoded, with halved copies for when it is drawn small. Pixels are premultiplied. */
public final class Texture {
    /** By data URL, for as long as some scene holds that. */
    private static final Map<String, Optional<Texture>> DECODED = Collections.synchronizedMap(new WeakHashMap<>());

    private final byte[] png;
    private final int width;
    private final int height;
    private final int[] pixels;
    private final @Nullable Texture half;

    private Texture(byte[] png, int width, int height, int[] pixels) {
        this.png = png;
        this.width = width;
        this.height = height;
        this.pixels = pixels;
        half = Math.min(width, height) < 2 ? null : halved();
    }

    /** The picture in a data URL, unless it is damaged. */
    public static Optional<Texture> of(String url) {
        return DECODED.computeIfAbsent(url, Texture::decode);
    }

    /** Its width over its height. */
    public double aspect() {
        return (double) width / height;
    }

    /** The bytes of its file. They must not be written to. */
    public byte[] png() {
        return png;
    }

    /** A data URL that holds nothing but the picture. */
    String url() {
        return "data:image/png;base64," + Base64.getEncoder().encodeToString(png);
    }

    /** The copy to use where the whole picture would cover this many pixels. */
    Texture scaledFor(double area) {
        return half != null && (double) width * height > 3 * area ? half.scaledFor(area) : this;
    }

    /** The colour at a point from (0, 0) at the top left to (1, 1), blended from the four pixels around it. */
    int sample(double u, double v) {
        int x = (int) (256 * Numbers.clamp(u * width - 0.5, 0, width - 1));
        int y = (int) (256 * Numbers.clamp(v * height - 0.5, 0, height - 1));
        int corner = (y >> 8) * width + (x >> 8);
        int right = (x & 0xff) == 0 ? 0 : 1;
        int below = (y & 0xff) == 0 ? 0 : width;
        return mixed(
                mixed(pixels[corner], pixels[corner + right], x & 0xff),
                mixed(pixels[corner + below], pixels[corner + below + right], x & 0xff),
                y & 0xff);
    }

    /** {@code share} runs from 0 to 256. */
    private static int mixed(int one, int other, int share) {
        int redBlue = (one & 0xff00ff) * (256 - share) + (other & 0xff00ff) * share;
        int alphaGreen = ((one >>> 8) & 0xff00ff) * (256 - share) + ((other >>> 8) & 0xff00ff) * share;
        return ((redBlue >>> 8) & 0xff00ff) | (alphaGreen & 0xff00ff00);
    }

    private Texture halved() {
        int columns = width / 2;
        int rows = height / 2;
        int[] small = new int[columns * rows];
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                small[y * columns + x] = sample((x + 0.5) / columns, (y + 0.5) / rows);
            }
        }
        return new Texture(png, columns, rows, small);
    }

    private static Optional<Texture> decode(String url) {
        try {
            byte[] png = Base64.getMimeDecoder().decode(url.substring(url.indexOf(',') + 1));
            // Only a PNG's size has been checked against the limit, and ImageIO would read other kinds too.
            BufferedImage image = png.length > 1 && png[1] == 'P'
                    ? ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(png)))
                    : null;
            if (image == null) {
                return Optional.empty();
            }
            int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
            Arrays.setAll(pixels, i -> mixed(0, pixels[i] | 0xff000000, Pixels.opacity(pixels[i])));
            return Optional.of(new Texture(png, image.getWidth(), image.getHeight(), pixels));
        } catch (IOException | RuntimeException damaged) {
            return Optional.empty();
        }
    }
}
