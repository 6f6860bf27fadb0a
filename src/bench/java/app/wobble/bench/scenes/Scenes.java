package app.wobble.bench.scenes;

import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.scene.AllPairs;
import app.wobble.scene.Body;
import app.wobble.scene.Cell;
import app.wobble.scene.Material;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Shape;
import app.wobble.scene.Skin;
import app.wobble.scene.Spring;
import app.wobble.scene.Sway;
import app.wobble.scene.Walls;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Builds the benchmark's scenes of one body or of like bodies, the same on every call, with sleeping off. Lengths are in metres. */
public final class Scenes {
    static final int CLOTH_SIDE = 100;

    static final long SEED = 1;

    private static final Walls FLOOR = Walls.NONE.withBottom(0);

    private Scenes() {}

    /** A disc of 20 kg with a spring between every two particles, dropped from 1 m. */
    public static Scene cluster(int count) {
        Body body = scattered(count, new Vec2(0, 3), 2, new Random(SEED))
                .mapParticles(particle -> particle.withMass(20.0 / count).withRadius(0.02))
                .withMaterial(Material.DEFAULT.withStiffness(49_000));
        return scene(List.of(body), FLOOR);
    }

    /** A square net of sticks that hangs from its top row and touches nothing. */
    public static Scene cloth() {
        List<Particle> particles = new ArrayList<>();
        List<Spring> sticks = new ArrayList<>();
        for (int row = 0; row < CLOTH_SIDE; row++) {
            for (int column = 0; column < CLOTH_SIDE; column++) {
                int here = particles.size();
                particles.add(
                        Particle.at(0.05 * column, -0.05 * row).withRadius(0).withPinned(row == 0));
                if (column > 0) {
                    sticks.add(Spring.stick(here - 1, here));
                }
                if (row > 0) {
                    sticks.add(Spring.stick(here - CLOTH_SIDE, here));
                }
            }
        }
        return scene(List.of(Body.of(particles).withSprings(sticks)), Walls.NONE);
    }

    /** A mesh of 3,111 particles that hangs from its top edge, and neither tears nor touches anything. */
    public static Scene sheet() {
        double top = 5;
        Body sheet = UnevenMesh.filling(new Box(-3, 0, 3, top), new Random(SEED))
                .mapParticles(
                        particle -> particle.withPinned(particle.position().y() == top))
                .withMaterial(Material.DEFAULT.withStiffness(20_000).withDamping(4));
        return scene(List.of(sheet), Walls.NONE);
    }

    /** The same sheet, which a wedge splits from below as it rises 4 m in 10 s. */
    public static Scene tearingSheet() {
        Body sheet = sheet().bodies().get(0);
        Shape wedge = new Shape.Polygon(List.of(new Vec2(0, -0.5), new Vec2(-0.2, -2), new Vec2(0.2, -2)));
        return scene(List.of(sheet.withMaterial(sheet.material().withTear(0.3))), Walls.NONE)
                .withObstacles(List.of(Obstacle.of(wedge).withSway(Sway.of(new Vec2(0, 4), 40))));
    }

    /** Ten rows of jellies that fall into a box. More columns widen the box, so the pile stays as deep. */
    public static Scene jellies(int columns) {
        Random random = new Random(SEED);
        List<Body> jellies = new ArrayList<>();
        for (int row = 0; row < 10; row++) {
            for (int column = 0; column < columns; column++) {
                jellies.add(jelly(0.15 + 0.7 * column + random.nextDouble(-0.05, 0.05), 0.3 + 0.7 * row));
            }
        }
        return scene(jellies, FLOOR.withLeft(0).withRight(0.7 * columns));
    }

    /** Balls in staggered rows that settle in a box. The box widens with their number, so the heap stays as deep. */
    public static Scene balls(int count) {
        Random random = new Random(SEED);
        int perRow = count * 108 / 10_000;
        List<Particle> balls = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int row = i / perRow;
            double x = 0.085 + 0.11 * (i % perRow) + 0.055 * (row % 2) + random.nextDouble(-0.004, 0.004);
            balls.add(Particle.at(x, 0.06 + 0.11 * row));
        }
        Body heap = Body.of(balls).withSelfCollide(true).withMaterial(Material.DEFAULT.withFriction(0.5));
        return scene(List.of(heap), FLOOR.withLeft(0).withRight(0.11 * perRow + 0.12));
    }

    /** A cluster whose particles lie anywhere in a disc. */
    static Body scattered(int count, Vec2 center, double radius, Random random) {
        List<Particle> particles = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Vec2 offset = Vec2.polar(radius * Math.sqrt(random.nextDouble()), random.nextDouble(2 * Math.PI));
            particles.add(Particle.at(center.plus(offset)));
        }
        return Body.of(particles).withAllPairs(AllPairs.SPRINGS).withSkin(Skin.HULL);
    }

    /** A cross-braced square of 2.5 kg and 5 by 5 particles, by its lower left corner. */
    private static Body jelly(double left, double bottom) {
        int side = 5;
        List<Particle> particles = new ArrayList<>();
        List<Spring> springs = new ArrayList<>();
        List<Cell> cells = new ArrayList<>();
        for (int row = 0; row < side; row++) {
            for (int column = 0; column < side; column++) {
                int here = particles.size();
                int above = here + side;
                particles.add(Particle.at(left + 0.1 * column, bottom + 0.1 * row));
                if (column + 1 < side) {
                    springs.add(Spring.between(here, here + 1));
                }
                if (row + 1 < side) {
                    springs.add(Spring.between(here, above));
                }
                if (column + 1 < side && row + 1 < side) {
                    springs.add(Spring.between(here, above + 1));
                    springs.add(Spring.between(here + 1, above));
                    cells.add(new Cell(here, here + 1, above + 1));
                    cells.add(new Cell(here, above + 1, above));
                }
            }
        }
        return Body.of(particles)
                .withSprings(springs)
                .withCells(cells)
                .withSkin(Skin.CELLS)
                .withMaterial(
                        Material.DEFAULT.withStiffness(1776).withDamping(4).withFriction(0.5));
    }

    static Scene scene(List<Body> bodies, Walls walls) {
        return Scene.EMPTY
                .withBodies(bodies)
                .withSettings(Settings.DEFAULT.withWalls(walls).withSleep(false));
    }
}
