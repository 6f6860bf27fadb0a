package app.wobble.bench.engines;

import app.wobble.bench.scenes.Outline;
import app.wobble.geometry.Box;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Scene;
import app.wobble.scene.Spring;
import app.wobble.scene.Walls;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * A workload's scene spelled out in the terms that the peers share. The peers under Node read it as JSON.
 *
 * @param gravity m/s²
 * @param slabs the walls, and the obstacles, which must be upright boxes
 * @param parts one for each body
 */
record Blueprint(Vec2 gravity, List<Slab> slabs, List<Part> parts) {
    /** Peers damp each spring, where Wobble damps the body. A tenth of critical lets a body wobble and then rest. */
    private static final double DAMPING_RATIO = 0.1;

    /** Metres: how far a slab reaches where the room is open, and how thick it is. */
    private static final double REACH = 30;

    private static final double THICKNESS = 2;

    /**
     * A solid box that nothing can push.
     *
     * @param box m
     * @param spin rad/s about its centre
     */
    record Slab(Box box, double spin) {}

    /**
     * A body.
     *
     * @param discs its particles
     * @param friction Coulomb coefficient
     * @param bounce restitution
     * @param selfCollide whether its particles hit each other
     * @param edges its springs or sticks
     * @param rigid whether they are sticks
     * @param dampingRatio of two particles on one spring
     * @param cells particle indices, in threes
     * @param outline particle indices, counter-clockwise
     */
    record Part(
            List<Disc> discs,
            double friction,
            double bounce,
            boolean selfCollide,
            List<Edge> edges,
            boolean rigid,
            double dampingRatio,
            List<Integer> cells,
            List<Integer> outline) {}

    /**
     * A particle.
     *
     * @param position m
     * @param mass kg
     * @param radius m; with 0 it touches nothing
     * @param pinned whether it is held still
     */
    record Disc(Vec2 position, double mass, double radius, boolean pinned) {}

    /** A spring between two discs, by their indices, and the frequency in Hz at which it alone would swing them. */
    record Edge(int a, int b, double frequency) {}

    static Blueprint of(Scene scene) {
        return new Blueprint(
                scene.settings().gravity(),
                Stream.concat(
                                slabs(scene.settings().walls()).stream().map(wall -> new Slab(wall, 0)),
                                scene.obstacles().stream().map(Blueprint::slab))
                        .toList(),
                scene.bodies().stream().map(Blueprint::part).toList());
    }

    private static Slab slab(Obstacle obstacle) {
        return new Slab(Box.around(Polygons.flatten(obstacle.shape().points())), obstacle.spin());
    }

    private static Part part(Body body) {
        return new Part(
                body.particles().stream()
                        .map(each -> new Disc(each.position(), each.mass(), each.radius(), each.pinned()))
                        .toList(),
                body.material().friction(),
                body.material().bounce(),
                body.selfCollide(),
                edges(body),
                body.springs().stream().anyMatch(Spring::rigid),
                DAMPING_RATIO,
                Arrays.stream(Outline.corners(body)).boxed().toList(),
                Arrays.stream(Outline.of(body)).boxed().toList());
    }

    private static List<Edge> edges(Body body) {
        double stiffness = body.material().stiffness();
        if (body.allPairs() == null) {
            return body.springs().stream()
                    .map(spring -> edge(body, spring.a(), spring.b(), stiffness))
                    .toList();
        }
        int count = body.particles().size();
        // The scene format's rule for sharing out the stiffness among all pairs.
        double share = 20 / (count * (count - 1) / 2.0);
        List<Edge> edges = new ArrayList<>();
        // Particle by particle: JBox2D is four times slower when the pairs are ordered by their gap.
        for (int a = 0; a < count; a++) {
            for (int b = a + 1; b < count; b++) {
                edges.add(edge(body, a, b, stiffness * share));
            }
        }
        return edges;
    }

    private static Edge edge(Body body, int a, int b, double stiffness) {
        double inverseMass =
                1 / body.particles().get(a).mass() + 1 / body.particles().get(b).mass();
        return new Edge(a, b, Math.sqrt(stiffness * inverseMass) / (2 * Math.PI));
    }

    private static List<Box> slabs(Walls walls) {
        double left = Math.max(walls.left(), -REACH);
        double right = Math.min(walls.right(), REACH);
        double bottom = Math.max(walls.bottom(), -REACH);
        List<Box> slabs = new ArrayList<>();
        if (Double.isFinite(walls.bottom())) {
            slabs.add(new Box(left - THICKNESS, bottom - THICKNESS, right + THICKNESS, bottom));
        }
        if (Double.isFinite(walls.left())) {
            slabs.add(new Box(left - THICKNESS, bottom, left, REACH));
        }
        if (Double.isFinite(walls.right())) {
            slabs.add(new Box(right, bottom, right + THICKNESS, REACH));
        }
        return slabs;
    }
}
