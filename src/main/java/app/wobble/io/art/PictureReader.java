package app.wobble.io.art;

import com.drew.imaging.ImageMetadataReader;
import com.drew.imaging.ImageProcessingException;
import com.drew.imaging.png.PngChunk;
import com.drew.imaging.png.PngChunkReader;
import com.drew.imaging.png.PngChunkType;
import com.drew.lang.SequentialByteArrayReader;
import com.drew.metadata.exif.ExifIFD0Directory;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Collection;
import java.util.Iterator;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads a PNG, a GIF or a JPEG, upright and at a size that suits tracing and a texture. */
final class PictureReader {
    /** Pixels on the longer side, at most. */
    private static final int LARGEST = 2048;

    /** A picture with hard edges and no more pixels than this on a side is pixel art, whose squares are meant. */
    private static final int PIXEL_ART = 64;

    private PictureReader() {}

    static Bitmap read(byte[] content, Collection<String> notes) {
        BufferedImage image = decode(content, 2 * LARGEST, notes);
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

    /** From the header alone. */
    static long pixelCount(byte[] content) throws IOException {
        ImageReader reader = readerOf(content);
        try {
            return pixelCount(reader);
        } finally {
            reader.dispose();
        }
    }

    /** With every pixel, since a drawing may show just a part of it. */
    static BufferedImage whole(byte[] content, Collection<String> notes) {
        return decode(content, Integer.MAX_VALUE, notes);
    }

    /** @param longest pixels on the longer side, at most */
    private static BufferedImage decode(byte[] content, int longest, Collection<String> notes) {
        ImageReader reader = readerOf(content);
        String kind = "picture";
        try {
            kind = reader.getFormatName().toUpperCase(Locale.ROOT);
            ArtLimit.PIXELS.check(pixelCount(reader));
            // Skipping pixels while reading bounds the memory that a huge picture takes.
            int step = 1 + (Math.max(reader.getWidth(0), reader.getHeight(0)) - 1) / longest;
            ImageReadParam sparse = reader.getDefaultReadParam();
            sparse.setSourceSubsampling(step, step, 0, 0);
            reader.addIIOReadWarningListener(
                    (source, warning) -> notes.add("The picture is damaged, so part of it may be missing."));
            BufferedImage image = reader.read(0, sparse);
            if (reader.getNumImages(true) > 1 && kind.equals("GIF")) {
                notes.add("Only the first frame of the animation was taken.");
            }
            return upright(greysAsWritten(image, clearGreyOf(content)), orientationOf(content));
        } catch (IOException | IndexOutOfBoundsException failure) {
            throw new IllegalArgumentException(
                    "the " + kind + " is damaged or cut short" + (kind.equals("JPEG") ? ", or is in CMYK" : ""),
                    failure);
        } finally {
            reader.dispose();
        }
    }

    /** Its stream is in memory, and needs no closing. */
    private static ImageReader readerOf(byte[] content) {
        ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(content));
        Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
        if (!readers.hasNext()) {
            throw new IllegalArgumentException("it is not a PNG, GIF or JPEG picture");
        }
        ImageReader reader = readers.next();
        reader.setInput(in);
        return reader;
    }

    private static long pixelCount(ImageReader reader) throws IOException {
        return (long) reader.getWidth(0) * reader.getHeight(0);
    }

    /** The level, out of 255, that a grey PNG of fewer than 8 bits has made transparent; or -1. Java misses it. */
    private static int clearGreyOf(byte[] content) {
        try {
            int depth = 8;
            for (PngChunk chunk : new PngChunkReader()
                    .extract(new SequentialByteArrayReader(content), Set.of(PngChunkType.IHDR, PngChunkType.tRNS))) {
                byte[] data = chunk.getBytes();
                if (chunk.getType().equals(PngChunkType.IHDR)) {
                    depth = data[9] == 0 ? data[8] : 8;
                } else if (depth < 8 && data.length == 2) {
                    return data[1] * 255 / ((1 << depth) - 1);
                }
            }
        } catch (ImageProcessingException | IOException noPng) {
            // Then it has none.
        }
        return -1;
    }

    /** As EXIF numbers it, from 1 to 8. */
    private static int orientationOf(byte[] content) {
        try {
            ExifIFD0Directory exif = ImageMetadataReader.readMetadata(new ByteArrayInputStream(content))
                    .getFirstDirectoryOfType(ExifIFD0Directory.class);
            return exif == null ? 1 : Objects.requireNonNullElse(exif.getInteger(ExifIFD0Directory.TAG_ORIENTATION), 1);
        } catch (ImageProcessingException | IOException unreadable) {
            return 1;
        }
    }

    private static BufferedImage upright(BufferedImage image, int orientation) {
        if (orientation < 2 || orientation > 8) {
            return image;
        }
        int width = image.getWidth();
        int height = image.getHeight();
        boolean swapped = orientation > 4;
        boolean fromRight = Set.of(2, 3, 7, 8).contains(orientation);
        boolean fromBottom = Set.of(3, 4, 6, 7).contains(orientation);
        BufferedImage turned =
                new BufferedImage(swapped ? height : width, swapped ? width : height, BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                turned.setRGB(
                        swapped ? y : x,
                        swapped ? x : y,
                        image.getRGB(fromRight ? width - 1 - x : x, fromBottom ? height - 1 - y : y));
            }
        }
        return turned;
    }

    /** Java takes greys for linear light, which would make them paler. */
    private static BufferedImage greysAsWritten(BufferedImage image, int clear) {
        if (image.getColorModel().getNumColorComponents() != 1) {
            return image;
        }
        BufferedImage colored = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_ARGB);
        int white = (1 << image.getColorModel().getComponentSize(0)) - 1;
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                int grey = 255 * image.getRaster().getSample(x, y, 0) / white;
                int alpha = clear >= 0
                        ? (grey == clear ? 0 : 255)
                        : image.getColorModel().hasAlpha()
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
