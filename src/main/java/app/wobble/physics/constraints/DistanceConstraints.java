package app.wobble.physics.constraints;

import app.wobble.geometry.Numbers;
import app.wobble.physics.state.Bonds;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.RestLengths;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;

/**
 * Sticks. Each corrects velocities along its present direction, so that the coming move keeps its length. At a fine step
 * they start warm and mend errors slowly. Where the step is too coarse for that, as in a large cloth, the warm start
 * would shake them sideways: they then start cold and mend each error at once, as position-based dynamics does.
 */
public final class DistanceConstraints implements Constraint {
    /** Seconds in which a warm-started error shrinks by a factor e. The warm start decays as fast, or it would ring. */
    private static final double MENDING_TIME = 0.05;

    /** Lengths per second at which an error may be mended. More would fling an impossible frame apart. */
    private static final double FASTEST_MENDING = 60;

    /** A stick that is off by this share when it is fitted is no mere load, and settles at so many lengths a second. */
    private static final double WRONG_LENGTH = 0.05;

    private static final double SETTLING_RATE = 4;

    /** The strain that a stick should stay within, were it to bear the whole weight. */
    private static final double WANTED_STRAIN = 1e-4;

    /** Past this strain the step is coarse. Sweeps then over-relax, which makes a chain up to so many times stiffer. */
    private static final double COARSE_STRAIN = 0.005;

    private static final double MOST_STIFFENING = 3;

    public final RestLengths lengths;

    private final Bonds bonds;
    private final StickRows rows;

    /** By row: the m by which its length is still allowed to be off, and the m/s at which that shrinks. */
    private final double[] slack;

    private final double[] settlingSpeed;
    private boolean settling;

    /** Seconds of force that the impulses stand for. */
    private double kick = 1;

    private double relaxation = 1;
    private double mendingTime = MENDING_TIME;

    public DistanceConstraints(ParticleRange range, Bonds bonds) {
        this.bonds = bonds;
        lengths = new RestLengths(range, bonds);
        rows = new StickRows(range, bonds);
        slack = new double[rows.count];
        settlingSpeed = new double[rows.count];
    }

    /** Reads the ends and their masses. That is needed at first, and again when links move to another island. */
    public void locate() {
        rows.locate();
    }

    /** A row under a tension F stretches by about h² F over its mass. Half the sticks at a particle share its load. */
    @Override
    public double wantedRate(double weight) {
        double strainPerNewton = 0;
        for (int row = 0; row < rows.directed; row++) {
            double share = Math.min(1, 2 * rows.solitude[row]);
            strainPerNewton = Math.max(
                    strainPerNewton, rows.mass[row] > 0 ? share / (rows.mass[row] * bonds.length[rows.bond[row]]) : 0);
        }
        return weight > 0 ? Math.sqrt(weight * strainPerNewton / WANTED_STRAIN) : 0;
    }

    @Override
    public void fit(Substep step, double weight) {
        double tooLong = step.h * wantedRate(weight);
        double stiffening = Numbers.clamp(tooLong * tooLong * WANTED_STRAIN / COARSE_STRAIN, 1, MOST_STIFFENING);
        relaxation = 2 * stiffening / (1 + stiffening);
        mendingTime = stiffening > 1 ? step.h : MENDING_TIME;
        lengths.flex(step, 0);
        settling = false;
        for (int row = 0; row < rows.count; row++) {
            double wanted = lengths.current()[rows.bond[row]];
            double length = rows.presentLength(row);
            slack[row] = Math.abs(length - wanted) > WRONG_LENGTH * wanted ? length - wanted : 0;
            settlingSpeed[row] = SETTLING_RATE * Math.max(Math.abs(length), wanted);
            settling |= slack[row] != 0;
            rows.rest[row] = wanted + slack[row];
        }
    }

    @Override
    public boolean isEmpty() {
        return rows.count == 0;
    }

    @Override
    public int rows() {
        return rows.count;
    }

    @Override
    public void prepare(Substep step) {
        rows.measure(step.h);
        rows.aim(step.h, mendingTime, FASTEST_MENDING);
        if (settling || lengths.vary()) {
            followRestLengths(step);
        }
        rows.warmStart((1 - step.h / mendingTime) * step.kick / kick, step);
        kick = step.kick;
    }

    @Override
    public boolean solve(Substep step, boolean forward) {
        return rows.sweep(relaxation, forward, step.tolerance);
    }

    @Override
    public void transmit(double[] changeX, double[] changeY, boolean forward) {
        rows.transmit(changeX, changeY, forward);
    }

    @Override
    public void readTensions(float[] into, int first) {
        for (int row = 0; row < rows.count; row++) {
            int at = first + rows.bond[row];
            double pull = -rows.impulse[row] * rows.mass[row] / kick;
            into[at] = (float) (row < rows.directed ? pull : Numbers.length(into[at], pull));
        }
    }

    /** The particles and the range must have been restored first. */
    @Override
    public void transfer(Snapshot snapshot) {
        lengths.transfer(snapshot);
        rows.transfer(snapshot);
        snapshot.array(slack);
        snapshot.array(settlingSpeed);
        settling = snapshot.value(settling);
        kick = snapshot.value(kick);
        relaxation = snapshot.value(relaxation);
        mendingTime = snapshot.value(mendingTime);
    }

    private void followRestLengths(Substep step) {
        lengths.flex(step, step.h);
        settling = false;
        for (int row = 0; row < rows.count; row++) {
            slack[row] -= Numbers.clamp(slack[row], -step.h * settlingSpeed[row], step.h * settlingSpeed[row]);
            settling |= slack[row] != 0;
            double next = lengths.current()[rows.bond[row]] + slack[row];
            rows.target[row] += (next - rows.rest[row]) / step.h;
            rows.rest[row] = next;
        }
    }
}
