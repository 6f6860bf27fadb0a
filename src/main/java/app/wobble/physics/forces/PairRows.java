package app.wobble.physics.forces;

import java.util.Arrays;

/**
 * Works out the forces of some rows of a {@link PairBlock}. The JIT turns a loop into vector instructions only if it is
 * short and indexes every array alike from 0, which is why the far ends are copies and the work is split into so many loops.
 */
final class PairRows {
    /** Added to each distance along x, so that two particles at one place part that way. It rounds away otherwise. */
    private static final float NUDGE = 1e-15f;

    final float[] forceX;
    final float[] forceY;

    private final PairBlock block;
    private final int firstRow;
    private final int endRow;

    /** The far ends, and the forces on them. Each cluster's are rotated by one more in each row. */
    private final float[] farX;

    private final float[] farY;
    private final float[] farVx;
    private final float[] farVy;
    private final float[] farForceX;
    private final float[] farForceY;

    private final float[] dx;
    private final float[] dy;
    private final float[] parting;
    private final float[] distance;
    private final float[] eased;

    PairRows(PairBlock block, int firstRow, int endRow) {
        this.block = block;
        this.firstRow = firstRow;
        this.endRow = endRow;
        int width = block.x.length;
        forceX = new float[width];
        forceY = new float[width];
        farX = new float[width];
        farY = new float[width];
        farVx = new float[width];
        farVy = new float[width];
        farForceX = new float[width];
        farForceY = new float[width];
        dx = new float[width];
        dy = new float[width];
        parting = new float[width];
        distance = new float[width];
        eased = new float[width];
    }

    void pull() {
        Arrays.fill(forceX, 0);
        Arrays.fill(forceY, 0);
        Arrays.fill(farForceX, 0);
        Arrays.fill(farForceY, 0);
        begin(block.x, farX);
        begin(block.y, farY);
        begin(block.vx, farVx);
        begin(block.vy, farVy);
        for (int row = firstRow; row < endRow; row++) {
            pull(row);
        }
        end(farForceX, forceX);
        end(farForceY, forceY);
    }

    void add(PairRows other) {
        add(other.forceX, forceX);
        add(other.forceY, forceY);
    }

    private void pull(int row) {
        float[] rest = block.length[row];
        int width = rest.length;

        rotate(farForceX, width);
        rotate(farForceY, width);
        measure(width, farX, farY, block.x, block.y, dx, dy, distance);
        project(width, farVx, farVy, block.vx, block.vy, dx, dy, parting);
        // Well ahead of the next row, as a vector cannot be loaded while a part of it is still being stored.
        rotate(farX, width);
        rotate(farY, width);
        rotate(farVx, width);
        rotate(farVy, width);
        if (block.easing) {
            ease(rest, block.allowance[row], block.allowed, eased);
            rest = eased;
        }
        tense(width, distance, rest, parting, block.stiffness[row], block.dashpot[row]);
        apply(width, distance, dx, forceX, farForceX);
        apply(width, distance, dy, forceY, farForceY);
    }

    /** Copies values, rotated as they are in its first row. */
    private void begin(float[] values, float[] far) {
        System.arraycopy(values, 0, far, 0, far.length);
        for (int k = 0; k < block.starts.length - 1 && firstRow > 0; k++) {
            copyRotated(values, far, k, firstRow);
        }
        rotate(far, far.length);
    }

    /** Turns each cluster's forces on the far ends back by as many rows as it has had, and adds them. */
    private void end(float[] far, float[] forces) {
        for (int k = 0; k < block.starts.length - 1; k++) {
            int size = block.starts[k + 1] - block.starts[k];
            copyRotated(far, dx, k, size - Math.min(endRow, size / 2));
        }
        add(dx, forces);
    }

    private void copyRotated(float[] from, float[] to, int cluster, int by) {
        int start = block.starts[cluster];
        int size = block.starts[cluster + 1] - start;
        System.arraycopy(from, start + by % size, to, start, size - by % size);
        System.arraycopy(from, start, to, start + size - by % size, by % size);
    }

    /** All move down by one, which leaves the first of each cluster at the end of the one before. It is handed back. */
    private void rotate(float[] values, int width) {
        int[] starts = block.starts;
        float first = values[0];
        System.arraycopy(values, 1, values, 0, width - 1);
        for (int k = 1; k < starts.length && starts[k] <= width; k++) {
            float next = values[starts[k] - 1];
            values[starts[k] - 1] = first;
            first = next;
        }
    }

    private static void measure(
            int width, float[] farX, float[] farY, float[] x, float[] y, float[] dx, float[] dy, float[] distance) {
        for (int i = 0; i < width; i++) {
            float across = farX[i] - x[i] + NUDGE;
            float up = farY[i] - y[i];
            dx[i] = across;
            dy[i] = up;
            distance[i] = (float) Math.sqrt(across * across + up * up + NUDGE * NUDGE);
        }
    }

    /** The speed at which the ends part, times their distance. */
    private static void project(
            int width, float[] farVx, float[] farVy, float[] vx, float[] vy, float[] dx, float[] dy, float[] parting) {
        for (int i = 0; i < width; i++) {
            parting[i] = (farVx[i] - vx[i]) * dx[i] + (farVy[i] - vy[i]) * dy[i];
        }
    }

    private static void ease(float[] length, float[] allowance, float[] share, float[] eased) {
        for (int i = 0; i < length.length; i++) {
            eased[i] = length[i] + share[i] * allowance[i];
        }
    }

    /** Replaces each distance with the tension divided by it. */
    private static void tense(
            int width, float[] distance, float[] rest, float[] parting, float[] stiffness, float[] dashpot) {
        for (int i = 0; i < width; i++) {
            float length = distance[i];
            distance[i] = (stiffness[i] * (length - rest[i]) * length + dashpot[i] * parting[i]) / (length * length);
        }
    }

    private static void apply(int width, float[] tension, float[] offset, float[] near, float[] far) {
        for (int i = 0; i < width; i++) {
            float force = tension[i] * offset[i];
            near[i] += force;
            far[i] -= force;
        }
    }

    private static void add(float[] values, float[] sums) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += values[i];
        }
    }
}
