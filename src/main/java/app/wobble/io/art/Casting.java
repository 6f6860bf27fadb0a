package app.wobble.io.art;

import app.wobble.generate.Jelly;
import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.geometry.mesh.Region;
import app.wobble.geometry.mesh.Regions;
import app.wobble.geometry.mesh.Tidying;
import app.wobble.io.imports.ArtOptions;
import app.wobble.io.imports.Imported;
import app.wobble.scene.Body;
import app.wobble.scene.Limits;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Shape;
import app.wobble.scene.Traits;
import app.wobble.scene.Walls;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Turns pieces into the bodies or obstacles of a scene, at one size and resolution. */
final class Casting {
    /** m. Small, so that the cells' area is the drawing's. */
    private static final double RADIUS = 0.005;

    /** A part thinner than this share of a cell would be meshed with slivers. */
    private static final double HAIR = 0.1;

    /** How far above the floor soft bodies start, as a share of the size. */
    private static final double DROP = 0.15;

    private final List<Piece> pieces;
    private final ArtOptions options;
    private final Set<String> notes;
    private final Box bounds;

    /** Metres for each unit of the artwork. */
    private final double scale;

    /** m: where the artwork's lower left corner goes. */
    private final Vec2 corner;

    private final Jelly jelly;

    Casting(List<Piece> pieces, List<String> notes, ArtOptions options) {
        this.pieces = pieces;
        this.options = options;
        this.notes = new LinkedHashSet<>(notes);
        bounds = pieces.stream()
                .flatMap(piece -> piece.parts().stream())
                .map(Region::bounds)
                .reduce(Box.EMPTY, Box::union);
        scale = options.size() / bounds.longerSide();
        corner = new Vec2(options.size() - scale * bounds.width() / 2, options.obstacle() ? 0 : DROP * options.size());
        double cell = options.size() / options.resolution();
        jelly = new Jelly(cell, Math.min(RADIUS, cell / 10));
    }

    Imported scene() {
        Walls room = Walls.NONE.withLeft(0).withRight(2 * options.size()).withBottom(0);
        Scene empty = Scene.EMPTY.withSettings(Settings.DEFAULT.withWalls(room));
        Scene scene = options.obstacle() ? empty.withObstacles(obstacles()) : empty.withBodies(bodies());
        Limits.check(scene);
        return new Imported(scene, List.copyOf(notes));
    }

    private List<Body> bodies() {
        long particles = (long) pieces.stream()
                .flatMap(piece -> piece.parts().stream())
                .mapToDouble(part -> jelly.estimateParticles(part.mapPoints(this::placed)))
                .sum();
        Limits.checkParticles(particles);
        Limits.checkListedSprings(3 * particles);
        return pieces.stream().map(this::body).toList();
    }

    private Body body(Piece piece) {
        Coat coat = piece.coat();
        Body body = LetterParts.of(piece.parts().stream()
                .flatMap(part -> meshable(part.mapPoints(this::placed)).stream())
                .map(jelly::filling)
                .toList());
        return body.mapParticles(particle -> particle.withPosition(rounded(particle.position()))
                        .withUv(coat.image() == null ? null : coat.uv(unplaced(particle.position()))))
                .withImage(coat.image())
                .withName(piece.name())
                .withColor(coat.color());
    }

    private List<Region> meshable(Region part) {
        double hair = HAIR * Math.min(jelly.meshSize(), part.bounds().longerSide() / 4);
        List<Region> widened =
                Tidying.withoutSpecks(Tidying.welded(Tidying.withHairsWidened(part, hair), hair), hair * hair / 4);
        if (widened.stream().mapToDouble(Region::area).sum() > part.area() + 8 * hair * hair) {
            notes.add("Lines too thin to mesh were widened; a higher resolution keeps them thinner.");
        }
        return widened.isEmpty() ? List.of(part) : widened;
    }

    private List<Obstacle> obstacles() {
        List<Obstacle> obstacles = new ArrayList<>();
        for (Piece piece : pieces) {
            if (piece.coat().image() != null) {
                notes.add("An obstacle has one colour, so each piece took its commonest.");
            }
            Traits traits =
                    Traits.NONE.withName(piece.name()).withColor(piece.coat().color());
            for (Region part : piece.parts()) {
                if (part.loops().size() > 1) {
                    notes.add("An obstacle has no holes, so pieces with holes were cut into parts around them.");
                }
                Region placed = part.mapPoints(this::placed);
                double thickness = 2 * placed.area() / placed.perimeter();
                Regions.cutThroughHoles(Tidying.simplified(placed, Math.min(jelly.meshSize() / 25, thickness / 8)))
                        .forEach(solid -> obstacles.add(
                                Obstacle.of(new Shape.Polygon(solid.loops().get(0)))
                                        .withTraits(traits)));
            }
        }
        return obstacles;
    }

    private Vec2 placed(Vec2 point) {
        return point.minus(new Vec2(bounds.left(), bounds.bottom()))
                .times(scale)
                .plus(corner);
    }

    private Vec2 unplaced(Vec2 position) {
        return position.minus(corner).times(1 / scale).plus(new Vec2(bounds.left(), bounds.bottom()));
    }

    /** To about a ten-thousandth of a cell, which keeps a saved scene short. */
    private Vec2 rounded(Vec2 position) {
        double steps = StrictMath.pow(10, Math.ceil(3.5 - StrictMath.log10(jelly.meshSize())));
        return new Vec2(Math.rint(position.x() * steps) / steps, Math.rint(position.y() * steps) / steps);
    }
}
