package app.wobble.io.art;

import app.wobble.geometry.Vec2;
import app.wobble.geometry.mesh.Region;
import app.wobble.geometry.mesh.Regions;
import app.wobble.geometry.mesh.Regions.FillRule;
import app.wobble.render.surface.Glyphs;
import app.wobble.scene.Rgba;
import java.awt.Font;
import java.awt.GraphicsEnvironment;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.geom.Path2D;
import java.text.Bidi;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sets text, with one piece for each letter. */
final class Lettering {
    /** The font's size, large enough that hinting changes no outline. */
    private static final int EM = 1000;

    /** The least room between two letters, which would otherwise start inside each other. */
    private static final double GAP = 0.02 * EM;

    private static final Pattern LETTER = Pattern.compile("\\X");
    private static final FontRenderContext EXACT = new FontRenderContext(null, true, true);
    private static final List<Rgba> COLORS = Stream.of("#ff6b6b", "#ffa94d", "#ffd43b", "#69db7c", "#4dabf7", "#b197fc")
            .map(Rgba::parse)
            .toList();

    private final Font font;
    private final Collection<String> notes;
    private final List<Piece> pieces = new ArrayList<>();

    private Lettering(Font font, Collection<String> notes) {
        this.font = font;
        this.notes = notes;
    }

    static List<String> families() {
        return List.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getAvailableFontFamilyNames());
    }

    static List<Piece> set(String text, String family, Collection<String> notes) {
        ArtLimit.LETTERS.check(text.codePointCount(0, text.length()));
        Lettering lettering = new Lettering(font(family), notes);
        List<String> lines = Normalizer.normalize(text, Normalizer.Form.NFC)
                .replace("\t", "    ")
                .lines()
                .toList();
        double spacing =
                Math.max(1.2 * EM, lettering.font.getLineMetrics(text, EXACT).getHeight());
        for (int i = 0; i < lines.size(); i++) {
            lettering.setLine(lines.get(i), -spacing * i);
        }
        if (lettering.pieces.isEmpty()) {
            throw new IllegalArgumentException(
                    text.isBlank() ? "the text has no letters" : "the font " + family + " has none of these letters");
        }
        return lettering.pieces;
    }

    /** Bold unless a face is named, since thick letters stand and wobble where thin ones fold. */
    private static Font font(String name) {
        if (families().stream().anyMatch(name::equalsIgnoreCase)) {
            return new Font(name, Font.BOLD, EM);
        }
        return Stream.of(GraphicsEnvironment.getLocalGraphicsEnvironment().getAllFonts())
                .filter(face -> face.getFontName().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no font named \"" + name + "\" is installed"))
                .deriveFont((float) EM);
    }

    private void setLine(String line, double baseline) {
        Bidi bidi = new Bidi(line, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
        Integer[] runs = IntStream.range(0, bidi.getRunCount()).boxed().toArray(Integer[]::new);
        byte[] levels = new byte[runs.length];
        IntStream.range(0, runs.length).forEach(run -> levels[run] = (byte) bidi.getRunLevel(run));
        if (runs.length > 1) {
            Bidi.reorderVisually(levels, 0, runs, 0, runs.length);
        }
        Vec2 pen = new Vec2(0, baseline);
        for (int run : runs) {
            pen = setRun(line.substring(bidi.getRunStart(run), bidi.getRunLimit(run)), levels[run] % 2 != 0, pen);
        }
    }

    /** Returns where the next run starts. */
    private Vec2 setRun(String run, boolean leftward, Vec2 start) {
        GlyphVector glyphs = font.layoutGlyphVector(
                EXACT,
                run.toCharArray(),
                0,
                run.length(),
                leftward ? Font.LAYOUT_RIGHT_TO_LEFT : Font.LAYOUT_LEFT_TO_RIGHT);
        NavigableMap<Integer, String> letters = new TreeMap<>();
        LETTER.matcher(run).results().forEach(letter -> letters.put(letter.start(), letter.group()));
        Map<Integer, Path2D> outlines = new LinkedHashMap<>();
        for (int glyph = 0; glyph < glyphs.getNumGlyphs(); glyph++) {
            var letter = Objects.requireNonNull(letters.floorEntry(glyphs.getGlyphCharIndex(glyph)));
            if (glyphs.getGlyphCode(glyph) == font.getMissingGlyphCode()) {
                notes.add("The font has no \"" + letter.getValue() + "\", so it was left out.");
            } else {
                outlines.computeIfAbsent(letter.getKey(), key -> new Path2D.Double())
                        .append(glyphs.getGlyphOutline(glyph), false);
            }
        }
        Vec2 pen = start;
        for (var outline : outlines.entrySet()) {
            List<Region> parts = Regions.enclosedBy(Glyphs.loopsOf(outline.getValue()), FillRule.NON_ZERO);
            if (!parts.isEmpty()) {
                while (!pieces.isEmpty()
                        && Regions.areNear(pieces.get(pieces.size() - 1).parts(), moved(parts, pen), GAP)) {
                    pen = pen.plus(new Vec2(GAP, 0));
                }
                pieces.add(new Piece(
                        Objects.requireNonNull(letters.get(outline.getKey())),
                        moved(parts, pen),
                        Coat.plain(COLORS.get(pieces.size() % COLORS.size()))));
            }
        }
        return pen.plus(new Vec2(glyphs.getLogicalBounds().getWidth(), 0));
    }

    private static List<Region> moved(List<Region> parts, Vec2 offset) {
        return parts.stream().map(part -> part.mapPoints(offset::plus)).toList();
    }
}
