package app.wobble.physics;

import static app.wobble.physics.Rigs.LOSSLESS;
import static app.wobble.physics.Rigs.SPACE;
import static app.wobble.physics.Rigs.ball;
import static app.wobble.physics.Rigs.blob;
import static app.wobble.physics.Rigs.block;
import static app.wobble.physics.Rigs.crate;
import static app.wobble.physics.Rigs.made;
import static app.wobble.physics.Rigs.points;
import static app.wobble.physics.Rigs.tether;
import static app.wobble.physics.Rigs.thrown;
import static app.wobble.physics.Rigs.weighing;

import app.wobble.generate.BodyKind;
import app.wobble.generate.Rope;
import app.wobble.geometry.Vec2;
import app.wobble.scene.AngleRange;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Material;
import app.wobble.scene.Motor;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Shape;
import app.wobble.scene.Spring;
import app.wobble.scene.Walls;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Seeded scenes of everyday bodies that start apart, in a room 6 m wide. Nothing in them adds energy. */
final class OrdinaryScenes {
    private final Random random;

    OrdinaryScenes(long seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
    }

    /** Bodies that are thrown about between walls and obstacles. */
    Scene room() {
        Scene scene = bodies(true).withSettings(Settings.DEFAULT.withWalls(Walls.of(0, 6, 0, 9)));
        return switch (random.nextInt(3)) {
            case 0 -> scene.plus(Obstacle.of(new Shape.Circle(new Vec2(3, 0.5), 0.6)));
            case 1 -> scene.plus(Obstacle.of(new Shape.Polygon(points(0, 0, 4, 0, 0, 1.2))));
            default -> scene;
        };
    }

    /** Bodies that are thrown at each other, with no gravity, wall or pin. Soft balls do not spin, so only the first is rough. */
    Scene space() {
        Scene scene = bodies(false).withSettings(SPACE);
        List<Body> balls = scene.bodies().stream()
                .filter(body -> body.particles().size() == 1 && body.rigid() == null)
                .toList();
        return scene.withBodies(scene.bodies().stream()
                .map(body -> balls.indexOf(body) > 0
                        ? made(body, material -> material.withFriction(0).withStaticFriction(null))
                        : body)
                .toList());
    }

    /** Things that ask much of the solver, 90 m to the right of the room and with no wall in their way. */
    List<Body> farThings() {
        Body thread = tether(
                Particle.at(0, -1),
                Spring.between(0, 1),
                LOSSLESS.withStiffness(0.001).withTear(random.nextDouble(0.5, 4)));
        Body stiff = tether(Particle.at(0, -1), Spring.between(0, 1), Material.DEFAULT.withStiffness(1e7));
        return List.of(
                moved(thread, 96, 8),
                moved(stiff, 99, 5),
                Rope.DEFAULT.at(new Vec2(106, 5)),
                moved(body(true), 112, 3));
    }

    private Scene bodies(boolean pins) {
        List<Body> bodies = new ArrayList<>();
        for (int slot = 0, count = 3 + random.nextInt(4); slot < count; slot++) {
            Vec2 place = new Vec2(1 + 2 * (slot % 3), slot < 3 ? 2.5 : 4.5);
            Vec2 velocity =
                    new Vec2(3, 3.5).minus(place).times(pick(0, 1, 2)).plus(Vec2.polar(1, random.nextDouble(7)));
            bodies.add(thrown(moved(body(pins), place.x(), place.y()), velocity.x(), velocity.y()));
        }
        // A point has no angle, so a torque on it would go to the room.
        boolean turning =
                bodies.stream().limit(2).allMatch(body -> body.particles().size() > 1 || body.rigid() != null);
        if (random.nextInt(4) == 0 && turning) {
            // A brake.
            bodies.set(
                    1,
                    bodies.get(1)
                            .withMotor(Motor.DEFAULT.withTorque(pick(0.1, 10)).withAgainst(0)));
        }
        Scene scene = Scene.EMPTY.withBodies(bodies);
        return random.nextInt(3) > 0
                ? scene
                : scene.plus(Link.between(0, 0, 1, 0)
                        .withSpring(Spring.between(0, 0).withRigid(random.nextBoolean()))
                        .withLimits(random.nextBoolean() && turning ? AngleRange.of(-0.3, 0.5) : null));
    }

    private Body body(boolean pins) {
        Body body = switch (random.nextInt(6)) {
            case 0 -> block(0, 0, 1, 2 + random.nextInt(4));
            case 1 ->
                Rope.DEFAULT
                        .withLinks(8)
                        .withLength(1.4)
                        .withAngle(random.nextDouble())
                        .withPins(pins ? random.nextInt(2) : 0)
                        .at(Vec2.ZERO);
            case 2 -> crate(0, 0, 0.9);
            case 3 -> ball(0, 0, pick(0.1, 0.3));
            default -> blob(0, 0, 5 + random.nextInt(40), random.nextInt());
        };
        return ofAnyKind(weighing(pick(0.5, 1, 4), body))
                .withMaterial(Material.DEFAULT
                        .withBending(pick(0, 0, 0.02, 5))
                        .withStaticFriction(random.nextInt(4) == 0 ? Double.valueOf(1.2) : null)
                        .withStiffness(pick(60, 200, 2000, 20_000))
                        .withDamping(pick(0, 2, 10))
                        .withFriction(pick(0, 0.4, 1))
                        .withBounce(pick(0, 0.2, 0.9))
                        .withYieldStrain(random.nextInt(6) == 0 ? Double.valueOf(0.1) : null));
    }

    private Body ofAnyKind(Body body) {
        return List.of(BodyKind.SPRINGS, BodyKind.SPRINGS, BodyKind.SOLID, BodyKind.RIGID)
                .get(random.nextInt(4))
                .applyTo(body);
    }

    private static Body moved(Body body, double x, double y) {
        return body.mapParticles(
                particle -> particle.withPosition(particle.position().plus(new Vec2(x, y))));
    }

    private double pick(double... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
