package app.wobble.physics.forces;

import app.wobble.physics.state.Bonds;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Scratch;

/** Works out the forces of any table of springs, in three loops, so that the one with the root is vectorised. */
final class SpringKernel {
    /** m. Two particles at one place are taken to be this far apart along x. */
    private static final double NUDGE = 1e-60;

    private SpringKernel() {}

    /**
     * Adds the forces of a table's springs.
     *
     * @param first the particle that their ends count from
     * @param from the spring to begin with
     */
    static void pull(
            Particles particles,
            int first,
            Scratch scratch,
            Bonds bonds,
            int from,
            double[] rest,
            double[] stiffness,
            double[] dashpot) {
        double[] dx = scratch.column(0, bonds.count);
        double[] dy = scratch.column(1, bonds.count);
        double[] tension = scratch.column(2, bonds.count);
        gather(particles, first, bonds, from, dashpot, dx, dy, tension);
        tense(from, bonds.count, dx, dy, rest, stiffness, tension);
        scatter(particles, first, bonds, from, dx, dy, tension);
    }

    /** Leaves the m from end to end, and in {@code tension} the dashpot's force times the length. */
    private static void gather(
            Particles particles,
            int first,
            Bonds bonds,
            int from,
            double[] dashpot,
            double[] dx,
            double[] dy,
            double[] tension) {

        double[] x = particles.x;
        double[] y = particles.y;
        double[] vx = particles.vx;
        double[] vy = particles.vy;
        for (int i = from, end = bonds.count; i < end; i++) {
            int a = first + bonds.a[i];
            int b = first + bonds.b[i];
            double across = x[b] - x[a] + NUDGE;
            double up = y[b] - y[a];
            tension[i] = dashpot[i] * ((vx[b] - vx[a]) * across + (vy[b] - vy[a]) * up);
            dx[i] = across;
            dy[i] = up;
        }
    }

    /** Makes that the whole force over the length. */
    private static void tense(
            int from, int end, double[] dx, double[] dy, double[] rest, double[] stiffness, double[] tension) {
        for (int i = from; i < end; i++) {
            double squared = dx[i] * dx[i] + dy[i] * dy[i] + NUDGE * NUDGE;
            double length = Math.sqrt(squared);
            tension[i] = (stiffness[i] * (length - rest[i]) * length + tension[i]) / squared;
        }
    }

    private static void scatter(
            Particles particles, int first, Bonds bonds, int from, double[] dx, double[] dy, double[] tension) {
        double[] forceX = particles.forceX;
        double[] forceY = particles.forceY;
        for (int i = from, end = bonds.count; i < end; i++) {
            int a = first + bonds.a[i];
            int b = first + bonds.b[i];
            double x = tension[i] * dx[i];
            double y = tension[i] * dy[i];
            forceX[a] += x;
            forceY[a] += y;
            forceX[b] -= x;
            forceY[b] -= y;
        }
    }
}
