package app.wobble.physics.forces;

import app.wobble.physics.state.Bonds;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Lets springs that are made stiffer take hold little by little. A sagging body that became rigid at once would hold
 * an enormous energy. Instead the stretch that its springs cannot bear is added to their rest lengths, as an
 * allowance, and is given back as the body straightens up. While something holds the body back, it waits.
 */
public final class Stiffening {
    /** The forces may double while it takes hold, which is four times the energy. */
    private static final double HEADROOM = 4;

    private static final double[] NONE = {};

    /** Joules that the springs may store in any case, to bear the body's weight and set it moving. */
    public double leastEnergy = Double.POSITIVE_INFINITY;

    private final Springs springs;
    private final Easing easing = new Easing();

    /** m added to each length when the easing began, or empty for none. */
    private double[] allowance = NONE;

    private double[] unstrained = NONE;

    /** Joules that the springs may store for the load that they bore. */
    private double loadEnergy;

    private double inherited = Double.NaN;

    Stiffening(Springs springs) {
        this.springs = springs;
    }

    /** m at which each spring bears no force. */
    public double[] unstrained() {
        return allowance.length == 0 ? springs.lengths.current() : unstrained;
    }

    /** Has each spring pull with only a share of its present stretch, and with all of it in a while. */
    public void takeUp(IntToDoubleFunction bearable) {
        Bonds bonds = springs.bonds;
        if (IntStream.range(0, bonds.count).allMatch(i -> bearable.applyAsDouble(i) == 1)) {
            return;
        }
        boolean underWay = allowance.length > 0;
        double[] taken = new double[bonds.count];
        for (int i = 0; i < bonds.count; i++) {
            double held = underWay ? easing.left() * allowance[i] : 0;
            double stretch = springs.range.distance(bonds.a[i], bonds.b[i])
                    - springs.lengths.current()[i]
                    - held;
            double more = (1 - bearable.applyAsDouble(i)) * stretch;
            taken[i] = held + (Double.isFinite(more) ? more : 0);
        }
        allowance = taken;
        unstrained = new double[bonds.count];
        easing.begin();
        addAllowance();
        double now = HEADROOM * springs.energy();
        loadEnergy = underWay ? Math.min(loadEnergy, now) : now;
    }

    /** Has springs that replace others, after a tear or an edit, start with no more than the joules that those held. */
    public void succeed(double joules) {
        inherited = joules;
    }

    /** Once the springs have their constants. Says whether they replace others. */
    boolean takeUpInherited() {
        double held = inherited;
        inherited = Double.NaN;
        double now = Double.isNaN(held) ? 0 : springs.energy();
        if (now > held + leastEnergy) {
            takeUp(spring -> Math.sqrt(held / now));
        }
        return !Double.isNaN(held);
    }

    /** The same array for as long as its content stands. */
    double[] allowance() {
        return allowance;
    }

    double shareAllowed() {
        return allowance.length == 0 ? 0 : easing.left();
    }

    void advance(Substep step) {
        if (allowance.length == 0) {
            return;
        }
        if (!(springs.energy() > loadEnergy + leastEnergy)) {
            easing.advance(step.h);
        }
        addAllowance();
        allowance = easing.left() > 0 ? allowance : NONE;
    }

    void transfer(Snapshot snapshot) {
        easing.transfer(snapshot);
        allowance = snapshot.array(allowance);
        unstrained = snapshot.array(unstrained);
        loadEnergy = snapshot.value(loadEnergy);
        leastEnergy = snapshot.value(leastEnergy);
    }

    private void addAllowance() {
        double[] lengths = springs.lengths.current();
        double left = easing.left();
        for (int i = 0; i < unstrained.length; i++) {
            unstrained[i] = lengths[i] + left * allowance[i];
        }
    }
}
