package app.wobble.bench.scenes;

import app.wobble.generate.BodyKind;
import app.wobble.geometry.Box;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Material;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Particle;
import app.wobble.scene.Rigid;
import app.wobble.scene.Scene;
import app.wobble.scene.Shape;
import app.wobble.scene.Skin;
import app.wobble.scene.Solid;
import app.wobble.scene.Walls;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Builds the scenes in which unlike bodies fall into a box, the same on every call, with sleeping off. Lengths are in
 * metres.
 */
public final class Piles {
    /** The side of the square in which each cluster starts. */
    private static final double CLUSTER_ROOM = 1.05;

    private Piles() {}

    /** Ten rows of clusters. More columns widen the box, so the pile stays as deep. */
    public static Scene clusters(int columns) {
        return Scenes.scene(rowsOfClusters(10, columns, new Random(Scenes.SEED)), box(CLUSTER_ROOM * columns));
    }

    /** Six rows of ten meshes of springs, each of its own width and height. */
    public static Scene meshes() {
        Random random = new Random(Scenes.SEED);
        List<Body> meshes = new ArrayList<>();
        for (int row = 0; row < 6; row++) {
            for (int column = 0; column < 10; column++) {
                Box shape = new Box(0, 0, random.nextDouble(0.5, 1), random.nextDouble(0.4, 1));
                meshes.add(UnevenMesh.filling(shape.moved(new Vec2(0.05 + 1.1 * column, 0.1 + 1.1 * row)), random)
                        .withMaterial(Material.DEFAULT.withStiffness(3000).withDamping(4)));
            }
        }
        return Scenes.scene(meshes, box(11));
    }

    /** The same meshes with the modulus that their springs have, and about their Poisson's ratio of a third. */
    public static Scene solids() {
        Scene springs = meshes();
        return springs.withBodies(springs.bodies().stream()
                .map(mesh -> BodyKind.SOLID.applyTo(mesh).withSolid(Solid.DEFAULT))
                .toList());
    }

    /** 3,000 balls, which are the last body, fall on a row of clusters and on a paddle that keeps turning. */
    public static Scene stirred() {
        Random random = new Random(Scenes.SEED);
        int columns = 15;
        double width = CLUSTER_ROOM * columns;
        List<Body> bodies = new ArrayList<>(rowsOfClusters(1, columns, random));
        List<Particle> balls = new ArrayList<>();
        for (int i = 0; i < 3000; i++) {
            int row = i / 70;
            double radius = random.nextDouble(0.03, 0.1);
            balls.add(Particle.at(0.25 + 0.22 * (i % 70) + random.nextDouble(0.01), 2.5 + 0.22 * row)
                    .withRadius(radius)
                    .withMass(10 * radius * radius));
        }
        bodies.add(Body.of(balls).withSelfCollide(true));
        Box paddle = new Box(-1, -0.05, 1, 0.05).moved(new Vec2(width / 2, 1.55));
        return Scenes.scene(bodies, box(width))
                .withObstacles(
                        List.of(Obstacle.of(new Shape.Polygon(paddle.corners())).withSpin(1)));
    }

    /** Twenty rows of fifty rigid crates of 1 kg, each of its own size and tilt. */
    public static Scene crates() {
        Random random = new Random(Scenes.SEED);
        List<Body> crates = new ArrayList<>();
        for (int row = 0; row < 20; row++) {
            for (int column = 0; column < 50; column++) {
                Vec2 center = new Vec2(0.3 + 0.6 * column, 0.3 + 0.6 * row);
                Vec2 half = new Vec2(random.nextDouble(0.12, 0.19), random.nextDouble(0.12, 0.19));
                double tilt = random.nextDouble(-0.5, 0.5);
                List<Particle> corners = Box.between(half.times(-1), half).corners().stream()
                        .map(corner -> Particle.at(center.plus(corner.rotated(tilt)))
                                .withMass(0.25)
                                .withRadius(0.02))
                        .toList();
                crates.add(Body.of(corners).withSkin(Skin.RING).withSmoothing(0).withRigid(Rigid.DEFAULT));
            }
        }
        return Scenes.scene(crates, box(30));
    }

    private static List<Body> rowsOfClusters(int rows, int columns, Random random) {
        List<Body> clusters = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                clusters.add(cluster(new Vec2(column + 0.5, row + 0.55).times(CLUSTER_ROOM), random));
            }
        }
        return clusters;
    }

    /** 1 kg in 12 to 40 particles. One whose hull is little more than a line is drawn again. */
    private static Body cluster(Vec2 center, Random random) {
        int count = random.nextInt(12, 41);
        double reach = random.nextDouble(0.3, 0.48);
        Body cluster;
        do {
            cluster = Scenes.scattered(count, center, reach, random);
        } while (Polygons.signedArea(Polygons.select(cluster.restShape(), Outline.of(cluster))) < reach * reach / 2);
        return cluster.mapParticles(particle -> particle.withMass(1.0 / count).withRadius(0.03))
                .withMaterial(Material.DEFAULT.withStiffness(1000).withDamping(4));
    }

    private static Walls box(double width) {
        return Walls.NONE.withBottom(0).withLeft(0).withRight(width);
    }
}
