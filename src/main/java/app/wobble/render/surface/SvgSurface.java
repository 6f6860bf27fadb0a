package app.wobble.render.surface;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Rgba;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.apache.commons.text.StringEscapeUtils;

/** Draws into the text of an SVG document. */
public final class SvgSurface implements Surface {
    /** The cosine of the sharpest turn between samples that still counts as smooth. */
    private static final double SMOOTH = 0.85;

    private final int width;
    private final int height;
    private final StringBuilder content = new StringBuilder();
    private final Map<Texture, String> images = new HashMap<>();
    private int clips;

    public SvgSurface(int width, int height) {
        this.width = width;
        this.height = height;
    }

    public String document() {
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\""
                + width
                + "\" height=\"" + height + "\" viewBox=\"0 0 " + width + " " + height
                + "\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n" + content + "</svg>\n";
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
        content.setLength(0);
        images.clear();
        rectangle(0, 0, width, height, color);
    }

    @Override
    public void beginGroup(String name) {
        content.append("<g><title>").append(StringEscapeUtils.escapeXml10(name)).append("</title>\n");
    }

    @Override
    public void endGroup() {
        content.append("</g>\n");
    }

    @Override
    public void rectangle(double left, double top, double right, double bottom, int color) {
        double x = Numbers.clamp(left, 0, width);
        double y = Numbers.clamp(top, 0, height);
        double across = Numbers.clamp(right, 0, width) - x;
        double down = Numbers.clamp(bottom, 0, height) - y;
        if (across > 0 && down > 0 && color >>> 24 > 0) {
            content.append("<rect")
                    .append(attribute("x", x))
                    .append(attribute("y", y))
                    .append(attribute("width", across))
                    .append(attribute("height", down))
                    .append(paint("fill", color))
                    .append("/>\n");
        }
    }

    @Override
    public void shape(List<double[]> loops, boolean curved, int fill, int stroke, double strokeWidth) {
        path(loops, curved);
        content.append(paint("fill", fill))
                .append(paint("stroke", stroke))
                .append(attribute("stroke-width", strokeWidth))
                .append("/>\n");
    }

    /** SVG cannot bend a picture, so each triangle is a clipped copy. They overlap a little, to hide the seams. */
    @Override
    public void picture(List<double[]> loops, String url, List<Facet> facets) {
        Texture texture = Texture.of(url).orElseThrow();
        String image = images.get(texture);
        if (image == null) {
            image = "image" + images.size();
            images.put(texture, image);
            content.append("<defs><image id=\"")
                    .append(image)
                    .append("\" width=\"1000\" height=\"1000\" preserveAspectRatio=\"none\" xlink:href=\"")
                    .append(texture.url())
                    .append("\"/></defs>\n");
        }
        beginClip(loops, true);
        for (Facet facet : Facet.overlapping(facets)) {
            facet(image, facet);
        }
        endGroup();
    }

    private void facet(String image, Facet facet) {
        beginClip(List.of(facet.widened()), false);
        content.append("<use xlink:href=\"#")
                .append(image)
                .append("\" transform=\"matrix(")
                .append(point(facet.pixelStep(new Vec2(1, 0))))
                .append(' ')
                .append(point(facet.pixelStep(new Vec2(0, 1))))
                .append(' ')
                .append(point(facet.pictureOrigin()))
                .append(") scale(.001)\"/>");
        endGroup();
    }

    private void beginClip(List<double[]> loops, boolean curved) {
        content.append("<clipPath id=\"clip").append(++clips).append("\">");
        path(loops, curved);
        content.append("/></clipPath><g clip-path=\"url(#clip").append(clips).append(")\">");
    }

    /** Leaves the element open. */
    private void path(List<double[]> loops, boolean curved) {
        content.append("<path d=\"");
        for (double[] loop : loops) {
            int count = loop.length / 2;
            content.append('M').append(point(Vec2.at(loop, 0)));
            for (int i = 0; i < count; i++) {
                content.append(curved ? curveFrom(loop, i) : "L").append(point(Vec2.at(loop, (i + 1) % count)));
            }
            content.append('Z');
        }
        content.append('"');
    }

    /** One element each, so that faint lines add up where they cross, as they do on a raster. */
    @Override
    public void lines(double[] points, int[] pairs, double lineWidth, int color) {
        if (pairs.length == 0) {
            return;
        }
        content.append("<g")
                .append(paint("stroke", color))
                .append(attribute("stroke-width", lineWidth))
                .append('>');
        for (int i = 0; i < pairs.length; i += 2) {
            content.append("<path d=\"M")
                    .append(point(Vec2.at(points, pairs[i])))
                    .append('L')
                    .append(point(Vec2.at(points, pairs[i + 1])))
                    .append("\"/>");
        }
        content.append("</g>\n");
    }

    @Override
    public void discs(double[] points, double[] radii, int color) {
        if (Arrays.stream(radii).noneMatch(radius -> radius > 0)) {
            return;
        }
        content.append("<g").append(paint("fill", color)).append('>');
        for (int i = 0; i < radii.length; i++) {
            if (radii[i] > 0) {
                content.append("<circle")
                        .append(attribute("cx", points[2 * i]))
                        .append(attribute("cy", points[2 * i + 1]))
                        .append(attribute("r", radii[i]))
                        .append("/>");
            }
        }
        content.append("</g>\n");
    }

    @Override
    public void text(String text, Vec2 center, double size, int color) {
        List<String> lines = text.lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            content.append("<text xml:space=\"preserve\" text-anchor=\"middle\" font-family=\"sans-serif\"")
                    .append(attribute("x", center.x()))
                    .append(attribute("y", center.y() + size * Typeset.baseline(i, lines.size())))
                    .append(attribute("font-size", size))
                    .append(paint("fill", color))
                    .append('>')
                    .append(StringEscapeUtils.escapeXml10(lines.get(i)))
                    .append("</text>\n");
        }
    }

    /** The start of a cubic Bézier command from one sample to the next: its two handles. */
    private static String curveFrom(double[] loop, int i) {
        IntFunction<Vec2> sample = k -> Vec2.at(loop, Math.floorMod(i + k, loop.length / 2));
        Vec2 chord = sample.apply(1).minus(sample.apply(0));
        return "C" + point(sample.apply(0).plus(handle(chord, sample.apply(0).minus(sample.apply(-1))))) + " "
                + point(sample.apply(1).minus(handle(chord, sample.apply(2).minus(sample.apply(1))))) + " ";
    }

    /** The longer of two chords decides the direction between them, so that a straight side stays straight. */
    private static Vec2 handle(Vec2 chord, Vec2 neighbour) {
        Vec2 direction = chord.unit().dot(neighbour.unit()) < SMOOTH ? chord : chord.plus(neighbour);
        return direction.unit().times(chord.length() / 3);
    }

    private static String paint(String name, int color) {
        if (color >>> 24 == 0) {
            return " " + name + "=\"none\"";
        }
        String opaque = " " + name + "=\"" + new Rgba(color | 0xff000000).hex() + "\"";
        return color >>> 24 == 0xff ? opaque : opaque + attribute(name + "-opacity", (color >>> 24) / 255.0);
    }

    private static String attribute(String name, double value) {
        return " " + name + "=\"" + number(value) + "\"";
    }

    private static String point(Vec2 point) {
        return number(point.x()) + " " + number(point.y());
    }

    private static String number(double value) {
        return BigDecimal.valueOf(Math.round(100 * Numbers.clamp(value, -1e9, 1e9)), 2)
                .stripTrailingZeros()
                .toPlainString();
    }
}
