package app.wobble.physics.forces;

import app.wobble.physics.state.Particles;

/** How hard each particle is driven by the springs or the dashpots on it, which decides how short a step must be. */
final class Loads {
    /** A spring is stable while h² times the sum of k/m over both its ends stays below this. */
    static final double STIFFNESS_LIMIT = 1.5;

    /** The same for h times the sum of c/m. */
    static final double DASHPOT_LIMIT = 0.9;

    /** The part of an even share of the limit that a spring keeps, however stiff its neighbours are. */
    private static final double RESERVED = 0.1;

    private final double[] inverseMass;
    private final double[] load;

    /** The load that a constant of 1 on every spring would give. */
    private final double[] unitLoad;

    Loads(Particles particles) {
        inverseMass = particles.inverseMass;
        load = new double[particles.count];
        unitLoad = new double[particles.count];
    }

    void add(Bonds bonds, int first, double[] constants) {
        for (int i = 0; i < bonds.count; i++) {
            add(first + bonds.a[i], constants[i]);
            add(first + bonds.b[i], constants[i]);
        }
    }

    /** The greatest load on the two ends of any of these bonds. */
    double peak(Bonds bonds, int first) {
        double peak = 0;
        for (int i = 0; i < bonds.count; i++) {
            double both = load[first + bonds.a[i]] + load[first + bonds.b[i]];
            peak = both > peak ? both : peak;
        }
        return peak;
    }

    /** The constant of a bond between a and b, reduced if their load is past the limit. */
    double safe(double constant, int a, int b, double limit) {
        double both = load[a] + load[b];
        if (both <= limit) {
            return constant;
        }
        return Math.max(constant * (limit / both), Math.min(constant, RESERVED * limit / (unitLoad[a] + unitLoad[b])));
    }

    private void add(int particle, double constant) {
        load[particle] += constant * inverseMass[particle];
        unitLoad[particle] += inverseMass[particle];
    }
}
