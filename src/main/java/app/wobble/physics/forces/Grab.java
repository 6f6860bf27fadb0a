package app.wobble.physics.forces;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.PortableMath;
import app.wobble.geometry.PortableStreams;
import app.wobble.geometry.Vec2;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** A hand on a body: a critically damped spring of limited strength, so that it cannot force anything through a wall. */
public final class Grab implements Force {
    /** rad/s at which what is held follows the hand. */
    private static final double AGILITY = 22;

    /** The greatest acceleration: this many sizes of the body per s², on top of this many times gravity. */
    private static final double SIZES = 120;

    private static final double GRAVITIES = 6;

    /** How far a hold on a whole body spreads, as a share of its size. */
    private static final double SPREAD = 0.3;

    private final ParticleRange range;

    /** m: the body's size. */
    private final double size;

    /** Indices within the body: all of the piece, what is held, and the latter's shares of the pull for each kg. */
    private final int[] piece;

    private final int[] held;
    private final double[] weights;

    /** m from the middle of what is held to the point that was grabbed. */
    private Vec2 offset = Vec2.ZERO;

    private Vec2 target = Vec2.ZERO;

    private Grab(ParticleRange range, double size, int[] piece, int[] held, double[] weights) {
        this.range = range;
        this.size = size;
        this.piece = piece;
        this.held = held;
        this.weights = weights;
    }

    /**
     * Holds one particle.
     *
     * @param pieceAround the particles that are joined to one, itself included
     */
    public static Grab onParticle(ParticleRange range, double size, IntFunction<int[]> pieceAround, int particle) {
        return new Grab(range, size, pieceAround.apply(particle), new int[] {particle}, new double[] {1})
                .holdingAt(range.position(particle));
    }

    /** Holds the part of the nearest piece that lies around a point. */
    public static Grab around(ParticleRange range, double size, IntFunction<int[]> pieceAround, Vec2 point) {
        IntToDoubleFunction distance = i -> range.position(i).distanceTo(point);
        int nearest = PortableStreams.best(IntStream.range(0, range.count), i -> -distance.applyAsDouble(i))
                .orElseThrow();
        double reach = Math.max(SPREAD * size, distance.applyAsDouble(nearest));
        int[] piece = pieceAround.apply(nearest);
        double[] weights = Arrays.stream(piece)
                .mapToDouble(distance)
                .map(away -> PortableMath.exp(-away * away / (reach * reach)))
                .toArray();
        return new Grab(range, size, piece, piece, weights).holdingAt(point);
    }

    /** The same hold on what a tear or an edit has made of the body. */
    public Grab carriedTo(ParticleRange next, IntFunction<int[]> pieceAround) {
        Grab carried = new Grab(next, size, pieceAround.apply(held[0]), held, weights);
        carried.offset = offset;
        carried.target = target;
        return carried;
    }

    public void moveTo(Vec2 point) {
        target = point;
    }

    /** Where the grabbed point of the body is now. */
    public Vec2 point() {
        return new Vec2(mean(range.particles.x), mean(range.particles.y)).plus(offset);
    }

    /** It is sized for the whole piece, but no more than the held part can take in a step. */
    @Override
    public void apply(Substep step) {
        Particles particles = range.particles;
        double pieceMass = 0;
        for (int i : piece) {
            pieceMass += particles.mass[range.first + i];
        }
        double heldMass = heldMass();
        double strongest = SIZES * size + GRAVITIES * step.gravity;
        double dx = target.x() - offset.x() - mean(particles.x);
        double dy = target.y() - offset.y() - mean(particles.y);
        // It closes in no faster than it can stop again.
        double rate = Math.min(AGILITY / 2, Math.sqrt(strongest / Numbers.length(dx, dy)));
        double gain = Math.min(2 * AGILITY * pieceMass, 0.4 * heldMass / step.h);
        double forceX = gain * (rate * dx - mean(particles.vx));
        double forceY = gain * (rate * dy - mean(particles.vy));
        double perKilogram = Math.min(1, strongest * pieceMass / Numbers.length(forceX, forceY)) / heldMass;
        for (int k = 0; k < held.length; k++) {
            int i = range.first + held[k];
            particles.forceX[i] += forceX * perKilogram * weights[k] * particles.mass[i];
            particles.forceY[i] += forceY * perKilogram * weights[k] * particles.mass[i];
        }
    }

    @Override
    public void transfer(Snapshot snapshot) {
        target = snapshot.reference(target);
    }

    private Grab holdingAt(Vec2 point) {
        offset = point.minus(point());
        target = point;
        return this;
    }

    private double heldMass() {
        double mass = 0;
        for (int k = 0; k < held.length; k++) {
            mass += weights[k] * range.particles.mass[range.first + held[k]];
        }
        return mass;
    }

    private double mean(double[] values) {
        double sum = 0;
        for (int k = 0; k < held.length; k++) {
            int i = range.first + held[k];
            sum += weights[k] * range.particles.mass[i] * values[i];
        }
        return sum / heldMass();
    }
}
