package app.wobble.physics.collision;

import app.wobble.physics.state.Particles;
import app.wobble.scene.Walls;

/** The four walls, numbered left, right, bottom, top. One that is absent lies infinitely far off. */
public final class Room {
    private static final double[] NORMAL_X = {1, -1, 0, 0};
    private static final double[] NORMAL_Y = {0, 0, 1, -1};

    private final Particles particles;

    /** m: each wall's place, measured along its normal. */
    private final double[] offsets;

    Room(Particles particles, Walls walls) {
        this.particles = particles;
        offsets = new double[] {walls.left(), -walls.right(), walls.bottom(), -walls.top()};
    }

    public static double normalX(int wall) {
        return NORMAL_X[wall];
    }

    public static double normalY(int wall) {
        return NORMAL_Y[wall];
    }

    /** m from a particle's surface to a wall. */
    public double gap(int particle, int wall) {
        return particles.x[particle] * NORMAL_X[wall]
                + particles.y[particle] * NORMAL_Y[wall]
                - offsets[wall]
                - particles.radius[particle];
    }

    /** Whether a particle's surface is more than so many metres from every wall. */
    public boolean isClear(int particle, double metres) {
        double x = particles.x[particle];
        double y = particles.y[particle];
        double least = metres + particles.radius[particle];
        return x - offsets[0] > least && -x - offsets[1] > least && y - offsets[2] > least && -y - offsets[3] > least;
    }

    /** The last resort in a violent substep: whatever would end up further beyond a wall is held back. */
    public void confine(double h) {
        for (int i = 0; i < particles.count; i++) {
            for (int wall = 0; wall < 4 && particles.inverseMass[i] > 0; wall++) {
                double move = (h * particles.vx[i] + particles.shiftX[i]) * NORMAL_X[wall]
                        + (h * particles.vy[i] + particles.shiftY[i]) * NORMAL_Y[wall];
                double beyond = -move - Math.max(0, gap(i, wall));
                if (beyond > 0) {
                    particles.shiftX[i] += beyond * NORMAL_X[wall];
                    particles.shiftY[i] += beyond * NORMAL_Y[wall];
                }
            }
        }
    }
}
