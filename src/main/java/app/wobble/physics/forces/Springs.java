package app.wobble.physics.forces;

import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Scheduler;
import app.wobble.scene.Material;
import app.wobble.scene.Spring;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hooke springs with dashpots. All forces are taken from the same positions, so their order cannot matter. */
public final class Springs {
    /** s²: a spring's own dashpot is this times its stiffness and its material's damping. It kills the buzz. */
    private static final double BUZZ_DAMPING = 0.0005;

    /** Keeps sums of stiffness over mass finite. No step could honour more. */
    private static final double GREATEST = 1e60;

    /** m. Two particles at one place are taken to be this far apart along x. */
    private static final double SHORTEST = 1e-60;

    public final Bonds bonds;

    /** N/m and N·s/m as simulated, which may be less than asked. */
    double[] stiffness = new double[0];

    double[] dashpot = new double[0];

    /** N/m in the layout before, or empty if the springs are new. */
    private double[] earlier = new double[0];

    private final BitSet softened = new BitSet();
    private double buzzDamping;

    /** Stands in for the first of the bonds, if they are a large cluster's. */
    private @Nullable PairBlock block;

    Springs(Bonds bonds) {
        this.bonds = bonds;
    }

    /** Takes the constants that the design asks for. */
    void tune(List<Spring> listed, Material material, double pairFactor) {
        earlier = stiffness;
        stiffness = new double[bonds.count];
        dashpot = new double[bonds.count];
        buzzDamping = Math.min(material.damping() * BUZZ_DAMPING, GREATEST);
        for (int i = 0; i < bonds.count; i++) {
            int origin = bonds.origin[i];
            Spring spring = origin >= 0 ? listed.get(origin) : null;
            Double own = spring == null ? null : spring.stiffness();
            double asked =
                    own != null ? own : material.stiffness() * (isPair(origin) && pairFactor > 0 ? pairFactor : 1);
            stiffness[i] = bonds.share[i] * (asked < GREATEST ? asked : GREATEST);
            dashpot[i] = spring == null ? 0 : bonds.share[i] * Math.min(spring.dashpot(), GREATEST);
        }
    }

    /** Softens whatever is too stiff for the step, and then adds the material's own dashpots. */
    void limitStiffness(Loads loads, int first, double h) {
        softened.clear();
        for (int i = 0; i < bonds.count; i++) {
            double safe =
                    loads.safe(stiffness[i], first + bonds.a[i], first + bonds.b[i], Loads.STIFFNESS_LIMIT / (h * h));
            boolean soft = safe < 0.999 * stiffness[i];
            if (soft) {
                softened.set(i);
            }
            stiffness[i] = safe;
            // What is too stiff for the step would ring at the rate of the step, which means nothing.
            dashpot[i] += safe * (soft && h > buzzDamping ? h : buzzDamping);
        }
    }

    void limitDashpots(Loads loads, int first, double h) {
        for (int i = 0; i < bonds.count; i++) {
            dashpot[i] = loads.safe(dashpot[i], first + bonds.a[i], first + bonds.b[i], Loads.DASHPOT_LIMIT / h);
        }
    }

    boolean limited() {
        return !softened.isEmpty();
    }

    /** The share of a spring's present stretch that may pull at once: what keeps its force as it was. */
    double bearable(int i) {
        if (earlier.length != bonds.count) {
            return softened.get(i) ? 0 : 1;
        }
        return stiffness[i] > earlier[i] ? earlier[i] / stiffness[i] : 1;
    }

    /**
     * Readies them for steps of {@code h} seconds.
     *
     * @param steady whether lengths and constants stay as they are, with no yielding or tearing
     */
    void pack(boolean steady, double h) {
        block = steady ? PairBlock.of(bonds, block) : null;
        if (block != null) {
            block.load(stiffness, dashpot, h);
        }
    }

    void packAllowance(double[] allowance) {
        if (block != null && allowance.length > 0) {
            block.loadAllowance(allowance);
        }
    }

    /** Whether they are so many that they share out their own work. */
    boolean isShared() {
        return block != null && block.isShared();
    }

    /** How many of them take the vector path. */
    int packed() {
        return block == null ? 0 : block.count;
    }

    /** Adds each spring's force to its ends. Bond indices count from {@code first}. */
    void pull(Particles particles, int first, RestLengths lengths, Scheduler scheduler) {
        if (block != null) {
            block.pull(particles, first, lengths.shareAllowed(), scheduler);
        }
        pullSingly(particles, first, lengths.current(), packed(), bonds.count);
    }

    /** Springs in a row mostly start at one particle, which is read and written once for all of them. */
    void pullSingly(Particles particles, int first, double[] rest, int from, int end) {
        double[] x = particles.x;
        double[] y = particles.y;
        double[] vx = particles.vx;
        double[] vy = particles.vy;
        double[] forceX = particles.forceX;
        double[] forceY = particles.forceY;
        int i = from;
        while (i < end) {
            int start = bonds.a[i];
            int a = first + start;
            double ax = x[a];
            double ay = y[a];
            double avx = vx[a];
            double avy = vy[a];
            double sumX = 0;
            double sumY = 0;
            do {
                int b = first + bonds.b[i];
                double dx = x[b] - ax;
                double dy = y[b] - ay;
                double squared = dx * dx + dy * dy;
                if (squared < SHORTEST * SHORTEST) {
                    dx = SHORTEST;
                    squared = SHORTEST * SHORTEST;
                }
                double length = Math.sqrt(squared);
                double parting = (vx[b] - avx) * dx + (vy[b] - avy) * dy;
                double perMetre = (stiffness[i] * (length - rest[i]) * length + dashpot[i] * parting) / squared;
                sumX += perMetre * dx;
                sumY += perMetre * dy;
                forceX[b] -= perMetre * dx;
                forceY[b] -= perMetre * dy;
            } while (++i < end && bonds.a[i] == start);
            forceX[a] += sumX;
            forceY[a] += sumY;
        }
    }

    /** Joules that easing has yet to give back, were nothing to move. */
    double pentEnergy(RestLengths lengths) {
        double[] allowance = lengths.allowance();
        double twice = 0;
        for (int i = 0; i < allowance.length; i++) {
            twice += stiffness[i] * allowance[i] * allowance[i];
        }
        return twice / 2 * lengths.shareAllowed() * lengths.shareAllowed();
    }

    /** Joules stored. */
    double energy(Particles particles, int first, RestLengths lengths) {
        double twice = 0;
        for (int i = 0; i < bonds.count; i++) {
            double stretch = particles.distance(first + bonds.a[i], first + bonds.b[i]) - lengths.of(i);
            twice += stiffness[i] * stretch * stretch;
        }
        return twice / 2;
    }

    private static boolean isPair(int origin) {
        return origin == Bonds.PAIR || origin == Bonds.LIP;
    }
}
