package app.wobble.physics.forces;

import app.wobble.physics.state.Substep;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;

/**
 * Keeps explicit springs stable: finds the step that they need, and softens them if they get a longer one. It takes
 * together the tables of springs that share particles, which are a body's own or those of linked bodies and their links.
 */
public final class StabilityLimit {
    /** A spring is stable while h² times the sum of k/m over both its ends stays below this. */
    private static final double STIFFNESS_LIMIT = 1.5;

    /** The same for h times the sum of c/m. */
    private static final double DASHPOT_LIMIT = 0.9;

    private final Springs[] tables;

    public StabilityLimit(Springs... tables) {
        this.tables = tables;
    }

    /** Brings each table's {@link Force#neededRate} up to date. */
    public void measure() {
        boolean tuned = false;
        for (Springs springs : tables) {
            tuned |= springs.shortestStep == Double.POSITIVE_INFINITY;
        }
        if (tuned) {
            double rate = Math.max(
                    Math.sqrt(new Loads(tables, each(Springs::askedStiffness)).peak() / STIFFNESS_LIMIT),
                    new Loads(tables, each(Springs::askedDashpots)).peak() / DASHPOT_LIMIT);
            for (Springs springs : tables) {
                springs.neededRate = rate;
            }
        }
    }

    /** Fits the constants to a step, unless they stand for it already. */
    public void fit(Substep step) {
        for (Springs springs : tables) {
            if (step.h < springs.shortestStep || step.h > springs.longestStep) {
                refit(step);
                return;
            }
        }
    }

    private void refit(Substep step) {
        double h = step.h;
        double[][] asked = each(Springs::askedStiffness);
        Loads stiffnessLoads = new Loads(tables, asked);
        double[][] stiffness = stiffnessLoads.limitedTo(STIFFNESS_LIMIT / (h * h));
        double[][] dashpots = each(Springs::askedDashpots);
        for (int t = 0; t < tables.length; t++) {
            addBuzzDamping(tables[t], asked[t], stiffness[t], dashpots[t], h);
        }
        Loads dashpotLoads = new Loads(tables, dashpots);
        dashpots = dashpotLoads.limitedTo(DASHPOT_LIMIT / h);
        double longest =
                Math.min(Math.sqrt(STIFFNESS_LIMIT / stiffnessLoads.peak()), DASHPOT_LIMIT / dashpotLoads.peak());
        for (int t = 0; t < tables.length; t++) {
            Springs springs = tables[t];
            double[] earlier = springs.sudden && springs.stiffness.length > 0 ? stiffness[t] : springs.stiffness;
            springs.sudden = false;
            springs.stiffness = stiffness[t];
            springs.dashpot = dashpots[t];
            springs.shortestStep = h <= longest ? 0 : h;
            springs.longestStep = Math.max(h, longest);
            springs.refitted = true;
            springs.lengths.flex(step, 0);
            if (!springs.stiffening.takeUpInherited()) {
                springs.stiffening.takeUp(bearable(earlier, asked[t], stiffness[t]));
            }
        }
    }

    private static void addBuzzDamping(Springs springs, double[] asked, double[] safe, double[] dashpots, double h) {
        springs.softened = false;
        for (int i = 0; i < asked.length; i++) {
            boolean soft = isSoftened(asked[i], safe[i]);
            springs.softened |= soft;
            // What is too stiff for the step would ring at the rate of the step, which means nothing.
            dashpots[i] += safe[i] * (soft && h > springs.buzzDamping ? h : springs.buzzDamping);
        }
    }

    /** The share of each spring's present stretch that may pull at once: what keeps its force as it was. */
    private static IntToDoubleFunction bearable(double[] earlier, double[] asked, double[] safe) {
        if (earlier.length == 0) {
            return i -> isSoftened(asked[i], safe[i]) ? 0 : 1;
        }
        return i -> safe[i] > earlier[i] ? earlier[i] / safe[i] : 1;
    }

    private static boolean isSoftened(double asked, double safe) {
        return safe < 0.999 * asked;
    }

    private double[][] each(Function<Springs, double[]> constants) {
        return Arrays.stream(tables).map(constants).toArray(double[][]::new);
    }
}
