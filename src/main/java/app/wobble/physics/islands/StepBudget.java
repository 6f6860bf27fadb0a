package app.wobble.physics.islands;

import app.wobble.geometry.Numbers;
import app.wobble.scene.frame.Frame;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * Chooses each island's substeps. An island gets what it asks for unless the whole scene passes a budget of work. Then
 * the costliest islands give way first.
 */
final class StepBudget {
    /** Work per frame that accuracy may ask for, and the greater amount that stability may. */
    private static final double FOR_ACCURACY = 300_000;

    private static final double FOR_STABILITY = 1_500_000;

    private static final int LEAST = 8;

    private static final int USUAL = 16;
    private static final int MOST_FOR_ACCURACY = 128;
    private static final int MOST_FOR_STABILITY = 256;

    private StepBudget() {}

    static void share(List<Island> islands, Surroundings around) {
        Integer asked = around.settings().substeps();
        double accuracy = fairShare(islands, StepBudget::wanted, FOR_ACCURACY);
        double stability = fairShare(islands, StepBudget::needed, FOR_STABILITY);
        for (Island island : islands) {
            // Powers of two, so that the step seldom changes as bodies come and go.
            int accurate =
                    Math.max(LEAST, Integer.highestOneBit((int) Math.min(wanted(island), accuracy / island.work)));
            int stable = (int) Math.min(needed(island), stability / island.work);
            island.fit(asked != null ? asked : Math.max(accurate, stable), around);
        }
    }

    private static int wanted(Island island) {
        int substeps = (int) Numbers.clamp(Math.ceil(island.wantedRate / Frame.PER_SECOND), USUAL, MOST_FOR_ACCURACY);
        return Integer.highestOneBit(2 * substeps - 1);
    }

    private static int needed(Island island) {
        return (int) Math.min(Math.ceil(island.neededRate / Frame.PER_SECOND), MOST_FOR_STABILITY);
    }

    /** The most work that one island may have, by max-min fairness; infinite if the budget covers them all. */
    private static double fairShare(List<Island> islands, ToIntFunction<Island> substeps, double budget) {
        double[] costs = islands.stream()
                .mapToDouble(island -> (double) island.work * substeps.applyAsInt(island))
                .sorted()
                .toArray();
        double left = budget;
        for (int i = 0; i < costs.length; i++) {
            if (costs[i] * (costs.length - i) > left) {
                return left / (costs.length - i);
            }
            left -= costs[i];
        }
        return Double.POSITIVE_INFINITY;
    }
}
