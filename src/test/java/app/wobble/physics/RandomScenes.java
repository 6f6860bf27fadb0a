package app.wobble.physics;

import app.wobble.generate.Ball;
import app.wobble.generate.Balloon;
import app.wobble.generate.BodyKind;
import app.wobble.generate.Cluster;
import app.wobble.generate.Generator;
import app.wobble.generate.Grid;
import app.wobble.generate.Rope;
import app.wobble.generate.StickBox;
import app.wobble.geometry.Vec2;
import app.wobble.scene.AngleRange;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Material;
import app.wobble.scene.Motor;
import app.wobble.scene.Muscle;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Rigid;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Shape;
import app.wobble.scene.Spring;
import app.wobble.scene.Sway;
import app.wobble.scene.Walls;
import app.wobble.scene.Wave;
import java.util.List;
import java.util.Random;

/** Seeded scenes that use every feature, with values from the ordinary to the absurd. */
final class RandomScenes {
    private final Random random;

    /** m: the size of a body, and where the room is. */
    final double scale;

    final Vec2 origin;

    RandomScenes(long seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
        scale = pick(0.001, 1, 1, 100);
        origin = new Vec2(1, -1).times(scale * pick(0, 0, 1e6));
    }

    /** Nothing in it adds energy: no muscles, motors or gas under pressure. */
    Scene passive() {
        Scene scene = Scene.EMPTY.withSettings(Settings.DEFAULT
                .withGravity(new Vec2(0, -scale * pick(0, 10, 10, 30)))
                .withDrag(pick(0, 0, 1, 1e6))
                .withWalls(Walls.of(origin.x(), origin.x() + 6 * scale, origin.y(), origin.y() + 6 * scale))
                .withSubsteps(random.nextInt(4) == 0 ? Integer.valueOf((int) pick(1, 2, 5, 40)) : null));
        for (int i = 2 + random.nextInt(3); i > 0; i--) {
            scene = scene.plus(body());
        }
        for (int i = random.nextInt(3); i > 0; i--) {
            scene = scene.plus(obstacle());
        }
        return scene;
    }

    /** The same with solids, rigid bodies, bending and static friction. */
    Scene ofAllKinds() {
        Scene scene = passive();
        return scene.withBodies(scene.bodies().stream()
                .map(body -> List.of(BodyKind.values())
                        .get(random.nextInt(4) % 3)
                        .applyTo(body)
                        .withMaterial(body.material()
                                .withBending(pick(0, 0, 1, 1e12))
                                .withStaticFriction(random.nextInt(4) == 0 ? Double.valueOf(2) : null)))
                .toList());
    }

    /** The same with motors, muscles, gas and links. */
    Scene driven() {
        Scene scene = ofAllKinds();
        scene = scene.withObstacles(scene.obstacles().stream()
                .map(obstacle -> obstacle.withSpin(pick(0, -2, 6)).withSway(Sway.of(new Vec2(scale, 0), pick(0.5, 3))))
                .toList());
        scene = scene.withBodies(scene.bodies().stream()
                .map(body -> body.withMaterial(body.material()
                                .withPressure(pick(0, 50, 1000, 1e12))
                                .withInflate(pick(0.25, 1, 4)))
                        .withSprings(body.springs().stream()
                                .map(spring -> random.nextInt(8) == 0
                                        ? spring.withMuscle(Muscle.of(pick(0.2, 0.8), random.nextDouble()))
                                        : spring)
                                .toList()))
                .toList());
        Motor motor = Motor.DEFAULT
                .withSpeed(pick(0, -5, 100))
                .withTorque(pick(0, 1, 1e6))
                .withAgainst(random.nextBoolean() ? 0 : null);
        Link link = random.nextInt(4) == 0
                ? Link.hinge(0, 0, 1, 0)
                : Link.between(0, 0, 1, 0).withSpring(Spring.between(0, 0).withRigid(random.nextBoolean()));
        return scene.withBody(1, scene.bodies().get(1).withMotor(random.nextBoolean() ? motor : null))
                .plus(link.withLimits(random.nextBoolean() ? AngleRange.of(-1, pick(-1, 1)) : null));
    }

