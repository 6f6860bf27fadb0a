package app.wobble.render;

import app.wobble.geometry.Numbers;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.List;

/** Draws into an image with premultiplied alpha. Java2D fills shapes; lines and discs use {@link Pixels}. */
public final class RasterSurface implements Surface {
    /** Pixels. Java2D loses its way on coordinates far past this. */
    private static final double FAR = 1e6;

    private final BufferedImage image;
    private final Graphics2D graphics;
    private final Pixels pixels;

    public RasterSurface(int width, int height) {
        image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        pixels = new Pixels(data(), width, height);
    }

    public BufferedImage image() {
        return image;
    }

    /** The image's own pixels, row by row from the top. */
    public int[] data() {
        return ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
    }

    @Override
    public int width() {
        return image.getWidth();
    }

    @Override
    public int height() {
        return image.getHeight();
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
        Path2D path = new Path2D.Float(Path2D.WIND_NON_ZERO);
        for (double[] loop : loops) {
            path.moveTo(Numbers.clamp(loop[0], -FAR, FAR), Numbers.clamp(loop[1], -FAR, FAR));
            for (int i = 2; i < loop.length; i += 2) {
                path.lineTo(Numbers.clamp(loop[i], -FAR, FAR), Numbers.clamp(loop[i + 1], -FAR, FAR));
            }
            path.closePath();
        }
        if (fill >>> 24 > 0) {
            graphics.setColor(new Color(fill, true));
            graphics.fill(path);
        }
        if (stroke >>> 24 > 0) {
            graphics.setColor(new Color(stroke, true));
            graphics.setStroke(new BasicStroke((float) strokeWidth, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL));
            graphics.draw(path);
        }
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
