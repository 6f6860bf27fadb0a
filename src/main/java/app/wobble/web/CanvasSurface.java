package app.wobble.web;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.render.surface.Facet;
import app.wobble.render.surface.Surface;
import app.wobble.render.surface.Typeset;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLImageElement;

/** Draws on a browser's canvas. */
final class CanvasSurface implements Surface {
    /** Pixels. Browsers limit a font's size, so text is set at this one and scaled. */
    private static final int EM = 100;

    private final CanvasRenderingContext2D context;
    private final Host host;

    /** By data URL. */
    private final Map<String, HTMLImageElement> images;

    CanvasSurface(CanvasRenderingContext2D context, Host host, Map<String, HTMLImageElement> images) {
        this.context = context;
        this.host = host;
        this.images = images;
    }

    @Override
    public int width() {
        return context.getCanvas().getWidth();
    }

    @Override
    public int height() {
        return context.getCanvas().getHeight();
    }

    @Override
    public void clear(int color) {
        context.clearRect(0, 0, width(), height());
        rectangle(0, 0, width(), height(), color);
        context.setLineCap("round");
        context.setLineJoin("round");
    }

    @Override
    public void rectangle(double left, double top, double right, double bottom, int color) {
        double x = Numbers.clamp(left, 0, width());
        double y = Numbers.clamp(top, 0, height());
        setColor(context, color);
        context.fillRect(x, y, Numbers.clamp(right, x, width()) - x, Numbers.clamp(bottom, y, height()) - y);
    }

    @Override
    public void shape(List<double[]> loops, boolean curved, int fill, int stroke, double strokeWidth) {
        trace(loops);
        if (fill >>> 24 > 0) {
            setColor(context, fill);
            context.fill();
        }
        if (stroke >>> 24 > 0) {
            setColor(context, stroke);
            context.setLineWidth(strokeWidth);
            context.stroke();
        }
    }

    @Override
    public boolean canDraw(String url) {
        return imageOf(url).getNaturalWidth() > 0;
    }

    @Override
    public void picture(List<double[]> loops, String url, List<Facet> facets) {
        HTMLImageElement image = imageOf(url);
        double perColumn = 1.0 / image.getNaturalWidth();
        double perRow = 1.0 / image.getNaturalHeight();
        context.save();
        trace(loops);
        context.clip();
        // A pattern follows the transform at the time of the fill, and a path that at its making. No triangle needs a
        // clip.
        context.setFillStyle(context.createPattern(image, "no-repeat"));
        for (Facet facet : Facet.overlapping(facets)) {
            Vec2 across = facet.pixelStep(new Vec2(perColumn, 0));
            Vec2 down = facet.pixelStep(new Vec2(0, perRow));
            Vec2 origin = facet.pictureOrigin();
            trace(List.of(facet.widened()));
            context.setTransform(across.x(), across.y(), down.x(), down.y(), origin.x(), origin.y());
            context.fill();
            context.setTransform(1, 0, 0, 1, 0, 0);
        }
        context.restore();
    }

    /** Each is stroked by itself, so that faint lines add up where they cross. */
    @Override
    public void lines(double[] points, int[] pairs, double width, int color) {
        setColor(context, color);
        context.setLineWidth(width);
        for (int i = 0; i < pairs.length; i += 2) {
            int a = 2 * pairs[i];
            int b = 2 * pairs[i + 1];
            strokeLine(context, points[a], points[a + 1], points[b], points[b + 1]);
        }
    }

    @Override
    public void discs(double[] points, double[] radii, int color) {
        setColor(context, color);
        for (int i = 0; i < radii.length; i++) {
            if (radii[i] > 0) {
                fillDisc(context, points[2 * i], points[2 * i + 1], radii[i]);
            }
        }
    }

    @Override
    public void text(String text, Vec2 center, double size, int color) {
        List<String> lines = Typeset.of(text).lines();
        context.save();
        setColor(context, color);
        context.transform(size / EM, 0, 0, size / EM, center.x(), center.y());
        context.setFont(EM + "px sans-serif");
        context.setTextAlign("center");
        for (int i = 0; i < lines.size(); i++) {
            context.fillText(lines.get(i), 0, EM * Typeset.baseline(i, lines.size()));
        }
        context.restore();
    }

    private HTMLImageElement imageOf(String url) {
        if (!images.containsKey(url)) {
            images.put(url, host.image(url));
        }
        return Objects.requireNonNull(images.get(url));
    }

    private void trace(List<double[]> loops) {
        context.beginPath();
        for (double[] loop : loops) {
            context.moveTo(loop[0], loop[1]);
            for (int i = 2; i < loop.length; i += 2) {
                context.lineTo(loop[i], loop[i + 1]);
            }
            context.closePath();
        }
    }

    @JSBody(
            params = {"context", "argb"},
            script =
                    "context.fillStyle = context.strokeStyle = '#' + ((argb << 8 | argb >>> 24) >>> 0).toString(16).padStart(8, '0');")
    private static native void setColor(JSObject context, int argb);

    @JSBody(
            params = {"context", "ax", "ay", "bx", "by"},
            script = "context.beginPath(); context.moveTo(ax, ay); context.lineTo(bx, by); context.stroke();")
    private static native void strokeLine(JSObject context, double ax, double ay, double bx, double by);

    @JSBody(
            params = {"context", "x", "y", "radius"},
            script = "context.beginPath(); context.arc(x, y, radius, 0, 2 * Math.PI); context.fill();")
    private static native void fillDisc(JSObject context, double x, double y, double radius);
}