    /** The same with numbers from the far ends of what a file may hold. */
    Scene absurd() {
        Scene scene = driven();
        Settings settings = scene.settings()
                .withGravity(new Vec2(0, -extreme(10)))
                .withDrag(extreme(0))
                .withWave(Wave.DEFAULT.withFrequency(extreme(1)).withAmplitude(extreme(1)));
        return scene.withSettings(settings)
                .withObstacles(scene.obstacles().stream()
                        .map(obstacle ->
                                obstacle.withSpin(extreme(1)).withSway(Sway.of(new Vec2(extreme(1), 0), extreme(1))))
                        .toList())
                .withBodies(scene.bodies().stream()
                        .map(body -> body.withMaterial(body.material()
                                        .withStiffness(extreme(200))
                                        .withDamping(extreme(2))
                                        .withFriction(extreme(0.4))
                                        .withPressure(extreme(0))
                                        .withInflate(extreme(1))
                                        .withBending(extreme(0)))
                                .withMotor(
                                        body.motor() == null
                                                ? null
                                                : body.motor()
                                                        .withSpeed(extreme(1))
                                                        .withTorque(extreme(1)))
                                .withRigid(
                                        body.rigid() == null
                                                ? null
                                                : Rigid.DEFAULT
                                                        .withInertia(extreme(1))
                                                        .withSpin(extreme(0)))
                                .mapParticles(particle -> random.nextInt(6) > 0
                                        ? particle
                                        : particle.withMass(extreme(0.1))
                                                .withRadius(extreme(0.05))
                                                .withVelocity(new Vec2(extreme(0), 0))
                                                .withPosition(
                                                        particle.position().plus(new Vec2(extreme(0), 0)))))
                        .toList());
    }

    private Body body() {
        double thickness = scale * pick(0, 0.01, 0.05);
        Generator generator = switch (random.nextInt(7)) {
            case 0 ->
                Grid.DEFAULT
                        .withRows(2 + random.nextInt(4))
                        .withColumns(4)
                        .withWidth(scale)
                        .withHeight(scale)
                        .withBraced(random.nextInt(4) > 0)
                        .withParticleRadius(thickness);
            case 1 ->
                Rope.DEFAULT
                        .withLinks(10)
                        .withLength(1.5 * scale)
                        .withAngle(random.nextDouble())
                        .withPins(random.nextInt(3))
                        .withParticleRadius(thickness);
            case 2 -> Balloon.DEFAULT.withCount(14).withRadius(scale / 2).withParticleRadius(thickness);
            case 3 -> StickBox.DEFAULT.withWidth(scale).withHeight(scale).withParticleRadius(thickness);
            case 4 -> Ball.DEFAULT.withRadius(scale / 4);
            default ->
                Cluster.DEFAULT
                        .withCount(3 + random.nextInt(20))
                        .withSeed(random.nextInt())
                        .withRadius(scale * 0.7)
                        .withParticleRadius(thickness);
        };
        Vec2 velocity = Vec2.polar(scale * pick(0, 3, 20), 7 * random.nextDouble());
        double mass = pick(1e-6, 0.05, 0.05, 1, 1e4);

        Material material = Material.DEFAULT
                .withStiffness(pick(0, 2, 200, 200, 2e5, 1e12))
                .withDamping(pick(0, 0, 2, 30, 1e9))
                .withFriction(pick(0, 0.4, 1.5, 100))
                .withBounce(pick(0, 0.2, 1))
                .withYieldStrain(random.nextInt(4) == 0 ? Double.valueOf(pick(0.01, 0.3)) : null)
                .withTear(random.nextInt(4) == 0 ? Double.valueOf(pick(0.05, 1)) : null);
        return generator
                .at(place())
                .withMaterial(material)
                .withSelfCollide(random.nextInt(4) == 0)
                .mapParticles(particle -> particle.withMass(mass).withVelocity(velocity));
    }

    private Obstacle obstacle() {
        Vec2 at = place();
        List<Vec2> bend = Rigs.points(-0.8, 0.5, 0, -0.4, 0.8, 0.5, 0, 0).stream()
                .map(point -> at.plus(point.times(scale)))
                .toList();
        return Obstacle.of(
                switch (random.nextInt(3)) {
                    case 0 -> new Shape.Circle(at, scale / 3);
                    case 1 -> new Shape.Line(bend.subList(0, 3));
                    default -> new Shape.Polygon(bend);
                });
    }

    private Vec2 place() {
        return origin.plus(new Vec2(1 + 4 * random.nextDouble(), 1 + 4 * random.nextDouble()).times(scale));
    }

    private double extreme(double usual) {
        return pick(usual, usual, usual, usual, 1e-300, 1e15, 1e150, 1e300);
    }

    private double pick(double... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
