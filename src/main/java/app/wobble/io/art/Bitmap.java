package app.wobble.io.art;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Pixels as 0xAARRGGBB, not premultiplied, with y down. All is clear beyond the edges. */
final class Bitmap {
    /** An alpha below this is as good as none. */
    private static final int CLEAR = 8;

    private final int width;
    private final int height;
    private final int[] pixels;

    Bitmap(BufferedImage image) {
        width = image.getWidth();
        height = image.getHeight();
        pixels = image.getType() == BufferedImage.TYPE_INT_ARGB
                ? (int[]) image.getRaster().getDataElements(0, 0, width, height, null)
                : image.getRGB(0, 0, width, height, null, 0, width);
    }

    private Bitmap(int width, int height, int[] pixels) {
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }

    /** With its own alpha, and the colours of another of its size wherever that has any. */
    Bitmap coloredAs(Bitmap other) {
        return new Bitmap(
                width,
                height,
                IntStream.range(0, pixels.length)
                        .map(i -> other.pixels[i] >>> 24 < CLEAR
                                ? pixels[i]
                                : (pixels[i] & 0xff000000) | (other.pixels[i] & 0xffffff))
                        .toArray());
    }

    /** Whether one has paint where the other has none, over more than the length of an edge. */
    boolean differsInCover(Bitmap other) {
        return IntStream.range(0, pixels.length)
                        .filter(i -> pixels[i] >>> 24 < CLEAR != other.pixels[i] >>> 24 < CLEAR)
                        .count()
                > 4L * (width + height);
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    int argb(int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= height ? 0 : pixels[y * width + x];
    }

    int alpha(int x, int y) {
        return argb(x, y) >>> 24;
    }

    /** Whether the pixel is clear or next to a clear one. */
    boolean isAtEdge(int x, int y) {
        for (int i = 0; i < 9; i++) {
            if (alpha(x - 1 + i % 3, y - 1 + i / 3) < CLEAR) {
                return true;
            }
        }
        return false;
    }

    /** How much of the pixel has paint on it, from 0 to 255, however translucent that paint is. */
    int painted(int x, int y) {
        if (alpha(x, y) == 0 || alpha(x, y) == 255) {
            return alpha(x, y);
        }
        int full = 2 * CLEAR;
        for (int i = 0; i < 9; i++) {
            full = Math.max(full, alpha(x - 1 + i % 3, y - 1 + i / 3));
        }
        return isAtEdge(x, y) ? 255 * alpha(x, y) / full : 255;
    }

    /** The bounds of the pixels whose alpha is in a range; empty if there are none. */
    Rectangle boundsOfAlpha(int least, int most) {
        Rectangle bounds = new Rectangle(0, 0, -1, -1);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (alpha(x, y) >= least && alpha(x, y) <= most) {
                    bounds.add(x, y);
                    bounds.add(x + 1, y + 1);
                }
            }
        }
        return bounds;
    }

    /** As a PNG in a data URL. */
    String url() {
        return urlOf(width, height, pixels);
    }

    static String urlOf(int width, int height, int[] pixels) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        image.getRaster().setDataElements(0, 0, width, height, pixels);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(image, "png", out);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return "data:image/png;base64," + Base64.getEncoder().encodeToString(png.toByteArray());
    }
}
