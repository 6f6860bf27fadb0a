package app.wobble.physics;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.physics.body.BodyState;
import app.wobble.physics.body.LiveBody;
import app.wobble.physics.state.Particles;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** A hand on a body: a critically damped spring of limited strength, so that it cannot force anything through a wall. */
final class Grab {
    /** rad/s at which what is held follows the hand. */
    private static final double AGILITY = 22;

    /** The greatest acceleration: this many sizes of the body per s², on top of this many times gravity. */
    private static final double SIZES = 120;

    private static final double GRAVITIES = 6;

    /** How far a hold on a whole body spreads, as a share of its size. */
    private static final double SPREAD = 0.3;

    final BodyState state;

    /** Indices within the body, and each one's share of the pull for each kg of it. */
    private final int[] held;

    private final double[] weights;

    /** m from the middle of what is held to the point that was grabbed. */
    private final Vec2 offset;

    private Vec2 target;

    private Grab(LiveBody body, Particles particles, int[] held, double[] weights, Vec2 point) {
        state = body.state;
        this.held = held;
        this.weights = weights;
        offset = point.minus(new Vec2(mean(body, particles, particles.x), mean(body, particles, particles.y)));
        target = point;
    }

    static Grab onParticle(LiveBody body, Particles particles, int particle) {
        return new Grab(
                body,
                particles,
                new int[] {particle},
                new double[] {1},
                particles.position(body.collider.first + particle));
    }

    /** Holds the part of the nearest piece that lies around a point. */
    static Grab around(LiveBody body, Particles particles, Vec2 point) {
        IntToDoubleFunction distance =
                i -> particles.position(body.collider.first + i).distanceTo(point);
        int nearest = IntStream.range(0, body.state.count())
                .boxed()
                .min(Comparator.comparingDouble(distance::applyAsDouble))
                .orElseThrow();
        double reach = Math.max(SPREAD * body.collider.size, distance.applyAsDouble(nearest));
        int[] piece = body.state.pieceAround(nearest);
        return new Grab(
                body,
                particles,
                piece,
                Arrays.stream(piece)
                        .mapToDouble(distance)
                        .map(away -> StrictMath.exp(-away * away / (reach * reach)))
                        .toArray(),
                point);
    }

    void moveTo(Vec2 point) {
        target = point;
    }

    /** Where the grabbed point of the body is now. */
    Vec2 point(LiveBody body, Particles particles) {
        return new Vec2(mean(body, particles, particles.x), mean(body, particles, particles.y)).plus(offset);
    }

    /** Adds the hand's force. It is sized for the whole piece, but no more than the held part can take in a step. */
    void pull(LiveBody body, Particles particles, double gravity, double h) {
        int first = body.collider.first;
        double pieceMass = 0;
        for (int i : body.state.pieceAround(held[0])) {
            pieceMass += particles.mass[first + i];
        }
        double heldMass = heldMass(body, particles);
        double strongest = SIZES * body.collider.size + GRAVITIES * gravity;
        double dx = target.x() - offset.x() - mean(body, particles, particles.x);
        double dy = target.y() - offset.y() - mean(body, particles, particles.y);
        // It closes in no faster than it can stop again.
        double rate = Math.min(AGILITY / 2, Math.sqrt(strongest / Numbers.length(dx, dy)));
        double gain = Math.min(2 * AGILITY * pieceMass, 0.4 * heldMass / h);
        double forceX = gain * (rate * dx - mean(body, particles, particles.vx));
        double forceY = gain * (rate * dy - mean(body, particles, particles.vy));
        double perKilogram = Math.min(1, strongest * pieceMass / Numbers.length(forceX, forceY)) / heldMass;
        for (int k = 0; k < held.length; k++) {
            int i = first + held[k];
            particles.forceX[i] += forceX * perKilogram * weights[k] * particles.mass[i];
            particles.forceY[i] += forceY * perKilogram * weights[k] * particles.mass[i];
        }
    }

    private double heldMass(LiveBody body, Particles particles) {
        double mass = 0;
        for (int k = 0; k < held.length; k++) {
            mass += weights[k] * particles.mass[body.collider.first + held[k]];
        }
        return mass;
    }

    private double mean(LiveBody body, Particles particles, double[] values) {
        double sum = 0;
        for (int k = 0; k < held.length; k++) {
            int i = body.collider.first + held[k];
            sum += weights[k] * particles.mass[i] * values[i];
        }
        return sum / heldMass(body, particles);
    }
}
