package app.wobble.generate;

import app.wobble.Internal;
import app.wobble.geometry.Box;
import app.wobble.geometry.ConvexHull;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.geometry.mesh.Infill;
import app.wobble.geometry.mesh.TriangleMesh;
import app.wobble.geometry.mesh.TriangleMesh.Edge;
import app.wobble.geometry.mesh.TriangleMesh.Triangle;
import app.wobble.scene.Body;
import app.wobble.scene.Cell;
import app.wobble.scene.Particle;
import app.wobble.scene.Skin;
import app.wobble.scene.Spring;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Gives cells to a body that has none. Its particles keep their indices, and it keeps its mass. */
@Internal
public final class Meshing {
    /** Particles on the rim of a ball, and their radius as a share of the ball's. */
    private static final int RIM = 20;

    private static final double RIM_RADIUS = 0.08;

    /** The cosine of the widest angle that a cell on a hull may have. A sliver would need a very short step. */
    private static final double FLATTEST = -0.7;

    /** How many others a stray particle is tied to. */
    private static final int TIES = 3;

    private Meshing() {}

    /** m² of its cells. */
    public static double area(Body body) {
        TriangleMesh mesh = meshOf(body);
        return mesh.triangles().stream()
                .mapToDouble(triangle -> Math.abs(mesh.area(triangle)))
                .sum();
    }

    public static TriangleMesh meshOf(Body body) {
        return new TriangleMesh(
                positions(body),
                body.cells().stream()
                        .map(cell -> new Triangle(cell.a(), cell.b(), cell.c()))
                        .toList());
    }

    /** Ties each particle that no spring or cell holds, such as that of a hinge, to the nearest ones that are held. */
    public static Body withStraysTied(Body body) {
        BitSet held = new BitSet();
        body.cells().forEach(cell -> IntStream.of(cell.a(), cell.b(), cell.c()).forEach(held::set));
        body.springs().forEach(spring -> IntStream.of(spring.a(), spring.b()).forEach(held::set));
        List<Vec2> points = positions(body);
        List<Spring> springs = new ArrayList<>(body.springs());
        for (int i = held.nextClearBit(0); body.allPairs() == null && i < points.size(); i = held.nextClearBit(i + 1)) {
            int stray = i;
            held.stream()
                    .boxed()
                    .sorted(Comparator.comparingDouble(
                            other -> points.get(other).distanceTo(points.get(stray))))
                    .limit(TIES)
                    .forEach(other -> springs.add(Spring.stick(other, stray)));
        }
        return body.withSprings(springs);
    }

    /** A ball becomes a disc, a frame is filled, a string becomes a ribbon, and anything else fills its hull. */
    static Body filled(Body body) {
        List<Vec2> points = positions(body);
        Particle largest = Collections.max(body.particles(), Comparator.comparingDouble(Particle::radius));
        if (largest.radius() > 0
                && points.stream().allMatch(point -> point.distanceTo(largest.position()) <= largest.radius() / 2)) {
            return disc(body, largest);
        }
        int[] all = IntStream.range(0, points.size()).toArray();
        List<Edge> bars = body.skin() == Skin.RING
                ? loop(all)
                : body.springs().stream()
                        .map(spring -> Edge.between(spring.a(), spring.b()))
                        .toList();
        TriangleMesh mesh = Infill.of(points, body.skin() == Skin.HULL ? List.of() : bars);
        boolean string = body.skin() != Skin.HULL && bars.equals(loop(all).subList(0, all.length - 1));
        if (mesh.triangles().isEmpty() && !string) {
            mesh = Infill.of(points, loop(snugHull(points, ConvexHull.of(body.restShape(), all))));
        }
        return withMesh(body, mesh.triangles().isEmpty() ? ribbon(body, string) : mesh);
    }

    private static Body disc(Body body, Particle ball) {
        List<Vec2> points = new ArrayList<>(positions(body));
        IntStream.range(0, RIM)
                .forEach(i -> points.add(
                        ball.position().plus(Vec2.polar((1 - RIM_RADIUS) * ball.radius(), Numbers.TAU * i / RIM))));
        return withMesh(
                body.mapParticles(particle -> particle.withRadius(Numbers.rounded(RIM_RADIUS * ball.radius(), 4))),
                Infill.of(
                        points,
                        loop(IntStream.range(points.size() - RIM, points.size()).toArray())));
    }

