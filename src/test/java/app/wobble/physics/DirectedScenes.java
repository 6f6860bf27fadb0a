package app.wobble.physics;

import static app.wobble.physics.Rigs.zone;

import app.wobble.geometry.Vec2;
import app.wobble.scene.Air;
import app.wobble.scene.Body;
import app.wobble.scene.Drive;
import app.wobble.scene.Home;
import app.wobble.scene.Keyframe;
import app.wobble.scene.Liquid;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Owner;
import app.wobble.scene.Property;
import app.wobble.scene.Scene;
import app.wobble.scene.Shape;
import app.wobble.scene.Sine;
import app.wobble.scene.Spawn;
import app.wobble.scene.Target;
import app.wobble.scene.Zone;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** Seeded everyday scenes with some of everything that directs one. */
final class DirectedScenes {
    private final Random random;

    DirectedScenes(long seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L + 1);
    }

    Scene room() {
        Scene plain = new OrdinaryScenes(random.nextInt()).room();
        int handle = plain.obstacles().size();
        Scene scene = plain.withSettings(plain.settings()
                        .withAir(new Air(pick(0, 1), new Vec2(pick(0, 4), 0), pick(0, 0.5))))
                .plus(Obstacle.of(Shape.circle(new Vec2(3, 7), 0.3))
                        .withCollide(random.nextBoolean())
                        .withFollowsPointer(random.nextBoolean()))
                .plus(zone(0, 0, 6, 1.5).withLiquid(new Liquid(pick(1, 10), 2)).withPresses("wet"))
                .plus(Zone.of(Shape.circle(new Vec2(4, 4), 1.5))
                        .withPull(pick(0, 20))
                        .withSwirl(pick(0, 5))
                        .withFalloff(pick(0, 2))
                        .withRemoves(random.nextInt(3) == 0)
                        .withFollowsPointer(random.nextBoolean()));
        scene = scene.withBodies(
                scene.bodies().stream().map(body -> directed(body, handle)).toList());
        for (int i = 0; i < 12; i++) {
            Owner owner = List.of(
                            Owner.WORLD,
                            Owner.BODY,
                            Owner.BODY,
                            Owner.BODY,
                            Owner.SPRING,
                            Owner.LINK,
                            Owner.OBSTACLE,
                            Owner.ZONE)
                    .get(random.nextInt(8));
            Property property =
                    owner.properties().get(random.nextInt(owner.properties().size()));
            Target target =
                    Target.of(owner, owner == Owner.WORLD ? 0 : random.nextInt(owner.isInBody() ? 3 : 2), property);
            if (property.isDrivable()
                    && target.faultIn(scene).isEmpty()
                    && scene.driveOf(target).isEmpty()) {
                scene = scene.plus(driveOf(target, Math.min(target.valueIn(scene), 1e5)));
            }
        }
        return scene;
    }

    /** Holds some keys, and puts the pointer somewhere. */
    static void control(World world, int turn) {
        world.control(turn % 2 == 0 ? Set.of("Space") : Set.of(), new Vec2(1 + turn % 5, 3));
    }

    private Body directed(Body body, int handle) {
        long first = body.particles().get(0).id();
        return switch (random.nextInt(6)) {
            case 0 -> body.withHome(new Home(pick(0, 1), 1, 0.3, Vec2.ZERO, 0));
            case 1 -> body.withSpawn(new Spawn(pick(0, 0.2), 0.4, 3, pick(0.5, 5)));
            case 2 -> body.mapParticles(particle -> particle.id() == first ? particle.withPinnedTo(handle) : particle);
            case 3 -> body.withStretch(pick(0.8, 1.3)).withThrust(new Vec2(0, pick(0, 12)));
            default -> body;
        };
    }

    private Drive driveOf(Target target, double own) {
        double swing = own == 0 ? 1 : own / 2;
        Drive drive = Drive.of(target);
        return switch (random.nextInt(3)) {
            case 0 ->
                drive.withKeyframes(List.of(
                                new Keyframe(
                                        0.1,
                                        own,
                                        List.of(Keyframe.Ease.values()).get(random.nextInt(3))),
                                Keyframe.of(0.6, own + swing)))
                        .withLoop(random.nextBoolean());
            case 1 -> drive.withSine(new Sine(swing, pick(0.5, 2), 0));
            default ->
                drive.withKeys(Map.of(random.nextBoolean() ? "Space" : "wet", swing))
                        .withRamp(pick(0, 0.2));
        };
    }

    private double pick(double... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
