package app.wobble.physics.constraints;

import app.wobble.physics.collision.Space;
import app.wobble.physics.state.Particles;
import java.util.Arrays;

/**
 * The balls of one zone's batches, which work on a compact copy of them. In the world's arrays they lie among those of
 * other zones, and two threads that wrote there all the time would fight over the same lines of cache.
 */
final class Balls {
    /** A ball's slot is its number times this. There lie its x, and then at these offsets the rest. */
    static final int STRIDE = 4;

    static final int Y = 1;
    static final int INVERSE_MASS = 2;
    static final int PRESSED = 3;

    int count;
    private final Particles particles;

    /** For each particle: a bit for each batch that it is in, and above those its number plus 1. Zones share it. */
    private final int[] marks;

    private int[] ids = {};

    /** m/s from which the copied velocities count, so that floats are fine enough at any common speed. */
    private double baseX;

    private double baseY;

    Balls(Particles particles, int[] marks) {
        this.particles = particles;
        this.marks = marks;
    }

    void clear() {
        for (int k = 0; k < count; k++) {
            marks[ids[k]] = 0;
        }
        count = 0;
    }

    /** The first batch that has neither particle. It may be past the last. */
    int freeBatch(int p, int a) {
        return Integer.numberOfTrailingZeros(~(marks[p] | marks[a]));
    }

    /** Notes that a particle is in a batch, and returns its slot. */
    int enter(int particle, int batch) {
        if (marks[particle] == 0) {
            if (count == ids.length) {
                ids = Arrays.copyOf(ids, count + count / 2 + 64);
            }
            ids[count++] = particle;
            marks[particle] = count << BallBatches.MOST;
        }
        marks[particle] |= 1 << batch;
        return STRIDE * ((marks[particle] >>> BallBatches.MOST) - 1);
    }

    int particleAt(int slot) {
        return ids[slot / STRIDE];
    }

    /** Whether the bodies that they belong to are all marked as touching. */
    boolean areAllTouching(Space space) {
        for (int k = 0; k < count; k++) {
            if (!space.colliderOf(ids[k]).touching) {
                return false;
            }
        }
        return true;
    }

    void copyPlaces(double[] place) {
        for (int k = 0; k < count; k++) {
            place[STRIDE * k] = particles.x[ids[k]];
            place[STRIDE * k + Y] = particles.y[ids[k]];
        }
    }

    /** Readies the copy for summing impulses. */
    void clearMotion(float[] motion) {
        Arrays.fill(motion, 0, STRIDE * count, 0);
    }

    /** Adds what has been summed to the particles' velocities, and to the N·s that they are pressed with. */
    void addMotion(float[] motion, double[] pressed) {
        for (int k = 0; k < count; k++) {
            int i = ids[k];
            particles.vx[i] += particles.inverseMass[i] * motion[STRIDE * k];
            particles.vy[i] += particles.inverseMass[i] * motion[STRIDE * k + Y];
            pressed[i] += motion[STRIDE * k + PRESSED];
        }
    }

    void copyMotion(float[] motion) {
        baseX = particles.vx[ids[0]];
        baseY = particles.vy[ids[0]];
        for (int k = 0; k < count; k++) {
            copyVelocity(motion, STRIDE * k, ids[k]);
            motion[STRIDE * k + INVERSE_MASS] = (float) particles.inverseMass[ids[k]];
        }
    }

    void returnMotion(float[] motion) {
        for (int k = 0; k < count; k++) {
            returnVelocity(motion, STRIDE * k, ids[k]);
        }
    }

    void copyVelocity(float[] motion, int slot, int particle) {
        motion[slot] = (float) (particles.vx[particle] - baseX);
        motion[slot + Y] = (float) (particles.vy[particle] - baseY);
    }

    /** Only the change is handed back, so a ball that nothing pushes keeps its velocity to the bit. */
    void returnVelocity(float[] motion, int slot, int particle) {
        particles.vx[particle] += motion[slot] - (float) (particles.vx[particle] - baseX);
        particles.vy[particle] += motion[slot + Y] - (float) (particles.vy[particle] - baseY);
    }
}
