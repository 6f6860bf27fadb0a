package app.wobble.render.surface;

import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Plain text in the system's sans-serif type, with its lines centred. Lengths are in ems from its middle, with y down.
 *
 * @param loops the outlines of its letters
 */
public record Typeset(List<String> lines, List<double[]> loops, double width) {
    /** In ems: from one line to the next, and from the middle of a line to its baseline. */
    private static final double LEADING = 1.2;

    private static final double BASELINE = 0.35;

    /** The font's size, large enough that hinting changes no outline. */
    private static final int EM = 1000;

    private static final int MOST_KEPT = 256;
    private static final Map<String, Typeset> KEPT = new ConcurrentHashMap<>();

    public static Typeset of(String text) {
        if (KEPT.size() > MOST_KEPT) {
            KEPT.clear();
        }
        return KEPT.computeIfAbsent(text, Typeset::set);
    }

    public double height() {
        return LEADING * Math.max(1, lines.size());
    }

    static double baseline(int line, int count) {
        return LEADING * (line - (count - 1) / 2.0) + BASELINE;
    }

    private static Typeset set(String text) {
        List<String> lines = text.replace('\t', ' ').lines().toList();
        List<double[]> loops = new ArrayList<>();
        double width = 0;
        for (int i = 0; i < lines.size(); i++) {
            if (!lines.get(i).isEmpty()) {
                TextLayout layout = new TextLayout(
                        lines.get(i),
                        new Font(Font.SANS_SERIF, Font.PLAIN, EM),
                        new FontRenderContext(null, true, true));
                Vec2 origin = new Vec2(-layout.getAdvance() / 2.0 / EM, baseline(i, lines.size()));
                Glyphs.loopsOf(layout.getOutline(null))
                        .forEach(loop -> loops.add(Polygons.flatten(loop.stream()
                                .map(point -> new Vec2(point.x() / EM, -point.y() / EM).plus(origin))
                                .toList())));
                width = Math.max(width, layout.getAdvance() / (double) EM);
            }
        }
        return new Typeset(lines, loops, width);
    }
}
