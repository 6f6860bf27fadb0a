package app.wobble.physics;

import app.wobble.generate.Cluster;
import app.wobble.generate.Grid;
import app.wobble.generate.StickBox;
import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Material;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Shape;
import app.wobble.scene.Spring;
import app.wobble.scene.Walls;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Small scenes for experiments. */
final class Rigs {
    static final double G = 9.81;
    static final Settings SPACE = Settings.DEFAULT.withGravity(Vec2.ZERO);
    static final Settings FLOOR = Settings.DEFAULT.withWalls(Walls.NONE.withBottom(0));
    static final Material LOSSLESS = Material.DEFAULT.withDamping(0);

    private Rigs() {}

    static Scene scene(Settings settings, Body... bodies) {
        return Scene.of(bodies).withSettings(settings);
    }

    static Settings room(double width) {
        return Settings.DEFAULT.withWalls(Walls.NONE.withBottom(0).withLeft(0).withRight(width));
    }

    static Body body(Particle... particles) {
        return Body.of(List.of(particles));
    }

    static Body ball(double x, double y, double radius) {
        return body(Particle.at(x, y).withRadius(radius));
    }

    /** A weight on a spring or stick from a pin at the origin. */
    static Body tether(Particle weight, Spring spring, Material material) {
        return body(Particle.at(0, 0).withPinned(true), weight)
                .withSprings(List.of(spring))
                .withMaterial(material);
    }

    /** A square jelly of 1 kg, centred on a point. */
    static Body block(double x, double y, double side, int across) {
        return weighing(
                        1,
                        Grid.DEFAULT
                                .withRows(across)
                                .withColumns(across)
                                .withWidth(side)
                                .withHeight(side)
                                .withParticleRadius(0.03)
                                .at(new Vec2(x, y)))
                .withMaterial(Material.DEFAULT);
    }

    /** A cluster of 1 kg and half a metre's radius. */
    static Body blob(double x, double y, int count, long seed) {
        return weighing(
                        1,
                        Cluster.DEFAULT
                                .withCount(count)
                                .withSeed(seed)
                                .withRadius(0.5)
                                .withParticleRadius(0.03)
                                .at(new Vec2(x, y)))
                .withMaterial(Material.DEFAULT);
    }

    /** A braced square of sticks of 1 kg, centred on a point. Its corners have a radius of 5 cm. */
    static Body crate(double x, double y, double side) {
        return weighing(
                        1,
                        StickBox.DEFAULT
                                .withWidth(side)
                                .withHeight(side)
                                .withParticleRadius(0.05)
                                .at(new Vec2(x, y)))
                .withMaterial(Material.DEFAULT);
    }

    static Body weighing(double mass, Body body) {
        return body.mapParticles(
                particle -> particle.withMass(mass / body.particles().size()));
    }

    static Body thrown(Body body, double vx, double vy) {
        return body.mapParticles(particle -> particle.withVelocity(new Vec2(vx, vy)));
    }

    static Body made(Body body, UnaryOperator<Material> change) {
        return body.withMaterial(change.apply(body.material()));
    }

    static List<Vec2> points(double... xy) {
        return IntStream.range(0, xy.length / 2).mapToObj(i -> Vec2.at(xy, i)).toList();
    }

    static Obstacle slab(double left, double bottom, double right, double top) {
        return Obstacle.of(new Shape.Polygon(new Box(left, bottom, right, top).corners()));
    }
}
