package app.wobble.physics.constraints;

import app.wobble.geometry.IntList;
import app.wobble.physics.state.Bonds;
import app.wobble.physics.state.Elbows;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Keeps the springs of a rod from being squeezed to nothing. An angle between them would then jump, and its energy too. */
public final class LeastLengths implements Constraint {
    /** Shares of the rest length: the limit, and from where a spring is a row. */
    private static final double LEAST = 0.4;

    private static final double WATCHED = 0.7;

    private final ParticleRange range;
    private final Bonds springs;

    /** The springs that end at an elbow. */
    private final int[] guarded;

    /** m for each spring, before any yielding. */
    private final double[] lengths;

    private final IntList rows = new IntList();

    public LeastLengths(ParticleRange range, Bonds springs, Elbows elbows) {
        this.range = range;
        this.springs = springs;
        lengths = springs.length.clone();
        BitSet middles = new BitSet();
        IntStream.range(0, elbows.count).forEach(k -> middles.set(elbows.particles[3 * k + 1]));
        guarded = IntStream.range(0, elbows.count == 0 ? 0 : springs.count)
                .filter(i -> springs.origin[i] >= 0 && (middles.get(springs.a[i]) || middles.get(springs.b[i])))
                .toArray();
    }

    @Override
    public boolean isEmpty() {
        return guarded.length == 0;
    }

    @Override
    public int rows() {
        return rows.size();
    }

    @Override
    public void prepare(Substep step) {
        rows.clear();
        for (int i : guarded) {
            if (range.distance(springs.a[i], springs.b[i]) < WATCHED * lengths[i] + 2 * step.longestMove) {
                rows.add(i);
            }
        }
    }

    /** It only ever takes speed away, so it keeps no impulses. */
    @Override
    public boolean solve(Substep step, boolean forward) {
        Particles particles = range.particles;
        boolean settled = true;
        for (int row = 0; row < rows.size(); row++) {
            int i = rows.get(forward ? row : rows.size() - 1 - row);
            int a = range.first + springs.a[i];
            int b = range.first + springs.b[i];
            double length = particles.distance(a, b);
            double nx = (particles.x[b] - particles.x[a]) / length;
            double ny = (particles.y[b] - particles.y[a]) / length;
            double excess = (particles.vx[a] - particles.vx[b]) * nx
                    + (particles.vy[a] - particles.vy[b]) * ny
                    - Math.max(0, length - LEAST * lengths[i]) / step.h;
            double impulse = excess / (particles.inverseMass[a] + particles.inverseMass[b]);
            if (impulse > 0 && impulse < Double.POSITIVE_INFINITY) {
                particles.vx[a] -= particles.inverseMass[a] * impulse * nx;
                particles.vy[a] -= particles.inverseMass[a] * impulse * ny;
                particles.vx[b] += particles.inverseMass[b] * impulse * nx;
                particles.vy[b] += particles.inverseMass[b] * impulse * ny;
                settled &= excess <= step.tolerance;
            }
        }
        return settled;
    }

    @Override
    public void transfer(Snapshot snapshot) {}
}
