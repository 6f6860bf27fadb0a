package app.wobble.physics.forces;

import app.wobble.geometry.Numbers;
import app.wobble.physics.state.Particles;
import java.util.Arrays;

/** Rigid sticks. Each corrects velocities along its present direction so that the coming move keeps its length. */
final class DistanceConstraints {
    /** Lengths per second at which a stick that starts at the wrong length grows to the right one. */
    private static final double SETTLING_RATE = 4;

    /** Lengths per second at which an error may be corrected. More would fling an impossible frame apart. */
    private static final double CORRECTION_RATE = 60;

    /** rad²: a stick that turns this far in a substep is no longer followed truly, and loses energy instead. */
    private static final double SHARPEST_TURN = 0.1;

    /** Within this share of its squared length, a stick is measured without a root. */
    private static final double NEARLY_RIGHT = 0.04;

    /** A long chain stretches with the square of the step. Past this step, in s, overshooting makes up for that. */
    private static final double LONGEST_PLAIN_STEP = 1 / 840.0;

    /** The most times stiffer that overshooting makes a chain. More would leave a lone stick soft. */
    private static final double MOST_GAIN = 3;

    final Bonds bonds;

    /** In the order of the sweep. */
    private Stick[] sticks = {};

    /** By bond: the metres by which the length is still allowed to be off, and the m/s at which that shrinks. */
    private double[] slack = {};

    private double[] settlingSpeed = {};

    private static final class Stick {
        /** Its position among the bonds, and its ends among the world's particles. */
        int bond;

        int a;
        int b;
        boolean settling;
        double nx;
        double ny;

        /** m/s at which the ends must part. */
        double parting;

        /** The share of a correction that each end takes. */
        double shareA;

        double shareB;
    }

    DistanceConstraints(Bonds bonds) {
        this.bonds = bonds;
    }

    /** Accepts the present lengths as the place to settle from, so that a wrong length is no blow. */
    void tune(Particles particles, int first, double[] rest, double h) {
        if (sticks.length != bonds.count) {
            sticks = Arrays.stream(SweepOrder.of(bonds))
                    .mapToObj(DistanceConstraints::stickFor)
                    .toArray(Stick[]::new);
            slack = new double[bonds.count];
            settlingSpeed = new double[bonds.count];
        }
        double gain = Numbers.clamp(h * h / (LONGEST_PLAIN_STEP * LONGEST_PLAIN_STEP), 1, MOST_GAIN);
        double overshoot = 2 * gain / (1 + gain);
        for (Stick stick : sticks) {
            stick.a = first + bonds.a[stick.bond];
            stick.b = first + bonds.b[stick.bond];
            double mobility = particles.inverseMass[stick.a] + particles.inverseMass[stick.b];
            stick.shareA = mobility > 0 ? overshoot * particles.inverseMass[stick.a] / mobility : 0;
            stick.shareB = mobility > 0 ? overshoot * particles.inverseMass[stick.b] / mobility : 0;
            double length = particles.distance(stick.a, stick.b);
            double wanted = rest[stick.bond];
            // The slight stretch of a stick under load is no wrong length.
            stick.settling = Math.abs(length - wanted) > 0.05 * wanted;
            slack[stick.bond] = stick.settling ? length - wanted : 0;
            settlingSpeed[stick.bond] = SETTLING_RATE * Math.max(length, wanted);
        }
    }

    /** Works out each stick's direction and wanted speed. An error may be mended at {@code leastCap} m/s or more. */
    void aim(Particles particles, double[] rest, double h, double leastCap) {
        double[] x = particles.x;
        double[] y = particles.y;
        double[] vx = particles.vx;
        double[] vy = particles.vy;
        double perSecond = 1 / h;
        double nearlyRight = Math.min(NEARLY_RIGHT, 2 * CORRECTION_RATE * h);
        for (Stick stick : sticks) {
            int a = stick.a;
            int b = stick.b;
            double dx = x[b] - x[a];
            double dy = y[b] - y[a];
            double wanted = rest[stick.bond];
            double inverse = 1 / wanted;
            dx *= inverse;
            dy *= inverse;
            double error = dx * dx + dy * dy - 1;
            if (Math.abs(error) < nearlyRight && !stick.settling) {
                double unit = 1 + error * (0.375 * error - 0.5);
                stick.nx = dx * unit;
                stick.ny = dy * unit;
                double angle = h * inverse * ((vy[b] - vy[a]) * dx - (vx[b] - vx[a]) * dy);
                stick.parting = wanted * perSecond * (error * (0.125 * error - 0.5) - shortening(angle));
            } else {
                aimFromAfar(stick, particles, wanted, h, leastCap);
            }
        }
    }

    /** Passes must go both ways: a one-way sweep gains energy on a rigid cluster. */
    void sweepForward(Particles particles) {
        for (Stick stick : sticks) {
            correct(stick, particles.vx, particles.vy);
        }
    }

    void sweepBackward(Particles particles) {
        for (int i = sticks.length - 1; i >= 0; i--) {
            correct(sticks[i], particles.vx, particles.vy);
        }
    }

    private void aimFromAfar(Stick stick, Particles particles, double rest, double h, double leastCap) {
        int a = stick.a;
        int b = stick.b;
        double settling = settlingSpeed[stick.bond];
        slack[stick.bond] -= Numbers.clamp(slack[stick.bond], -h * settling, h * settling);
        stick.settling = slack[stick.bond] != 0;
        double wanted = rest + slack[stick.bond];
        double length = particles.distance(a, b);
        stick.nx = length > 0 ? (particles.x[b] - particles.x[a]) / length : 1;
        stick.ny = length > 0 ? (particles.y[b] - particles.y[a]) / length : 0;
        double sideways =
                (particles.vy[b] - particles.vy[a]) * stick.nx - (particles.vx[b] - particles.vx[a]) * stick.ny;
        double cap = Math.max(CORRECTION_RATE * wanted, leastCap) + settling;
        stick.parting =
                Numbers.clamp((wanted - length) / h, -cap, cap) - wanted * shortening(h * sideways / wanted) / h;
    }

    /** Swinging lengthens a stick too. Allowing for that, as a share of its length, keeps a pendulum's energy. */
    private static double shortening(double angle) {
        double turn = angle * angle;
        return turn < SHARPEST_TURN ? turn * (0.5 - turn * (0.5 / SHARPEST_TURN)) : 0;
    }

    private static void correct(Stick stick, double[] vx, double[] vy) {
        int a = stick.a;
        int b = stick.b;
        double ax = vx[a];
        double ay = vy[a];
        double bx = vx[b];
        double by = vy[b];
        double lacking = stick.parting - (bx - ax) * stick.nx - (by - ay) * stick.ny;
        double alongX = lacking * stick.nx;
        double alongY = lacking * stick.ny;
        vx[a] = ax - stick.shareA * alongX;
        vy[a] = ay - stick.shareA * alongY;
        vx[b] = bx + stick.shareB * alongX;
        vy[b] = by + stick.shareB * alongY;
    }

    private static Stick stickFor(int bond) {
        Stick stick = new Stick();
        stick.bond = bond;
        return stick;
    }
}