    /** A row of particles on each side of the body's own, which lie along a string or in a straight line. */
    private static TriangleMesh ribbon(Body body, boolean inOrder) {
        List<Vec2> points = new ArrayList<>(positions(body));
        int count = points.size();
        Box box = Box.around(body.restShape());
        List<Integer> path = IntStream.range(0, count)
                .boxed()
                .sorted(Comparator.comparingDouble(i -> inOrder
                        ? i
                        : box.width() > box.height()
                                ? points.get(i).x()
                                : points.get(i).y()))
                .toList();
        double length = IntStream.range(1, count)
                .mapToDouble(k -> points.get(path.get(k)).distanceTo(points.get(path.get(k - 1))))
                .sum();
        List<Triangle> triangles = new ArrayList<>();
        for (int k = 0; k < count; k++) {
            Vec2 along =
                    points.get(path.get(Math.min(k + 1, count - 1))).minus(points.get(path.get(Math.max(k - 1, 0))));
            Vec2 side = new Vec2(-along.y(), along.x()).unit().times(length / Math.max(count - 1, 4) / 3);
            points.add(points.get(path.get(k)).plus(side));
            points.add(points.get(path.get(k)).minus(side));
            int left = count + 2 * k;
            if (k > 0) {
                triangles.add(new Triangle(path.get(k - 1), path.get(k), left));
                triangles.add(new Triangle(path.get(k - 1), left, left - 2));
                triangles.add(new Triangle(path.get(k), path.get(k - 1), left + 1));
                triangles.add(new Triangle(left + 1, path.get(k - 1), left - 1));
            }
        }
        return new TriangleMesh(points, triangles);
    }

    /** The hull, drawn in to each particle that lies on or just within one of its edges. */
    private static int[] snugHull(List<Vec2> points, int[] hull) {
        List<Integer> outline = new ArrayList<>(Arrays.stream(hull).boxed().toList());
        for (int k = 0; k < outline.size() && hull.length > 2; ) {
            Vec2 from = points.get(outline.get(k));
            Vec2 to = points.get(outline.get((k + 1) % outline.size()));
            ToDoubleFunction<Integer> cosine = i ->
                    from.minus(points.get(i)).unit().dot(to.minus(points.get(i)).unit());
            Integer flattest = IntStream.range(0, points.size())
                    .boxed()
                    .min(Comparator.comparingDouble(cosine))
                    .orElseThrow();
            if (cosine.applyAsDouble(flattest) < FLATTEST && !outline.contains(flattest)) {
                outline.add(k + 1, flattest);
            } else {
                k++;
            }
        }
        return outline.stream().mapToInt(Integer::intValue).toArray();
    }

    /** Where the mesh has new points, the mass is shared out by area. */
    private static Body withMesh(Body body, TriangleMesh mesh) {
        List<Particle> own = body.particles();
        Body meshed = body;
        if (mesh.points().size() > own.size() && mesh.area() > 0) {
            List<Particle> byArea = Jelly.of(mesh).particles();
            double scale = own.stream().mapToDouble(Particle::mass).sum()
                    / byArea.stream().mapToDouble(Particle::mass).sum();
            double radius = own.stream().mapToDouble(Particle::radius).min().orElseThrow();
            Vec2 velocity = Polygons.mean(own.stream().map(Particle::velocity).toList());
            meshed = body.withParticles(IntStream.range(0, byArea.size())
                    .mapToObj(i -> (i < own.size()
                                    ? own.get(i)
                                    : byArea.get(i).withRadius(radius).withVelocity(velocity))
                            .withMass(Numbers.rounded(scale * byArea.get(i).mass(), 4)))
                    .toList());
        }
        return !(mesh.area() > 0)
                ? body
                : meshed.withSkin(body.skin() == Skin.HULL ? Skin.HULL : Skin.CELLS)
                        .withCells(mesh.triangles().stream()
                                .map(each -> new Cell(each.a(), each.b(), each.c()))
                                .toList());
    }

    private static List<Edge> loop(int[] corners) {
        return IntStream.range(0, corners.length)
                .mapToObj(k -> Edge.between(corners[k], corners[(k + 1) % corners.length]))
                .toList();
    }

    private static List<Vec2> positions(Body body) {
        return body.particles().stream().map(Particle::position).toList();
    }
}
