package app.wobble.render.surface;

import app.wobble.geometry.Vec2;
import java.util.List;
import java.util.stream.IntStream;

/** Something to draw on, in pixels with y down. Points come as x, y pairs, and colours as 0xAARRGGBB. */
public interface Surface {
    int width();

    int height();

    /** Starts a picture, with every pixel in this colour. */
    void clear(int color);

    /** Names what is drawn from here until {@link #endGroup}. */
    default void beginGroup(String name) {}

    default void endGroup() {}

    /** Fills the part of an upright rectangle that is on the surface. Its sides may be infinite. */
    void rectangle(double left, double top, double right, double bottom, int color);

    /**
     * Fills closed loops by the non-zero rule, and strokes them.
     *
     * @param curved whether the points are samples of a smooth curve
     */
    void shape(List<double[]> loops, boolean curved, int fill, int stroke, double strokeWidth);

    /** Whether it can draw the PNG in a data URL. A damaged one it cannot. */
    default boolean canDraw(String image) {
        return Texture.of(image).isPresent();
    }

    /** Fills closed loops with a picture that it can draw, bent over triangles. */
    void picture(List<double[]> loops, String image, List<Facet> facets);

    /** Draws a line with round ends between each pair of point indices. */
    void lines(double[] points, int[] pairs, double width, int color);

    /** Fills a disc at each point whose radius is above 0. */
    void discs(double[] points, double[] radii, int color);

    /** Writes plain text about its middle, in type of so many pixels. */
    default void text(String text, Vec2 center, double size, int color) {
        shape(
                Typeset.of(text).loops().stream()
                        .map(loop -> IntStream.range(0, loop.length)
                                .mapToDouble(i -> size * loop[i] + (i % 2 == 0 ? center.x() : center.y()))
                                .toArray())
                        .toList(),
                false,
                color,
                0,
                0);
    }

    default void line(Vec2 from, Vec2 to, double width, int color) {
        lines(new double[] {from.x(), from.y(), to.x(), to.y()}, new int[] {0, 1}, width, color);
    }

    default void disc(Vec2 center, double radius, int color) {
        discs(new double[] {center.x(), center.y()}, new double[] {radius}, color);
    }

    /** Joins the points in order. */
    default void polyline(double[] points, double width, int color) {
        lines(
                points,
                IntStream.range(1, points.length / 2)
                        .flatMap(i -> IntStream.of(i - 1, i))
                        .toArray(),
                width,
                color);
    }
}
