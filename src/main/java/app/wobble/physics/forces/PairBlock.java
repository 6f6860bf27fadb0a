package app.wobble.physics.forces;

import app.wobble.geometry.Numbers;
import app.wobble.physics.state.Bonds;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Particles;
import app.wobble.threads.Scheduler;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The all-pairs springs of a large cluster, laid out for vector instructions. Row {@code r} holds the spring from each
 * particle to the one {@code r + 1} further on, counting round the end, so that no row needs a gather. The numbers are
 * floats, measured from the body's mean and scaled to its size, so they are as exact anywhere and at any scale.
 */
final class PairBlock {
    /** Shorter rows are no faster than plain springs. */
    private static final int FEWEST_PARTICLES = 40;

    /** A missing spring costs as much as any other, so a block must be at least one part in this many full. */
    private static final int SPARSEST = 3;

    private static final int LEAST_SPRINGS_PER_PART = 30_000;

    /** The unit of time, which is about a substep. */
    private static final double SECONDS = 1e-3;

    /** Each part has forces of its own to add up. */
    private static final int MOST_PARTS = 16;

    /** How many of the table's bonds it stands for, from the first on. */
    final int count;

    /** How many particles those join. */
    final int size;

    /** By row and then by particle, in the units below. */
    final float[][] length;

    final float[][] stiffness;
    final float[][] dashpot;
    final float[][] allowance;

    /** The share of the allowance that applies in this substep. */
    float allowed;

    /** Each is given twice over, so that any rotation of it can be copied in one piece. */
    final float[] x;

    final float[] y;
    final float[] vx;
    final float[] vy;

    private final Bonds bonds;
    private final PairRows[] parts;

    /** The allowance that its rows hold. */
    private double @Nullable [] loadedAllowance;

    /** The units: m and N/m. */
    private double metres = 1;

    private double stiffest = 1;

    private PairBlock(Bonds bonds, int count, int size) {
        this.bonds = bonds;
        this.count = count;
        this.size = size;
        int rows = size / 2;
        length = new float[rows][size];
        stiffness = new float[rows][size];
        dashpot = new float[rows][size];
        allowance = new float[rows][size];
        x = new float[2 * size];
        y = new float[2 * size];
        vx = new float[2 * size];
        vy = new float[2 * size];
        parts = new PairRows[Math.min(MOST_PARTS, Scheduler.partsFor(count, LEAST_SPRINGS_PER_PART))];
        Arrays.setAll(parts, part -> new PairRows(this, part * rows / parts.length, (part + 1) * rows / parts.length));
    }

    /** A block for the all-pairs bonds at the head of a table, if they are enough. The one before may be reused. */
    static @Nullable PairBlock of(Bonds bonds, @Nullable PairBlock before) {
        int count = 0;
        int size = 0;
        for (; count < bonds.count && bonds.origin[count] == Bonds.PAIR; count++) {
            size = Math.max(size, 1 + Math.max(bonds.a[count], bonds.b[count]));
        }
        if (size < FEWEST_PARTICLES || 2L * SPARSEST * count < (long) size * size) {
            return null;
        }
        return before != null && before.count == count && before.size == size
                ? before
                : new PairBlock(bonds, count, size);
    }

    boolean isShared() {
        return parts.length > 1;
    }

    /** Takes over the constants of its springs, in N/m and N·s/m. */
    void load(double[] constants, double[] dashpots) {
        double longest = 0;
        double greatest = 0;
        for (int i = 0; i < count; i++) {
            longest = bonds.length[i] > longest ? bonds.length[i] : longest;
            greatest = constants[i] > greatest ? constants[i] : greatest;
        }
        metres = longest > 0 ? longest : 1;
        stiffest = greatest > 0 ? greatest : 1;
        loadedAllowance = null;
        spread(bonds.length, 1 / metres, length);
        spread(constants, 1 / stiffest, stiffness);
        spread(dashpots, 1 / (stiffest * SECONDS), dashpot);
    }

    /** Adds its springs' forces to the particles. */
    void pull(ParticleRange range, Stiffening stiffening, Scheduler scheduler) {
        Particles particles = range.particles;
        int first = range.first;
        allowed = (float) stiffening.shareAllowed();
        if (allowed > 0 && loadedAllowance != stiffening.allowance()) {
            loadedAllowance = stiffening.allowance();
            spread(loadedAllowance, 1 / metres, allowance);
        }
        narrow(particles.x, first, 1 / metres, x);
        narrow(particles.y, first, 1 / metres, y);
        narrow(particles.vx, first, SECONDS / metres, vx);
        narrow(particles.vy, first, SECONDS / metres, vy);
        scheduler.run(parts.length, parts, (all, part) -> all[part].pull());
        for (int part = 1; part < parts.length; part++) {
            parts[0].add(parts[part]);
        }
        widen(parts[0].forceX, particles.forceX, first);
        widen(parts[0].forceY, particles.forceY, first);
    }

    private void spread(double[] values, double scale, float[][] rows) {
        for (int i = 0; i < count; i++) {
            int low = Math.min(bonds.a[i], bonds.b[i]);
            int gap = Math.abs(bonds.a[i] - bonds.b[i]);
            if (2 * gap <= size) {
                rows[gap - 1][low] = (float) (values[i] * scale);
            } else {
                rows[size - gap - 1][low + gap] = (float) (values[i] * scale);
            }
        }
    }

    private void narrow(double[] values, int first, double scale, float[] into) {
        double sum = 0;
        for (int i = 0; i < size; i++) {
            sum += values[first + i];
        }
        double mean = sum / size;
        for (int i = 0; i < size; i++) {
            // The bound keeps fourth powers finite.
            into[i] = (float) Numbers.clamp((values[first + i] - mean) * scale, -1e8, 1e8);
        }
        System.arraycopy(into, 0, into, size, size);
    }

    /** What rounding left of the forces' sum is taken out, so that momentum is kept. */
    private void widen(float[] forces, double[] into, int first) {
        double sum = 0;
        for (float force : forces) {
            sum += force;
        }
        double mean = sum / size;
        for (int i = 0; i < size; i++) {
            into[first + i] += (forces[i] - mean) * stiffest * metres;
        }
    }
}
