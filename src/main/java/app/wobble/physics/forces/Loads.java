package app.wobble.physics.forces;

import app.wobble.physics.state.ParticleRange;

/** How hard each particle is driven by the springs or the dashpots on it: the sum of their constants over its mass. */
final class Loads {
    /** The part of an even share of a limit that a spring keeps, however stiff its neighbours are. */
    private static final double RESERVED = 0.1;

    private final Springs[] tables;
    private final double[][] constants;

    /** The particle that the arrays below begin at. */
    private final int first;

    private final double[] load;

    /** The load that a constant of 1 on every spring would give. */
    private final double[] unitLoad;

    private double peak;

    /** @param constants by table, and then by spring */
    Loads(Springs[] tables, double[][] constants) {
        this.tables = tables;
        this.constants = constants;
        boolean alone = tables.length == 1;
        first = alone ? tables[0].range.first : 0;
        load = new double[alone ? tables[0].range.count : tables[0].range.particles.count];
        unitLoad = new double[load.length];
        for (int t = 0; t < tables.length; t++) {
            for (int i = 0; i < constants[t].length; i++) {
                add(tables[t].range, tables[t].bonds.a[i], constants[t][i]);
                add(tables[t].range, tables[t].bonds.b[i], constants[t][i]);
            }
        }
        for (Springs springs : tables) {
            for (int i = 0; i < springs.bonds.count; i++) {
                double both = onEnds(load, springs, i);
                peak = both > peak ? both : peak;
            }
        }
    }

    /** The greatest load on the two ends of any spring. */
    double peak() {
        return peak;
    }

    /** The constants, each reduced if the load on its ends is past the limit. */
    double[][] limitedTo(double limit) {
        if (peak <= limit) {
            return constants;
        }
        double[][] safe = new double[tables.length][];
        for (int t = 0; t < tables.length; t++) {
            safe[t] = constants[t].clone();
            for (int i = 0; i < safe[t].length; i++) {
                double both = onEnds(load, tables[t], i);
                if (both > limit) {
                    double reserved = Math.min(safe[t][i], RESERVED * limit / onEnds(unitLoad, tables[t], i));
                    safe[t][i] = Math.max(safe[t][i] * (limit / both), reserved);
                }
            }
        }
        return safe;
    }

    private void add(ParticleRange range, int particle, double constant) {
        int at = range.first + particle;
        load[at - first] += constant * range.particles.inverseMass[at];
        unitLoad[at - first] += range.particles.inverseMass[at];
    }

    private double onEnds(double[] values, Springs springs, int i) {
        int offset = springs.range.first - first;
        return values[offset + springs.bonds.a[i]] + values[offset + springs.bonds.b[i]];
    }
}
