package app.wobble.editor.drawing;

import app.wobble.editor.edits.Additions;
import app.wobble.editor.edits.Poses;
import app.wobble.generate.BodyKind;
import app.wobble.generate.Jelly;
import app.wobble.geometry.MeshBoundary;
import app.wobble.geometry.Vec2;
import app.wobble.geometry.mesh.Region;
import app.wobble.geometry.mesh.Regions;
import app.wobble.geometry.mesh.Regions.FillRule;
import app.wobble.geometry.mesh.Tidying;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Skin;
import app.wobble.scene.Spring;
import app.wobble.scene.frame.Frame;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Turns a closed path into jelly, or cuts it out of jelly. A refusal is an {@link IllegalArgumentException}. */
public final class Drawings {
    /** About the most particles in one drawing, which keeps the pen prompt. */
    private static final int MOST_PARTICLES = 5_000;

    /** Pieces and holes with less than this share of the largest piece's area are slips of the hand. */
    private static final double SPECK = 0.004;

    private Drawings() {}

    /** Each separate piece becomes a body. */
    public static Scene withJelly(Scene scene, List<Vec2> path, double meshSize, BodyKind kind) {
        List<Region> pieces = tidied(enclosedBy(List.of(path)), meshSize);
        if (pieces.isEmpty()) {
            throw new IllegalArgumentException("the line encloses nothing; draw around an area");
        }
        Scene drawn = scene;
        for (Region piece : pieces) {
            drawn = Additions.withBody(
                    drawn, kind == BodyKind.RIGID ? "shape" : "jelly", kind.applyTo(jelly(piece, meshSize)));
        }
        return drawn;
    }

    /** Cuts the path out of the topmost meshed body that it overlaps, and meshes what is left afresh. */
    public static Scene withCutout(Frame frame, List<Vec2> path, double meshSize) {
        for (int index = frame.bodies().size() - 1; index >= 0; index--) {
            Body body = Poses.kept(frame.bodies().get(index));
            if (body.skin() != Skin.CELLS
                    || body.traits().locked()
                    || body.traits().hidden()) {
                continue;
            }
            List<Region> seen = regionsOf(body, frame.bodies().get(index).positions());
            if (area(Regions.difference(seen, enclosedBy(List.of(path)))) < (1 - 1e-6) * area(seen)) {
                return cut(frame.scene(), index, body, path, meshSize);
            }
        }
        throw new IllegalArgumentException("with Shift held, draw over a meshed body");
    }

    private static Scene cut(Scene scene, int index, Body body, List<Vec2> path, double meshSize) {
        requirePlain(scene, index);
        Warp toStart = Warp.toStart(body);
        List<Region> hole =
                enclosedBy(List.of(path.stream().map(toStart.inverse()::apply).toList()));
        List<Body> pieces = tidied(Regions.difference(regionsOf(body, body.restShape()), hole), meshSize).stream()
                .map(piece -> BodyKind.of(body).applyTo(jelly(piece, meshSize)).mapParticles(toStart::posed))
                .map(piece -> piece.withMaterial(body.material())
                        .withSolid(body.solid())
                        .withGroup(body.group())
                        .withSmoothing(body.smoothing()))
                .toList();
        if (pieces.isEmpty()) {
            throw new IllegalArgumentException("nothing of " + scene.nameOf(index) + " would be left");
        }
        Scene carved = scene.withBody(
                index,
                pieces.get(0)
                        .withTraits(body.traits())
                        .withMotor(body.motor())
                        .withStretch(body.stretch())
                        .withThrust(body.thrust())
                        .withHome(body.home())
                        .withSpawn(body.spawn()));
        for (Body piece : pieces.subList(1, pieces.size())) {
            carved = Additions.withBody(carved, "jelly", piece);
        }
        return carved;
    }

    private static void requirePlain(Scene scene, int index) {
        Body body = scene.bodies().get(index);
        if (body.image() != null
                || body.particles().stream().anyMatch(Particle::pinned)
                || body.springs().stream().anyMatch(spring -> !spring.equals(Spring.between(spring.a(), spring.b())))
                || scene.links().stream().anyMatch(link -> link.bodyA() == index || link.bodyB() == index)) {
            throw new IllegalArgumentException(
                    scene.nameOf(index) + " has pins, links, edited springs or an image, which a new mesh would lose");
        }
    }

    private static Body jelly(Region piece, double meshSize) {
        Jelly jelly = Jelly.DEFAULT
                .withMeshSize(meshSize)
                .withParticleRadius(Math.min(meshSize, piece.bounds().longerSide() / 4) / 10);
        if (jelly.estimateParticles(piece) > MOST_PARTICLES) {
            throw new IllegalArgumentException(
                    "it would need over 5,000 particles; raise Mesh size, or draw it smaller");
        }
        return jelly.filling(piece);
    }

    /** Loops that touch are joined, and the tail that a hand leaves where it overshoots its start goes. */
    private static List<Region> tidied(List<Region> pieces, double meshSize) {
        if (pieces.isEmpty()) {
            return pieces;
        }
        double size = Math.min(meshSize, pieces.get(0).bounds().longerSide() / 4);
        double speck = SPECK * pieces.get(0).area();
        List<Region> joined = Tidying.welded(Tidying.withoutSpecks(pieces, speck), size);
        return Tidying.welded(Tidying.withoutSpecks(Tidying.withoutHairs(joined, size / 8), speck), size);
    }

    private static List<Region> regionsOf(Body body, double[] positions) {
        double[] rest = body.restShape();
        int[] triangles = body.cells().stream()
                .flatMapToInt(cell -> {
                    Vec2 a = Vec2.at(rest, cell.a());
                    boolean clockwise = Vec2.at(rest, cell.b())
                                    .minus(a)
                                    .cross(Vec2.at(rest, cell.c()).minus(a))
                            < 0;
                    return clockwise
                            ? IntStream.of(cell.a(), cell.c(), cell.b())
                            : IntStream.of(cell.a(), cell.b(), cell.c());
                })
                .toArray();
        return enclosedBy(MeshBoundary.loops(triangles).stream()
                .map(loop ->
                        Arrays.stream(loop).mapToObj(i -> Vec2.at(positions, i)).toList())
                .toList());
    }

    private static List<Region> enclosedBy(List<List<Vec2>> paths) {
        return Regions.enclosedBy(paths, FillRule.NON_ZERO);
    }

    private static double area(List<Region> regions) {
        return regions.stream().mapToDouble(Region::area).sum();
    }
}
