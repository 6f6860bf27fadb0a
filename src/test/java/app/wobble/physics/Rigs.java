package app.wobble.physics;

import app.wobble.generate.Cluster;
import app.wobble.generate.Grid;
import app.wobble.generate.StickBox;
import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Drive;
import app.wobble.scene.Keyframe;
import app.wobble.scene.Material;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Owner;
import app.wobble.scene.Particle;
import app.wobble.scene.Property;
import app.wobble.scene.Rigid;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Shape;
import app.wobble.scene.Skin;
import app.wobble.scene.Solid;
import app.wobble.scene.Spring;
import app.wobble.scene.Target;
import app.wobble.scene.Walls;
import app.wobble.scene.Zone;
import java.util.List;
import java.util.function.Predicate;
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

    /** A uniform rigid box of 1 kg, centred on a point. Its corners have a radius of 2 cm. */
    static Body brick(double x, double y, double width, double height) {
        return Body.of(new Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
                        .corners().stream()
                                .map(corner ->
                                        Particle.at(corner).withMass(0.25).withRadius(0.02))
                                .toList())
                .withSkin(Skin.HULL)
                .withRigid(Rigid.DEFAULT.withInertia((width * width + height * height) / 12));
    }

    /** A uniform rigid disc of 1 kg. */
    static Body wheel(double x, double y, double radius) {
        return weighing(1, ball(x, y, radius)).withRigid(Rigid.DEFAULT);
    }

    /** A rectangular solid of 1 kg/m², from its lower left corner. Its particles go by rows, upward, and have no radius. */
    static Body sheet(
            double left,
            double bottom,
            double width,
            double height,
            int columns,
            int rows,
            double young,
            double poisson) {
        Body grid = Grid.DEFAULT
                .withColumns(columns + 1)
                .withRows(rows + 1)
                .withWidth(width)
                .withHeight(height)
                .withParticleRadius(0)
                .at(left + width / 2, bottom + height / 2);
        int[] cells = new int[grid.particles().size()];
        grid.cells().forEach(cell -> IntStream.of(cell.a(), cell.b(), cell.c()).forEach(i -> cells[i]++));
        return grid.withParticles(IntStream.range(0, cells.length)
                        .mapToObj(
                                i -> grid.particles().get(i).withMass(cells[i] * width * height / (6 * columns * rows)))
                        .toList())
                .withSprings(List.of())
                .withSolid(Solid.DEFAULT.withPoisson(poisson))
                .withMaterial(Material.DEFAULT.withStiffness(young));
    }

    static Body pinned(Body body, Predicate<Vec2> where) {
        return body.mapParticles(particle -> particle.withPinned(where.test(particle.position())));
    }

    static Body starting(Body body, UnaryOperator<Vec2> place) {
        return body.mapParticles(particle -> particle.withStart(place.apply(particle.position())));
    }

    /** Gravity as a floor that falls to the right by this much for each metre feels it. */
    static Settings slope(double tangent) {
        return FLOOR.withGravity(Vec2.polar(G, Math.atan(tangent) - Math.PI / 2));
    }

    /** A mere handle for pins. */
    static Obstacle handle(double x, double y) {
        return Obstacle.of(Shape.circle(new Vec2(x, y), 0.1)).withCollide(false);
    }

    static Zone zone(double left, double bottom, double right, double top) {
        return Zone.of(Shape.polygon(new Box(left, bottom, right, top).corners()));
    }

    /** A drive of the first of its kind, with keyframes given as pairs of a time and a value. */
    static Drive drive(Owner owner, Property property, double... keyframes) {
        return Drive.of(Target.of(owner, 0, property))
                .withKeyframes(points(keyframes).stream()
                        .map(pair -> Keyframe.of(pair.x(), pair.y()))
                        .toList());
    }

    static Drive linear(Drive drive) {
        return drive.withKeyframes(drive.keyframes().stream()
                .map(keyframe -> keyframe.withEase(Keyframe.Ease.LINEAR))
                .toList());
    }
}
