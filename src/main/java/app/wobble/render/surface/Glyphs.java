package app.wobble.render.surface;

import app.wobble.geometry.Vec2;
import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.util.ArrayList;
import java.util.List;

/** Turns the outlines of a font's letters into polygons. */
public final class Glyphs {
    private Glyphs() {}

    /** With y up, and to within half a unit of the outline. */
    public static List<List<Vec2>> loopsOf(Shape outline) {
        List<List<Vec2>> loops = new ArrayList<>();
        double[] xy = new double[6];
        for (PathIterator path = outline.getPathIterator(null, 0.5); !path.isDone(); path.next()) {
            int kind = path.currentSegment(xy);
            if (kind == PathIterator.SEG_MOVETO) {
                loops.add(new ArrayList<>());
            }
            if (kind != PathIterator.SEG_CLOSE) {
                loops.get(loops.size() - 1).add(new Vec2(xy[0], -xy[1]));
            }
        }
        return loops;
    }
}
