package app.wobble.physics.state;

import java.util.function.DoubleSupplier;

/**
 * A stiffness that takes hold little by little when it is raised, as a sagging body that became stiff at once would hold
 * an enormous energy. While something holds the body back, it waits.
 */
public final class Modulus {
    /** 1/s at which it grows. */
    private static final double RATE = 8;

    /** The forces may double while it takes hold, which is four times the energy. */
    private static final double HEADROOM = 4;

    /** Keeps products finite. No step could honour more. */
    private static final double GREATEST = 1e60;

    /** Joules that the body would store now at a modulus of 1, and those that it may store in any case. */
    private final DoubleSupplier energyPerUnit;

    private final DoubleSupplier leastEnergy;

    private double asked;
    private double value = Double.NaN;

    /** Joules that it stored when it was last raised, or NaN once {@link #settle} has taken note. */
    private double stored = Double.NaN;

    /** Joules past which it waits. */
    private double mostEnergy;

    public Modulus(DoubleSupplier energyPerUnit, DoubleSupplier leastEnergy) {
        this.energyPerUnit = energyPerUnit;
        this.leastEnergy = leastEnergy;
    }

    public double value() {
        return value;
    }

    /** The first that is asked holds at once, and so does a lower one. */
    public void ask(double next) {
        double before = asked;
        asked = Math.min(next, GREATEST);
        if (!(value < asked)) {
            value = asked;
        } else if (asked != before && Double.isNaN(stored)) {
            stored = value * energyPerUnit.getAsDouble();
            mostEnergy = value < before ? Math.min(mostEnergy, HEADROOM * stored) : HEADROOM * stored;
        }
    }

    /** Takes all that is asked at once. */
    public void takeHold() {
        value = asked;
        stored = Double.NaN;
    }

    /** Has it start from no more than so many joules, and what it may store in any case. */
    public void startFrom(double joules) {
        stored = joules;
        mostEnergy = HEADROOM * joules;
    }

    /** Takes as much of what is asked as is harmless at once. The least energy must be known by now. */
    public void settle() {
        if (!Double.isNaN(stored)) {
            double harmless = (stored + leastEnergy.getAsDouble()) / energyPerUnit.getAsDouble();
            value = harmless < asked ? harmless : asked;
            stored = Double.NaN;
        }
    }

    public void advance(double h) {
        if (value < asked) {
            double bearable = (mostEnergy + leastEnergy.getAsDouble()) / energyPerUnit.getAsDouble();
            value = Math.min(asked, bearable > value ? Math.min(bearable, value * (1 + RATE * h)) : value);
        }
    }

    public void transfer(Snapshot snapshot) {
        asked = snapshot.value(asked);
        value = snapshot.value(value);
        stored = snapshot.value(stored);
        mostEnergy = snapshot.value(mostEnergy);
    }
}
