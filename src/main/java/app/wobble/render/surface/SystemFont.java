package app.wobble.render.surface;

import app.wobble.geometry.Vec2;
import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.util.List;

/** One line of text in the system's sans-serif type. The line must not be empty. */
public final class SystemFont {
    /** The font's size, large enough that hinting changes no outline. */
    private static final int EM = 1000;

    private SystemFont() {}

    /** In ems. */
    public static double width(String line) {
        return layout(line).getAdvance() / (double) EM;
    }

    /** In ems from the start of the baseline, with y down. */
    static List<List<Vec2>> outlines(String line) {
        return Glyphs.loopsOf(layout(line).getOutline(null)).stream()
                .map(loop -> loop.stream()
                        .map(point -> new Vec2(point.x() / EM, -point.y() / EM))
                        .toList())
                .toList();
    }

    private static TextLayout layout(String line) {
        return new TextLayout(line, new Font(Font.SANS_SERIF, Font.PLAIN, EM), new FontRenderContext(null, true, true));
    }
}
