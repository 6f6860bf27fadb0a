package app.wobble.physics.recovery;

import app.wobble.physics.state.Particles;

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

    /**
     * From now on each may stray by this many metres from where a move of {@code h} seconds would take it. Under a steady
     * load that move is the same in every substep, though contacts then undo it.
     */
    void renew(Particles particles, double h, double metres) {
        allowed = metres;
        double originX = particles.x[members[0]] + h * particles.vx[members[0]];
        double originY = particles.y[members[0]] + h * particles.vy[members[0]];
        for (int k = 0; k < members.length; k++) {
            int i = members[k];
            offsetX[k] = particles.x[i] + h * particles.vx[i] - originX;
            offsetY[k] = particles.y[i] + h * particles.vy[i] - originY;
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
