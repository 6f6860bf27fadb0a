package app.wobble.bench.engines;

import app.wobble.bench.scenes.Outline;
import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Spring;
import app.wobble.scene.Walls;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A workload's scene spelled out in the terms that the peers share. The peers under Node read it as JSON.
 *
 * @param gravity m/s²
 * @param walls solid slabs
 * @param parts one for each body
 */
record Blueprint(Vec2 gravity, List<Box> walls, List<Part> parts) {
    /** Peers damp each spring, where Wobble damps the body. A tenth of critical lets a body wobble and then rest. */
    private static final double DAMPING_RATIO = 0.1;

    /** Metres: how far a slab reaches where the room is open, and how thick it is. */
    private static final double REACH = 30;

    private static final double THICKNESS = 2;

    /**
     * A body whose particles are all alike, as are its springs.
     *
     * @param points m
     * @param pinned indices of the particles that are held still
     * @param mass kg, of one particle
     * @param radius m; with 0 the body touches nothing
     * @param friction Coulomb coefficient
     * @param bounce restitution
     * @param selfCollide whether its particles hit each other
     * @param edges its springs or sticks
     * @param rigid whether they are sticks
     * @param frequency Hz, of two particles on one spring
     * @param dampingRatio of the same
     * @param cells particle indices, in threes
     * @param outline particle indices, counter-clockwise
     */
    record Part(
            List<Vec2> points,
            List<Integer> pinned,
            double mass,
            double radius,
            double friction,
            double bounce,
            boolean selfCollide,
            List<Edge> edges,
            boolean rigid,
            double frequency,
            double dampingRatio,
            List<Integer> cells,
            List<Integer> outline) {}

    record Edge(int a, int b) {}

    static Blueprint of(Scene scene) {
        return new Blueprint(
                scene.settings().gravity(),
                slabs(scene.settings().walls()),
                scene.bodies().stream().map(Blueprint::part).toList());
    }

    private static Part part(Body body) {
        List<Particle> particles = body.particles();
        List<Edge> edges = new ArrayList<>();
        double stiffness = body.material().stiffness();
        if (body.allPairs() == null) {
            body.springs().forEach(spring -> edges.add(new Edge(spring.a(), spring.b())));
        } else {
            // Particle by particle: JBox2D is four times slower when the pairs are ordered by their gap.
            for (int a = 0; a < particles.size(); a++) {
                for (int b = a + 1; b < particles.size(); b++) {
                    edges.add(new Edge(a, b));
                }
            }
            // The scene format's rule for sharing out the stiffness among all pairs.
            stiffness *= 20.0 / edges.size();
        }
        Particle sample = particles.get(0);
        return new Part(
                particles.stream().map(Particle::position).toList(),
                IntStream.range(0, particles.size())
                        .filter(i -> particles.get(i).pinned())
                        .boxed()
                        .toList(),
                sample.mass(),
                sample.radius(),
                body.material().friction(),
                body.material().bounce(),
                body.selfCollide(),
                edges,
                body.springs().stream().anyMatch(Spring::rigid),
                Math.sqrt(stiffness / (sample.mass() / 2)) / (2 * Math.PI),
                DAMPING_RATIO,
                Arrays.stream(Outline.corners(body)).boxed().toList(),
                Arrays.stream(Outline.of(body)).boxed().toList());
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
