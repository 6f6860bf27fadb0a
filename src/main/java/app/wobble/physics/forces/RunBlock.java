package app.wobble.physics.forces;

import app.wobble.physics.state.Particles;
import java.util.Arrays;

/**
 * The springs that start at some consecutive particles, sorted into runs. In a run each particle is joined to the one
 * that comes a fixed stride after it, so vector instructions need no gather. A gap in a run has no stiffness. The JIT
 * vectorises a loop only if it is short and indexes every array alike from 0, which is why the ends are copied.
 */
final class RunBlock {
    /** The most particles. Their scratch arrays fit the innermost cache. */
    static final int WIDTH = 256;

    static final int LONGEST_STRIDE = 256;

    /** m added to each distance along x, so that two particles at one place part that way. It rounds away otherwise. */
    private static final double NUDGE = 1e-60;

    private final int first;

    /** By run, in rising order. */
    private final int[] strides;

    /** By run: how many particles it spans, and its constants for each. */
    private final int[] spans;

    private final double[][] length;
    private final double[][] stiffness;
    private final double[][] dashpot;

    /** How many particles are near ends, and how many are ends at all. */
    private int starts;

    private int ends;

    RunBlock(int first, int width, int[] strides) {
        this.first = first;
        this.strides = strides;
        spans = new int[strides.length];
        length = new double[strides.length][width];
        stiffness = new double[strides.length][width];
        dashpot = new double[strides.length][width];
    }

    /** Takes in a spring between two of the world's particles, and returns its place, or -1 if there is none for it. */
    int add(int near, int far, Springs springs, int spring) {
        int run = Arrays.binarySearch(strides, far - near);
        int lane = near - first;
        if (run < 0 || stiffness[run][lane] != 0 || springs.stiffness[spring] == 0) {
            return -1;
        }
        stiffness[run][lane] = springs.stiffness[spring];
        dashpot[run][lane] = springs.dashpot[spring];
        spans[run] = Math.max(spans[run], lane + 1);
        starts = Math.max(starts, lane + 1);
        ends = Math.max(ends, far - first + 1);
        return run * WIDTH + lane;
    }

    void setLength(int place, double metres) {
        length[place / WIDTH][place % WIDTH] = metres;
    }

    boolean isEmpty() {
        return starts == 0;
    }

    /** Adds each spring's force to its ends. */
    void pull(Particles particles, RunScratch scratch) {
        System.arraycopy(particles.x, first, scratch.x, 0, starts);
        System.arraycopy(particles.y, first, scratch.y, 0, starts);
        System.arraycopy(particles.vx, first, scratch.vx, 0, starts);
        System.arraycopy(particles.vy, first, scratch.vy, 0, starts);
        System.arraycopy(particles.forceX, first, scratch.nearX, 0, ends);
        System.arraycopy(particles.forceY, first, scratch.nearY, 0, ends);
        for (int run = strides.length - 1; run >= 0; run--) {
            pull(run, particles, scratch);
            int step = strides[run] - (run == 0 ? 0 : strides[run - 1]);
            advance(scratch.farX, step);
            advance(scratch.farY, step);
        }
        drain(scratch.farX, scratch.nearX, ends);
        drain(scratch.farY, scratch.nearY, ends);
        System.arraycopy(scratch.nearX, 0, particles.forceX, first, ends);
        System.arraycopy(scratch.nearY, 0, particles.forceY, first, ends);
    }

    private void pull(int run, Particles particles, RunScratch scratch) {
        int count = spans[run];
        int far = first + strides[run];
        System.arraycopy(particles.x, far, scratch.dx, 0, count);
        System.arraycopy(particles.y, far, scratch.dy, 0, count);
        System.arraycopy(particles.vx, far, scratch.dvx, 0, count);
        System.arraycopy(particles.vy, far, scratch.dvy, 0, count);
        project(scratch.dx, scratch.x, scratch.dvx, scratch.vx, NUDGE, count);
        project(scratch.dy, scratch.y, scratch.dvy, scratch.vy, 0, count);
        measure(scratch.dx, scratch.dy, scratch.dvx, scratch.dvy, count);
        tense(scratch.dvy, length[run], scratch.dvx, stiffness[run], dashpot[run], count);
        apply(scratch.dvy, scratch.dx, scratch.nearX, scratch.farX, count);
        apply(scratch.dvy, scratch.dy, scratch.nearY, scratch.farY, count);
    }

    /** For one axis: turns the far ends into offsets, and their speeds into the speed of parting times the offset. */
    private static void project(
            double[] far, double[] near, double[] farSpeed, double[] speed, double nudge, int count) {
        for (int i = 0; i < count; i++) {
            double offset = far[i] - near[i] + nudge;
            far[i] = offset;
            farSpeed[i] = (farSpeed[i] - speed[i]) * offset;
        }
    }

    /** Adds up the two axes' parting in the first of them, and leaves the distance in the second. */
    private static void measure(double[] dx, double[] dy, double[] parting, double[] distance, int count) {
        for (int i = 0; i < count; i++) {
            parting[i] += distance[i];
            distance[i] = Math.sqrt(dx[i] * dx[i] + dy[i] * dy[i] + Double.MIN_NORMAL);
        }
    }

    /** Replaces each distance with the tension divided by it. */
    private static void tense(
            double[] distance, double[] rest, double[] parting, double[] stiffness, double[] dashpot, int count) {
        for (int i = 0; i < count; i++) {
            double length = distance[i];
            distance[i] = (stiffness[i] * (length - rest[i]) * length + dashpot[i] * parting[i]) / (length * length);
        }
    }

    private static void apply(double[] tension, double[] offset, double[] near, double[] far, int count) {
        for (int i = 0; i < count; i++) {
            double force = tension[i] * offset[i];
            near[i] += force;
            far[i] -= force;
        }
    }

    /** Moves the far ends' forces along. After the last run each has come its whole stride. */
    private void advance(double[] forces, int step) {
        if (step < ends) {
            System.arraycopy(forces, 0, forces, step, ends - step);
            Arrays.fill(forces, 0, step, 0);
        }
    }

    private static void drain(double[] from, double[] into, int count) {
        for (int i = 0; i < count; i++) {
            into[i] += from[i];
            from[i] = 0;
        }
    }
}
