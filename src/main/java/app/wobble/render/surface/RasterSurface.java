package app.wobble.render.surface;

import app.wobble.geometry.Box;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws into pixels with premultiplied alpha. Its own loops are several times faster than Java2D's. */
public final class RasterSurface implements Surface {
    private final int width;
    private final int height;
    private final int[] data;
    private final Pixels pixels;
    private final Coverage coverage;
    private final Stroke outline = new Stroke();
    private @Nullable TextureLayer layer;

    public RasterSurface(int width, int height) {
        this.width = width;
        this.height = height;
        data = new int[Math.multiplyExact(width, height)];
        pixels = new Pixels(data, width, height);
        coverage = new Coverage(width, height);
    }

    /** The same pixels, for Java2D. */
    public BufferedImage image() {
        DirectColorModel model = new DirectColorModel(
                ColorSpace.getInstance(ColorSpace.CS_sRGB),
                32,
                0xff0000,
                0xff00,
                0xff,
                0xff000000,
                true,
                DataBuffer.TYPE_INT);
        return new BufferedImage(
                model,
                Raster.createPackedRaster(
                        new DataBufferInt(data, data.length), width, height, width, model.getMasks(), null),
                true,
                null);
    }

    /** The surface's own pixels, row by row from the top. */
    public int[] data() {
        return data;
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public void clear(int color) {
        pixels.clear(color);
    }

    @Override
    public void rectangle(double left, double top, double right, double bottom, int color) {
        pixels.rectangle(left, top, right, bottom, color);
    }

    @Override
    public void shape(List<double[]> loops, boolean curved, int fill, int stroke, double strokeWidth) {
        if (fill >>> 24 > 0) {
            loops.forEach(loop -> coverage.loop(loop, loop.length));
            coverage.paint(pixels, fill);
        }
        if (stroke >>> 24 > 0) {
            loops.forEach(loop -> outline.add(loop, strokeWidth, coverage));
            coverage.paint(pixels, stroke);
        }
    }

    @Override
    public void picture(List<double[]> loops, String image, List<Facet> facets) {
        TextureLayer sheet = layer == null ? new TextureLayer(width, height) : layer;
        layer = sheet;
        sheet.lay(
                Texture.of(image).orElseThrow(),
                facets,
                loops.stream().map(Box::around).reduce(Box.EMPTY, Box::union));
        loops.forEach(loop -> coverage.loop(loop, loop.length));
        coverage.sweep(256, (from, to, share) -> pixels.copy(from, to, sheet.colors, share));
    }

    @Override
    public void lines(double[] points, int[] pairs, double width, int color) {
        for (int i = 0; i < pairs.length; i += 2) {
            int a = 2 * pairs[i];
            int b = 2 * pairs[i + 1];
            pixels.line(points[a], points[a + 1], points[b], points[b + 1], width, color);
        }
    }

    @Override
    public void discs(double[] points, double[] radii, int color) {
        for (int i = 0; i < radii.length; i++) {
            if (radii[i] > 0) {
                pixels.disc(points[2 * i], points[2 * i + 1], radii[i], color);
            }
        }
    }
}
