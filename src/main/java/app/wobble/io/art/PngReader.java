package app.wobble.io.art;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Collection;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads a PNG at a size that suits tracing and a texture. */
final class PngReader {
    /** Pixels on the longer side, at most. */
    private static final int LARGEST = 2048;

    /** A picture with hard edges and no more pixels than this on a side is pixel art, whose squares are meant. */
    private static final int PIXEL_ART = 64;

    private PngReader() {}

    static Bitmap read(byte[] content, Collection<String> notes) {
        BufferedImage image = decode(content);
        int longer = Math.max(image.getWidth(), image.getHeight());
        if (longer > LARGEST) {
            notes.add("The picture was scaled down to " + LARGEST + " pixels on its longer side.");
            image = scaled(image, (double) LARGEST / longer, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        }
        Bitmap picture = new Bitmap(image);
        Rectangle solid = picture.boundsOfAlpha(128, 255);
        if (solid.isEmpty()) {
            throw new IllegalArgumentException("the picture has no pixel that is at least half opaque");
        }
        if (picture.boundsOfAlpha(0, 127).isEmpty()) {
            notes.add("The picture has no transparent background, so it became a rectangle.");
        }
        return longer <= PIXEL_ART && picture.boundsOfAlpha(1, 254).isEmpty()
                ? new Bitmap(
                        scaled(image, Math.ceil(512.0 / longer), RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR))
                : picture;
    }

    private static BufferedImage decode(byte[] content) {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(content))) {
            if (content.length < 8 || !reader.getOriginatingProvider().canDecodeInput(in)) {
                throw new IllegalArgumentException("it is not a PNG picture");
            }
            reader.setInput(in, true, true);
            ArtLimit.PIXELS.check((long) reader.getWidth(0) * reader.getHeight(0));
            // Skipping pixels while reading bounds the memory that a huge picture takes.
            int step = 1 + (Math.max(reader.getWidth(0), reader.getHeight(0)) - 1) / (2 * LARGEST);
            ImageReadParam sparse = reader.getDefaultReadParam();
            sparse.setSourceSubsampling(step, step, 0, 0);
            return greysAsWritten(reader.read(0, sparse));
        } catch (IOException failure) {
            throw new IllegalArgumentException("the PNG is damaged or cut short", failure);
        } finally {
            reader.dispose();
        }
    }

    /** Java takes a PNG's greys for linear light, which would make them paler. */
    private static BufferedImage greysAsWritten(BufferedImage image) {
        if (image.getColorModel().getNumColorComponents() != 1) {
            return image;
        }
        BufferedImage colored = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_ARGB);
        int white = (1 << image.getColorModel().getComponentSize(0)) - 1;
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                int grey = 255 * image.getRaster().getSample(x, y, 0) / white;
                int alpha = image.getColorModel().hasAlpha()
                        ? 255 * image.getRaster().getSample(x, y, 1) / white
                        : 255;
                colored.setRGB(x, y, (alpha << 24) | (grey * 0x010101));
            }
        }
        return colored;
    }

    private static BufferedImage scaled(BufferedImage image, double factor, Object interpolation) {
        BufferedImage scaled = new BufferedImage(
                (int) Math.max(1, Math.round(factor * image.getWidth())),
                (int) Math.max(1, Math.round(factor * image.getHeight())),
                BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = scaled.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, interpolation);
        graphics.drawImage(image, 0, 0, scaled.getWidth(), scaled.getHeight(), null);
        graphics.dispose();
        return scaled;
    }
}
