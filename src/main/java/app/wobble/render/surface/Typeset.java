package app.wobble.render.surface;

import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Plain text in the system's sans-serif type, with its lines centred. Lengths are in ems from its middle, with y down. */
public final class Typeset {
    /** In ems: from one line to the next, and from the middle of a line to its baseline. */
    private static final double LEADING = 1.2;

    private static final double BASELINE = 0.35;

    private static final int MOST_KEPT = 256;
    private static final Map<String, Typeset> KEPT = new ConcurrentHashMap<>();

    private final List<String> lines;
    private final double width;
    private volatile @Nullable List<double[]> loops;

    private Typeset(String text) {
        lines = List.of(
                text.replace('\t', ' ').replaceFirst("(\r\n|[\r\n])\\z", "").split("\r\n|[\r\n]", -1));
        width = lines.stream()
                .filter(line -> !line.isEmpty())
                .mapToDouble(SystemFont::width)
                .max()
                .orElse(0);
    }

    public static Typeset of(String text) {
        if (KEPT.size() > MOST_KEPT) {
            KEPT.clear();
        }
        return KEPT.computeIfAbsent(text, Typeset::new);
    }

    public static double baseline(int line, int count) {
        return LEADING * (line - (count - 1) / 2.0) + BASELINE;
    }

    public List<String> lines() {
        return lines;
    }

    public double width() {
        return width;
    }

    public double height() {
        return LEADING * lines.size();
    }

    /** The outlines of its letters. */
    public List<double[]> loops() {
        List<double[]> known = loops;
        if (known == null) {
            known = new ArrayList<>();
            for (int i = 0; i < lines.size(); i++) {
                if (!lines.get(i).isEmpty()) {
                    Vec2 origin = new Vec2(-SystemFont.width(lines.get(i)) / 2, baseline(i, lines.size()));
                    for (List<Vec2> loop : SystemFont.outlines(lines.get(i))) {
                        known.add(
                                Polygons.flatten(loop.stream().map(origin::plus).toList()));
                    }
                }
            }
            loops = known;
        }
        return known;
    }
}
