package app.wobble.io.json;

import static app.wobble.io.json.Codec.FLAG;
import static app.wobble.io.json.Codec.NUMBER;
import static app.wobble.io.json.JsonOutput.Layout.ONE_LINE;
import static app.wobble.io.json.SharedFormat.VECTOR;

import app.wobble.geometry.Vec2;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Sway;

/** How an obstacle stands in a file. */
final class ObstacleFormat {

    private static final Codec<Sway> SWAY = new Fields<>(() -> Sway.of(Vec2.ZERO, 1))
            .alwaysWritten("offset", VECTOR, Sway::offset, Sway::withOffset)
            .alwaysWritten("period", NUMBER, Sway::period, Sway::withPeriod)
            .optional("phase", NUMBER, Sway::phase, Sway::withPhase)
            .codec(ONE_LINE);

    private static final Fields<Obstacle> ALL_BUT_SHAPE = new Fields<>(() -> Obstacle.of(ShapeFormat.BLANK))
            .including(SharedFormat.TRAITS, Obstacle::traits, Obstacle::withTraits)
            .optional("friction", NUMBER, Obstacle::friction, Obstacle::withFriction)
            .optional("bounce", NUMBER, Obstacle::bounce, Obstacle::withBounce)
            .optional("spin", NUMBER, Obstacle::spin, Obstacle::withSpin)
            .optional("sway", SWAY, Obstacle::sway, Obstacle::withSway)
            .since(2)
            .optional("staticFriction", NUMBER, Obstacle::staticFriction, Obstacle::withStaticFriction)
            .optional("offset", VECTOR, Obstacle::offset, Obstacle::withOffset)
            .optional("angle", NUMBER, Obstacle::angle, Obstacle::withAngle)
            .optional("collide", FLAG, Obstacle::collide, Obstacle::withCollide)
            .optional("followsPointer", FLAG, Obstacle::followsPointer, Obstacle::withFollowsPointer);

    static final Codec<Obstacle> OBSTACLE = ShapeFormat.codec(
            () -> Obstacle.of(ShapeFormat.BLANK), ALL_BUT_SHAPE, Obstacle::shape, Obstacle::withShape);

    private ObstacleFormat() {}
}
