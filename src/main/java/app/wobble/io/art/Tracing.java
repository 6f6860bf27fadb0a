package app.wobble.io.art;

import app.wobble.geometry.Box;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.geometry.mesh.Region;
import app.wobble.geometry.mesh.Tracer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.IntBinaryOperator;

/** Finds the separate pieces of a picture. */
final class Tracing {
    /** A piece or a hole with less area than a square of this share of the longer side is a speck. */
    private static final double SPECK = 1.0 / 250;

    private Tracing() {}

    /** Everything that has paint on it counts, and only pieces of several colours wear the picture. */
    static List<Piece> ofDrawing(Bitmap picture, String name, Collection<String> notes) {
        return pieces(picture, regions(picture, picture::painted, 0.2, notes), name, false);
    }

    /** What is at least half opaque counts, and every piece wears the picture. */
    static List<Piece> ofPicture(Bitmap picture, String name, Collection<String> notes) {
        boolean jagged = picture.boundsOfAlpha(1, 254).isEmpty();
        return pieces(picture, regions(picture, picture::alpha, jagged ? 0.8 : 0.25, notes), name, true);
    }

    private static List<Region> regions(
            Bitmap picture, IntBinaryOperator coverage, double tolerance, Collection<String> notes) {
        List<List<Vec2>> outlines = Tracer.outlines(
                picture.width(), picture.height(), (x, y) -> coverage.applyAsInt(x, picture.height() - 1 - y));
        double side = SPECK
                * outlines.stream()
                        .map(loop -> Box.around(Polygons.flatten(loop)))
                        .reduce(Box.EMPTY, Box::union)
                        .longerSide();
        List<List<Vec2>> kept = outlines.stream()
                .filter(loop -> Math.abs(Polygons.signedArea(Polygons.flatten(loop))) >= side * side)
                .toList();
        ArtLimit.OUTLINES.check(kept.size());
        if (kept.size() < outlines.size()) {
            notes.add("Specks and pinholes too small to mesh were left out: " + (outlines.size() - kept.size()) + ".");
        }
        return Tracer.regions(kept, tolerance);
    }

    private static List<Piece> pieces(Bitmap picture, List<Region> regions, String name, boolean alwaysImage) {
        if (regions.isEmpty()) {
            throw new IllegalArgumentException("it has no shape that is large and solid enough to become a body");
        }
        List<Piece> pieces = new ArrayList<>();
        for (Region region : regions) {
            String numbered = regions.size() == 1 ? name : name + " " + (pieces.size() + 1);
            pieces.add(new Piece(numbered, List.of(region), new Cutout(picture, region).coat(alwaysImage)));
        }
        return pieces;
    }
}
