package app.wobble.physics.body;

import app.wobble.geometry.Numbers;
import app.wobble.physics.core.Particles;

/** Rigid sticks. Each corrects velocities along its present direction so that the coming move keeps its length. */
final class Sticks {
    /** Lengths per second at which a stick that starts at the wrong length grows to the right one. */
    private static final double SETTLING_RATE = 4;

    /** Lengths per second at which an error may be corrected. More would fling an impossible frame apart. */
    private static final double CORRECTION_RATE = 60;

    /** rad²: a stick that turns this far in a substep is no longer followed truly, and loses energy instead. */
    private static final double SHARPEST_TURN = 0.1;

    final Bonds bonds;

    private double[] nx = new double[0];
    private double[] ny = new double[0];

    /** m/s at which the ends must part. */
    private double[] parting = new double[0];

    /** kg: the reduced mass of the two ends. */
    private double[] mass = new double[0];

    /** m by which the length is still allowed to be off. */
    private double[] slack = new double[0];

    private double[] settlingSpeed = new double[0];

    Sticks(Bonds bonds) {
        this.bonds = bonds;
    }

    /** Accepts the present lengths as the place to settle from, so that a wrong length is no blow. */
    void tune(Particles particles, int first, double[] rest) {
        boolean same = slack.length == bonds.count;
        if (!same) {
            nx = new double[bonds.count];
            ny = new double[bonds.count];
            parting = new double[bonds.count];
            mass = new double[bonds.count];
            slack = new double[bonds.count];
            settlingSpeed = new double[bonds.count];
        }
        for (int i = 0; i < bonds.count; i++) {
            int a = first + bonds.a[i];
            int b = first + bonds.b[i];
            double mobility = particles.inverseMass[a] + particles.inverseMass[b];
            double length = particles.distance(a, b);
            mass[i] = mobility > 0 ? 1 / mobility : 0;
            // The slight stretch of a stick under load is no wrong length.
            slack[i] = Math.abs(length - rest[i]) > 0.05 * rest[i] ? length - rest[i] : 0;
            settlingSpeed[i] = SETTLING_RATE * Math.max(length, rest[i]);
        }
    }

    /** Works out each stick's direction and wanted speed. An error may be mended at {@code leastCap} m/s or more. */
    void aim(Particles particles, int first, double[] rest, double h, double leastCap) {
        double[] x = particles.x;
        double[] y = particles.y;
        double perSecond = 1 / h;
        for (int i = 0; i < bonds.count; i++) {
            int a = first + bonds.a[i];
            int b = first + bonds.b[i];
            double dx = x[b] - x[a];
            double dy = y[b] - y[a];
            double length = Math.sqrt(dx * dx + dy * dy);
            double inverse = length > 0 ? 1 / length : 0;
            nx[i] = length > 0 ? dx * inverse : 1;
            ny[i] = dy * inverse;
            if (slack[i] != 0) {
                slack[i] -= Numbers.clamp(slack[i], -h * settlingSpeed[i], h * settlingSpeed[i]);
            }
            double wanted = rest[i] + slack[i];
            // Swinging sideways lengthens a stick too. Allowing for that is what keeps a pendulum's energy.
            double sideways =
                    h * ((particles.vy[b] - particles.vy[a]) * nx[i] - (particles.vx[b] - particles.vx[a]) * ny[i]);
            double turn = wanted > 0 ? sideways * sideways / (wanted * wanted) : 0;
            double shortening = turn < SHARPEST_TURN ? wanted * turn / 2 * (1 - turn / SHARPEST_TURN) : 0;
            double cap = Math.max(CORRECTION_RATE * wanted, leastCap) + settlingSpeed[i];
            parting[i] = -shortening * perSecond + Numbers.clamp((wanted - length) * perSecond, -cap, cap);
        }
    }

    /** One pass over the sticks. Passes must go both ways: a one-way sweep gains energy on a rigid cluster. */
    void sweep(Particles particles, int first, boolean forward) {
        double[] vx = particles.vx;
        double[] vy = particles.vy;
        double[] inverseMass = particles.inverseMass;
        int last = bonds.count - 1;
        for (int k = 0; k <= last; k++) {
            int i = forward ? k : last - k;
            int a = first + bonds.a[i];
            int b = first + bonds.b[i];
            double impulse = mass[i] * (parting[i] - (vx[b] - vx[a]) * nx[i] - (vy[b] - vy[a]) * ny[i]);
            double impulseX = impulse * nx[i];
            double impulseY = impulse * ny[i];
            vx[a] -= inverseMass[a] * impulseX;
            vy[a] -= inverseMass[a] * impulseY;
            vx[b] += inverseMass[b] * impulseX;
            vy[b] += inverseMass[b] * impulseY;
        }
    }
}
