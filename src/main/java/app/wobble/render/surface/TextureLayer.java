package app.wobble.render.surface;

import app.wobble.geometry.Box;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import java.util.Arrays;
import java.util.List;

/**
 * A sheet as large as the surface, on which a picture's triangles are laid before they are cut to an outline. Each
 * pixel is simply overwritten by the triangle that holds its centre, so no seam can show between two of them.
 */
final class TextureLayer {
    /** Pixels by which every triangle is widened, so that rounding leaves no pixel between two. */
    private static final double OVERLAP = 1e-3;

    final int[] colors;

    private final int width;
    private final int height;

    TextureLayer(int width, int height) {
        this.width = width;
        this.height = height;
        colors = new int[width * height];
    }

    /** Replaces what lies in a box of pixels. */
    void lay(Texture texture, List<Facet> facets, Box box) {
        for (int y = row(box.bottom() - 1); y < row(box.top() + 2); y++) {
            Arrays.fill(colors, y * width + column(box.left() - 1), y * width + column(box.right() + 2), 0);
        }
        double area = facets.stream()
                        .mapToDouble(facet -> Math.abs(facet.twiceArea()))
                        .sum()
                / facets.stream()
                        .mapToDouble(facet -> Math.abs(facet.twiceUvArea()))
                        .sum();
        Texture scaled = texture.scaledFor(area);
        facets.stream().filter(facet -> facet.margin() > 0).forEach(facet -> lay(scaled, facet, facet.margin()));
        facets.forEach(facet -> lay(scaled, facet, OVERLAP));
    }

    private void lay(Texture texture, Facet facet, double margin) {
        double winding = Math.signum(facet.twiceArea());
        if (winding == 0) {
            return;
        }
        List<Vec2> corners = facet.corners();
        Box box = Box.around(Polygons.flatten(corners)).grown(margin);
        Vec2[] sides = new Vec2[3];
        Arrays.setAll(
                sides,
                k -> corners.get((k + 1) % 3).minus(corners.get(k)).unit().times(winding));
        Vec2 across = facet.uvStep(new Vec2(1, 0));
        Vec2 down = facet.uvStep(new Vec2(0, 1));
        Vec2 origin = facet.uvs().get(0).minus(facet.uvStep(corners.get(0)));
        for (int y = row(box.bottom() + 0.5); y < row(box.top() + 0.5); y++) {
            double from = box.left();
            double to = box.right();
            for (int k = 0; k < 3; k++) {
                // Where this row leaves the widened side.
                double depth = sides[k].x() * (y + 0.5 - corners.get(k).y()) + margin;
                double x = corners.get(k).x() + depth / sides[k].y();
                from = sides[k].y() < 0 && x > from ? x : from;
                to = sides[k].y() > 0 && x < to ? x : to;
            }
            double u = origin.x() + (y + 0.5) * down.x();
            double v = origin.y() + (y + 0.5) * down.y();
            for (int x = column(from + 0.5), end = column(to + 0.5); x < end; x++) {
                colors[y * width + x] = texture.sample(u + (x + 0.5) * across.x(), v + (x + 0.5) * across.y());
            }
        }
    }

    private int row(double y) {
        return (int) Numbers.clamp(y, 0, height);
    }

    private int column(double x) {
        return (int) Numbers.clamp(x, 0, width);
    }
}
