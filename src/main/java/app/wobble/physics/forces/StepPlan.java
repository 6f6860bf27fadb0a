package app.wobble.physics.forces;

import app.wobble.geometry.Numbers;
import app.wobble.physics.state.Particles;
import app.wobble.scene.frame.Frame;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Chooses how many substeps a frame takes, from the scene alone, and fits every spring to that step. */
public final class StepPlan {
    /** Work is counted in springs. These are the rough costs of other things. */
    private static final int STICK_WORK = 3;

    private static final int PARTICLE_WORK = 6;

    /** Work per frame that stiff springs may ask for, and the lesser amount that sticks may. */
    private static final double SPRING_BUDGET = 1_500_000;

    private static final double STICK_BUDGET = 400_000;

    /** Past this much work per substep a scene is big, and starts from fewer substeps. */
    private static final int BIG = 15_000;

    private static final int LEAST = 16;
    private static final int LEAST_WHEN_BIG = 8;
    private static final int MOST_FOR_SPRINGS = 256;
    private static final int MOST_FOR_STICKS = 128;

    private StepPlan() {}

    /**
     * Returns the number of substeps, having softened whatever is too stiff for it.
     *
     * @param leastRate the substeps a second that something else needs, such as pressure
     * @param asked the scene's own number, if it has one
     */
    public static int fit(Particles particles, List<Wiring> wirings, double leastRate, @Nullable Integer asked) {
        Loads stiffness = loads(particles, wirings, springs -> springs.stiffness);
        int substeps = asked != null ? asked : choose(particles, wirings, stiffness, leastRate);
        double h = 1.0 / (Frame.PER_SECOND * substeps);
        wirings.forEach(wiring -> wiring.springs.limitStiffness(stiffness, wiring.first, h));
        Loads dashpots = loads(particles, wirings, springs -> springs.dashpot);
        wirings.forEach(wiring -> wiring.springs.limitDashpots(dashpots, wiring.first, h));
        return substeps;
    }

    private static int choose(Particles particles, List<Wiring> wirings, Loads stiffness, double leastRate) {
        Loads dashpots = loads(particles, wirings, springs -> springs.dashpot);
        double perSecond = leastRate;
        long sticks = 0;
        long work = PARTICLE_WORK * (long) particles.count;
        for (Wiring wiring : wirings) {
            Bonds bonds = wiring.springs.bonds;
            perSecond = Math.max(perSecond, Math.sqrt(stiffness.peak(bonds, wiring.first) / Loads.STIFFNESS_LIMIT));
            perSecond = Math.max(perSecond, dashpots.peak(bonds, wiring.first) / Loads.DASHPOT_LIMIT);
            sticks += wiring.sticks.bonds.count;
            work += bonds.count + STICK_WORK * (long) wiring.sticks.bonds.count;
        }
        double floor = work > BIG ? LEAST_WHEN_BIG : LEAST;
        double least = sticks > 0 ? Numbers.clamp(STICK_BUDGET / work, floor, MOST_FOR_STICKS) : floor;
        double most = Numbers.clamp(SPRING_BUDGET / work, least, MOST_FOR_SPRINGS);
        return (int) Numbers.clamp(Math.ceil(perSecond / Frame.PER_SECOND), least, most);
    }

    private static Loads loads(Particles particles, List<Wiring> wirings, Function<Springs, double[]> constants) {
        Loads loads = new Loads(particles);
        wirings.forEach(wiring -> loads.add(wiring.springs.bonds, wiring.first, constants.apply(wiring.springs)));
        return loads;
    }
}
