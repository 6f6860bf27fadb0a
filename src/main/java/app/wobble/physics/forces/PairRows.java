package app.wobble.physics.forces;

import java.util.Arrays;

/**
 * Works out the forces of some rows of a {@link PairBlock}. The JIT turns a loop into vector instructions only if it is
 * short and indexes every array alike from 0, which is why rows are copied and the work is split into so many loops.
 */
final class PairRows {
    /** Added to each distance along x, so that two particles at one place part that way. It rounds away otherwise. */
    private static final float NUDGE = 1e-15f;

    final float[] forceX;
    final float[] forceY;

    private final PairBlock block;
    private final int firstRow;
    private final int endRow;

    /** The forces on the far ends, rotated as the row in hand is. */
    private final float[] farX;

    private final float[] farY;
    private final float[] dx;
    private final float[] dy;
    private final float[] dvx;
    private final float[] dvy;
    private final float[] distance;
    private final float[] eased;

    PairRows(PairBlock block, int firstRow, int endRow) {
        this.block = block;
        this.firstRow = firstRow;
        this.endRow = endRow;
        forceX = new float[block.size];
        forceY = new float[block.size];
        farX = new float[block.size];
        farY = new float[block.size];
        dx = new float[block.size];
        dy = new float[block.size];
        dvx = new float[block.size];
        dvy = new float[block.size];
        distance = new float[block.size];
        eased = new float[block.size];
    }

    void pull() {
        Arrays.fill(forceX, 0);
        Arrays.fill(forceY, 0);
        Arrays.fill(farX, 0);
        Arrays.fill(farY, 0);
        for (int row = firstRow; row < endRow; row++) {
            pull(row);
        }
        for (int i = 0, far = endRow + 1; i < farX.length; i++, far++) {
            far = far < farX.length ? far : far - farX.length;
            forceX[far] += farX[i];
            forceY[far] += farY[i];
        }
    }

    void add(PairRows other) {
        for (int i = 0; i < forceX.length; i++) {
            forceX[i] += other.forceX[i];
            forceY[i] += other.forceY[i];
        }
    }

    private void pull(int row) {
        System.arraycopy(block.x, row + 1, dx, 0, dx.length);
        System.arraycopy(block.y, row + 1, dy, 0, dx.length);
        System.arraycopy(block.vx, row + 1, dvx, 0, dx.length);
        System.arraycopy(block.vy, row + 1, dvy, 0, dx.length);
        measure(dx, dy, block.x, block.y, distance);
        project(dvx, dvy, block.vx, block.vy, dx, dy);
        float[] rest = block.length[row];
        if (block.allowed > 0) {
            ease(rest, block.allowance[row], block.allowed, eased);
            rest = eased;
        }
        tense(distance, rest, dvx, block.stiffness[row], block.dashpot[row]);
        apply(distance, dx, forceX, farX);
        apply(distance, dy, forceY, farY);
        rotate(farX);
        rotate(farY);
    }

    /** Turns the far ends' positions into offsets from the near ends. */
    private static void measure(float[] dx, float[] dy, float[] x, float[] y, float[] distance) {
        for (int i = 0; i < dx.length; i++) {
            float across = dx[i] - x[i] + NUDGE;
            float up = dy[i] - y[i];
            dx[i] = across;
            dy[i] = up;
            distance[i] = (float) Math.sqrt(across * across + up * up + NUDGE * NUDGE);
        }
    }

    /** Leaves in {@code dvx} the speed at which the ends part, times their distance. */
    private static void project(float[] dvx, float[] dvy, float[] vx, float[] vy, float[] dx, float[] dy) {
        for (int i = 0; i < dvx.length; i++) {
            dvx[i] = (dvx[i] - vx[i]) * dx[i] + (dvy[i] - vy[i]) * dy[i];
        }
    }

    private static void ease(float[] length, float[] allowance, float share, float[] eased) {
        for (int i = 0; i < length.length; i++) {
            eased[i] = length[i] + share * allowance[i];
        }
    }

    /** Replaces each distance with the tension divided by it. */
    private static void tense(float[] distance, float[] rest, float[] parting, float[] stiffness, float[] dashpot) {
        for (int i = 0; i < distance.length; i++) {
            float length = distance[i];
            distance[i] = (stiffness[i] * (length - rest[i]) * length + dashpot[i] * parting[i]) / (length * length);
        }
    }

    private static void apply(float[] tension, float[] offset, float[] near, float[] far) {
        for (int i = 0; i < tension.length; i++) {
            float force = tension[i] * offset[i];
            near[i] += force;
            far[i] -= force;
        }
    }

    private static void rotate(float[] values) {
        float first = values[0];
        System.arraycopy(values, 1, values, 0, values.length - 1);
        values[values.length - 1] = first;
    }
}
