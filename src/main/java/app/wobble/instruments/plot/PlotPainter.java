package app.wobble.instruments.plot;

import app.wobble.geometry.Vec2;
import app.wobble.instruments.Captions;
import app.wobble.render.Look;
import app.wobble.render.Palette;
import app.wobble.render.Theme;
import app.wobble.render.surface.Surface;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.Frame;
import java.util.Arrays;
import java.util.List;

/** Draws a plot: its axes, its curves, the cursor and the last two peaks. Sizes are in points. */
public final class PlotPainter {
    /** Room around the curves, for the axes' labels. The right has more if there is a second axis. */
    public static final double LEFT = 52;

    private static final double RIGHT = 16;
    public static final double TOP = 24;
    private static final double BOTTOM = 34;

    /** The height of a line of the key, and the most curves that it lists. */
    private static final double KEY_LINE = 17;

    private static final int MOST_IN_KEY = 8;

    /** On dark and on light. Amber, blue and the ink differ to every eye, and the others differ in lightness too. */
    private static final int[][] COLORS = {
        {0xffffb340, 0xffb06a00}, {0xff6cb6ff, 0xff1766d1}, {0xff2fa98a, 0xff3fbf9f}, {0xffffffff, 0xff1b2133},
        {0xffff6b9a, 0xffd6336c}, {0xffb98cff, 0xff7a4fd6}, {0xffc5ee86, 0xff4f7a12}, {0xff9aa5c2, 0xff8d97b5}
    };

    private final Surface surface;
    private final Look look;
    private final Captions captions;
    private final int faint;

    /** Pixels: the top left corner of the curves. */
    private Vec2 origin = Vec2.ZERO;

    public PlotPainter(Surface surface, Look look) {
        this.surface = surface;
        this.look = look;
        captions = new Captions(surface, look);
        faint = Palette.mixed(look.theme().ink(), look.theme().background(), 0.35);
    }

    /** That of a graph's curve at this index. */
    public static int colorOf(int index, Theme theme) {
        return theme.pick(COLORS[index % COLORS.length][0], COLORS[index % COLORS.length][1]);
    }

    /** Fills the surface from a corner in pixels to its lower right with a plot, under a key that gives the readings. */
    public void paintPanel(Chart.Data data, Scene scene, Vec2 corner) {
        surface.rectangle(
                corner.x(),
                corner.y(),
                surface.width(),
                surface.height(),
                Palette.mixed(look.theme().background(), look.theme().ink(), 0.04));
        origin = corner;
        List<Curve> curves = data.graph().curves();
        int lines = Math.min(curves.size(), MOST_IN_KEY);
        for (int i = 0; i < lines; i++) {
            double y = KEY_LINE * (i + 1);
            surface.line(pixel(14, y), pixel(30, y), 2 * look.density(), colorOf(i, look.theme()));
            Curve curve = curves.get(i);
            String line = curve.nameIn(scene).replaceAll("\\s", " ") + "   " + Axis.reading(data.atCursor(curve)) + " "
                    + curve.series().unit();
            captions.write(
                    captions.endOf(line, surface.width() - pixel(40, 0).x()),
                    pixel(36, y),
                    0,
                    look.theme().ink());
        }
        captions.write(
                data.peaks().text(),
                pixel(36, KEY_LINE * (lines + 1)),
                0,
                look.theme().ink());
        paint(data, scene, pixel(0, KEY_LINE * (lines + 1.6)));
    }

    /** Draws a plot from a corner in pixels to the surface's lower right, and returns how it was laid out. */
    public Chart paint(Chart.Data data, Scene scene, Vec2 corner) {
        Vec2 size = new Vec2(surface.width(), surface.height()).minus(corner).times(1 / look.density());
        Chart chart = new Chart(
                data, size.x() - LEFT - (data.axisTitles().size() > 1 ? LEFT : RIGHT), size.y() - TOP - BOTTOM);
        origin = corner.plus(new Vec2(LEFT, TOP).times(look.density()));
        paintAxes(chart, scene);
        int cursor = data.cursor() - data.first();
        if (data.graph().against() == null) {
            double x = chart.along().place((double) data.cursor() / Frame.PER_SECOND);
            rule(x, -4, x, chart.height() + 3, look.theme().ink());
        }
        for (Curve curve : data.shown()) {
            int color = colorOf(data.graph().curves().indexOf(curve), look.theme());
            double[] line = chart.line(curve);
            Arrays.setAll(line, i -> line[i] * look.density() + (i % 2 == 0 ? origin.x() : origin.y()));
            surface.polyline(line, 1.7 * look.density(), color);
            if (chart.has(curve, cursor)) {
                surface.disc(pixel(chart.point(curve, cursor)), 3.5 * look.density(), color);
            }
        }
        if (data.graph().against() == null) {
            data.timed()
                    .ifPresent(curve -> data.peaks().lastTwo().forEach(peak -> {
                        surface.disc(
                                pixel(chart.point(curve, peak)),
                                4 * look.density(),
                                look.theme().ink());
                        surface.disc(
                                pixel(chart.point(curve, peak)),
                                2.5 * look.density(),
                                look.theme().background());
                    }));
        }
        return chart;
    }

    private void paintAxes(Chart chart, Scene scene) {
        double width = chart.along().length();
        double height = chart.height();
        int grid = Palette.faded(look.theme().ink(), 0.12);
        for (double tick : chart.along().ticks()) {
            double x = chart.along().place(tick);
            rule(x, 0, x, height, grid);
            captions.write(Axis.label(tick), pixel(x, height + 11), 0.5, faint);
        }
        Curve against = chart.data().graph().against();
        captions.write(
                against == null
                        ? "Time (s)"
                        : against.nameIn(scene).replaceAll("\\s", " ") + " ("
                                + against.series().unit() + ")",
                pixel(width / 2, height + 25),
                0.5,
                faint);
        List<String> titles = chart.data().axisTitles();
        for (int side = 0; side < Math.min(2, titles.size()); side++) {
            Axis axis = chart.upright(titles.get(side));
            captions.write(titles.get(side), pixel(side == 0 ? 10 - LEFT : width + LEFT - 10, -15), side, faint);
            for (double tick : axis.ticks()) {
                double y = height - axis.place(tick);
                rule(side * width, y, width + side * 3, y, grid);
                captions.write(Axis.label(tick), pixel(side == 0 ? -6 : width + 6, y), 1 - side, faint);
            }
        }
    }

    /** A level or upright line on whole pixels, where it is sharp. */
    private void rule(double left, double top, double right, double bottom, int color) {
        Vec2 from = pixel(left, top);
        Vec2 to = pixel(right, bottom);
        double thickness = Math.max(1, Math.rint(look.density()));
        surface.rectangle(
                Math.floor(from.x()),
                Math.floor(from.y()),
                Math.floor(to.x()) + thickness,
                Math.floor(to.y()) + thickness,
                color);
    }

    private Vec2 pixel(double x, double y) {
        return pixel(new Vec2(x, y));
    }

    private Vec2 pixel(Vec2 point) {
        return origin.plus(point.times(look.density()));
    }
}
