package app.wobble.physics.recovery;

import app.wobble.physics.core.Particles;

/** Tells cheaply whether some particles still lie, relative to each other, close to where they once did. */
final class Leeway {
    private final int[] members;

    /** m from the first member. */
    private final double[] offsetX;

    private final double[] offsetY;
    private double allowed;

    Leeway(int[] members) {
        this.members = members;
        offsetX = new double[members.length];
        offsetY = new double[members.length];
    }

    /** From now on each may stray by this many metres. */
    void renew(Particles particles, double metres) {
        allowed = metres;
        for (int k = 0; k < members.length; k++) {
            offsetX[k] = particles.x[members[k]] - particles.x[members[0]];
            offsetY[k] = particles.y[members[k]] - particles.y[members[0]];
        }
    }

    /** Whether none will have strayed too far after a move of {@code h} seconds. */
    boolean holds(Particles particles, double h) {
        double originX = particles.x[members[0]] + h * particles.vx[members[0]];
        double originY = particles.y[members[0]] + h * particles.vy[members[0]];
        for (int k = 0; k < members.length; k++) {
            int i = members[k];
            double strayX = particles.x[i] + h * particles.vx[i] - originX - offsetX[k];
            double strayY = particles.y[i] + h * particles.vy[i] - originY - offsetY[k];
            if (!(Math.abs(strayX) + Math.abs(strayY) < allowed)) {
                return false;
            }
        }
        return true;
    }
}
