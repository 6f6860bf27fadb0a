package app.wobble.export.encode;

import app.wobble.render.surface.RasterSurface;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.IntFunction;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * Writes a GIF that loops. Over an opaque background a frame holds only the pixels that have changed, so what stands
 * still cannot flicker, and each frame's whole palette goes to what moves.
 */
public final class GifWriter {
    /** A delay is in hundredths of a second, and viewers show one that is below 2 as 10. */
    public static final int HIGHEST_RATE = 50;

    private static final String METADATA = "javax_imageio_gif_image_1.0";

    private GifWriter() {}

    /** Transparent pictures are written whole, as a later frame cannot clear a pixel. */
    public static void write(
            IntFunction<RasterSurface> pictures, int count, int fps, boolean transparent, OutputStream out)
            throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
            writer.setOutput(stream);
            writer.prepareWriteSequence(null);
            int[] shown = new int[0];
            for (int i = 0; i < count; i++) {
                RasterSurface picture = pictures.apply(i);
                int[] colors = solidColors(picture.data());
                Rectangle area = new Rectangle(picture.width(), picture.height());
                if (i > 0 && !transparent) {
                    area = keepChanges(colors, shown, picture.width());
                } else {
                    shown = colors;
                }
                BufferedImage image = GifPalette.indexed(colors, picture.width(), area);
                IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
                metadata.mergeTree(METADATA, describe(area, Delays.of(i, fps, 100), transparent, i == 0));
                writer.writeToSequence(new IIOImage(image, null, metadata), null);
                stream.flush();
            }
            writer.endWriteSequence();
        } finally {
            writer.dispose();
        }
    }

    /** A GIF's pixel is opaque or clear, with nothing between. Clear is 0. */
    private static int[] solidColors(int[] premultiplied) {
        int[] colors = premultiplied.clone();
        for (int i = 0; i < colors.length; i++) {
            int pixel = colors[i];
            int alpha = pixel >>> 24;
            if (alpha < 128) {
                colors[i] = 0;
            } else if (alpha < 255) {
                colors[i] = 0xff000000;
                for (int shift = 0; shift < 24; shift += 8) {
                    colors[i] |= Math.min(255, (pixel >> shift & 255) * 255 / alpha) << shift;
                }
            }
        }
        return colors;
    }

    /** Clears the colours that are shown already, notes the others as shown, and gives the area that holds them. */
    private static Rectangle keepChanges(int[] colors, int[] shown, int width) {
        Rectangle area = new Rectangle(0, 0, -1, -1);
        for (int i = 0; i < colors.length; i++) {
            if (colors[i] == shown[i]) {
                colors[i] = 0;
            } else {
                shown[i] = colors[i];
                area.add(i % width, i / width);
            }
        }
        return area.width < 0 ? new Rectangle(1, 1) : new Rectangle(area.x, area.y, area.width + 1, area.height + 1);
    }

    private static IIOMetadataNode describe(Rectangle area, long delay, boolean transparent, boolean first) {
        IIOMetadataNode root = new IIOMetadataNode(METADATA);
        IIOMetadataNode place = child(root, "ImageDescriptor");
        place.setAttribute("imageLeftPosition", Integer.toString(area.x));
        place.setAttribute("imageTopPosition", Integer.toString(area.y));
        place.setAttribute("imageWidth", Integer.toString(area.width));
        place.setAttribute("imageHeight", Integer.toString(area.height));
        place.setAttribute("interlaceFlag", "FALSE");
        IIOMetadataNode control = child(root, "GraphicControlExtension");
        control.setAttribute("disposalMethod", transparent ? "restoreToBackgroundColor" : "doNotDispose");
        control.setAttribute("userInputFlag", "FALSE");
        control.setAttribute("transparentColorFlag", transparent || !first ? "TRUE" : "FALSE");
        control.setAttribute("transparentColorIndex", Integer.toString(GifPalette.CLEAR));
        control.setAttribute("delayTime", Long.toString(delay));
        if (first) {
            IIOMetadataNode forever = child(child(root, "ApplicationExtensions"), "ApplicationExtension");
            forever.setAttribute("applicationID", "NETSCAPE");
            forever.setAttribute("authenticationCode", "2.0");
            forever.setUserObject(new byte[] {1, 0, 0});
        }
        return root;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        parent.appendChild(node);
        return node;
    }
}
