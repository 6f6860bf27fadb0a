package app.wobble.render;

import app.wobble.geometry.Box;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;

/**
 * Which part of the world a picture shows.
 *
 * @param center m: the point in the middle of the picture
 * @param scale pixels per metre
 * @param width pixels
 * @param height pixels
 */
public record Viewport(Vec2 center, double scale, double width, double height) {
    /** The closest view that shows the whole region. */
    public static Viewport fitting(Box region, double width, double height) {
        double scale = Math.min(width / region.width(), height / region.height());
        return new Viewport(region.center(), Numbers.clamp(scale, 1e-300, 1e300), width, height);
    }

    public double pixelX(double x) {
        return width / 2 + (x - center.x()) * scale;
    }

    public double pixelY(double y) {
        return height / 2 - (y - center.y()) * scale;
    }

    public Vec2 toPixel(Vec2 point) {
        return new Vec2(pixelX(point.x()), pixelY(point.y()));
    }

    /** Converts an array of x, y pairs. */
    public double[] toPixels(double[] points) {
        double[] pixels = new double[points.length];
        for (int i = 0; i < points.length; i += 2) {
            pixels[i] = pixelX(points[i]);
            pixels[i + 1] = pixelY(points[i + 1]);
        }
        return pixels;
    }

    public Vec2 toWorld(Vec2 pixel) {
        return new Vec2(center.x() + (pixel.x() - width / 2) / scale, center.y() - (pixel.y() - height / 2) / scale);
    }

    /** The part of the world that is in the picture. */
    public Box visible() {
        return Box.between(toWorld(Vec2.ZERO), toWorld(new Vec2(width, height)));
    }

    /** The same view on a screen with this many pixels to each of ours. */
    public Viewport magnified(double factor) {
        return new Viewport(center, scale * factor, width * factor, height * factor);
    }
}
