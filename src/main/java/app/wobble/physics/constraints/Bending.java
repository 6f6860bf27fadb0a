package app.wobble.physics.constraints;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.PortableStreams;
import app.wobble.physics.state.Elbows;
import app.wobble.physics.state.Modulus;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;
import app.wobble.scene.Material;
import java.util.Arrays;

/**
 * Resists bending at each elbow of a chain. While the step can follow it, it is a plain force, which keeps its energy.
 * Beyond that it pushes as it will a little later, which is stable at any stiffness. Each chain is then solved exactly,
 * as sweeps would take the fourth power of its length to converge.
 */
public final class Bending implements Constraint {
    /** The most that h² times an elbow's squared frequency may be for a plain force. */
    private static final double EXPLICIT_LIMIT = 1;

    /**
     * A rod that is so many times too stiff for a plain force holds its angles as a stick holds its length. A kink in it is
     * then mended by shifts, at so many rad/s at the most, since the energy that it stands for would fling the rod.
     */
    private static final double AS_GOOD_AS_RIGID = 1e6;

    private static final double FASTEST_MENDING = 4;

    /** As a share of the squared rest length: the least that counts, so that a collapsed bond divides by no zero. */
    private static final double SHORTEST = 1e-12;

    private final ParticleRange range;
    private final Elbows elbows;
    private final Modulus rigidity;

    /** By elbow: 1/m, how the bend grows as each of its three particles moves. */
    private final double[] gradientX;

    private final double[] gradientY;

    /** By elbow: its radians, its N·m·s in this substep, and scratch. */
    private final double[] bend;

    private final double[] impulse;
    private final double[] change;

    private final BandMatrix matrix;

    /** Seconds by which it looks ahead, and the seconds of torque that the impulses stand for. */
    private double lead;

    private double kick = 1;

    /** From 0 to 1: how far it is as good as rigid in this substep. */
    private double rigidShare;

    /** Joules that it may store in any case while its stiffness takes hold. */
    private double leastEnergy;

    public Bending(ParticleRange range, Elbows elbows) {
        this.range = range;
        this.elbows = elbows;
        rigidity = new Modulus(this::energyPerUnit, () -> leastEnergy);
        gradientX = new double[3 * elbows.count];
        gradientY = new double[3 * elbows.count];
        bend = new double[elbows.count];
        impulse = new double[elbows.count];
        change = new double[elbows.count];
        matrix = new BandMatrix(elbows.count);
    }

    @Override
    public boolean isEmpty() {
        return elbows.count == 0;
    }

    @Override
    public int rows() {
        return lead > 0 ? elbows.count : 0;
    }

    @Override
    public void takeHold() {
        rigidity.takeHold();
    }

    @Override
    public void tune(Material material) {
        rigidity.ask(material.bending());
    }

    @Override
    public void fit(Substep step, double weight) {
        double reach = PortableStreams.sum(Arrays.stream(elbows.length)) / 4;
        double mass = PortableStreams.sum(Arrays.stream(range.particles.mass, range.first, range.end()));
        // What lifts it by a quarter of its length, and moves it that far in a second.
        leastEnergy = weight * reach + mass * reach * reach / 2;
        rigidity.settle();
    }

    @Override
    public void startFrom(double joules) {
        rigidity.startFrom(joules);
    }

    @Override
    public double energy() {
        return rigidity.value() > 0 ? rigidity.value() * energyPerUnit() : 0;
    }

    @Override
    public void prepare(Substep step) {
        rigidity.advance(step.h);
        lead = 0;
        if (rigidity.value() == 0) {
            return;
        }
        double load = 0;
        for (int k = 0; k < elbows.count; k++) {
            measure(k);
            // A zigzag is the fastest mode, at 8/3 of what one elbow has alone.
            load = Math.max(load, 8.0 / 3 * stiffness(k) * coupling(k, k));
        }
        double excess = step.h * step.h * load / EXPLICIT_LIMIT;
        rigidShare = 1 / (1 + AS_GOOD_AS_RIGID / excess * (AS_GOOD_AS_RIGID / excess));
        lead = excess > 1 ? step.h * (1 - 1 / excess) : 0;

        double kept = warmShare(step);
        for (int k = 0; k < elbows.count; k++) {
            double torque = lead > 0 ? kept * impulse[k] / kick : -stiffness(k) * bend[k];
            impulse[k] = Double.isFinite(torque) ? torque * step.kick : 0;
            push(k, impulse[k] / step.kick, false, range.particles.forceX, range.particles.forceY);
        }
        kick = step.kick;
        for (int run = 0; lead > 0 && run + 1 < elbows.runs.length; run++) {
            factor(elbows.runs[run], elbows.runs[run + 1]);
        }
    }

    @Override
    public boolean solve(Substep step, boolean forward) {
        boolean settled = true;
        for (int run = 0; lead > 0 && run + 1 < elbows.runs.length; run++) {
            settled &= solve(elbows.runs[run], elbows.runs[run + 1], step.tolerance);
        }
        return settled;
    }

    @Override
    public void correctPositions(Substep step) {
        Particles particles = range.particles;
        for (int run = 0; lead > 0 && run + 1 < elbows.runs.length; run++) {
            int from = elbows.runs[run];
            int to = elbows.runs[run + 1];
            for (int k = from; k < to; k++) {
                change[k] = rigidShare
                        * (step.h * Numbers.clamp(unbalanced(k) / 4, -FASTEST_MENDING, FASTEST_MENDING)
                                - rate(k, particles.shiftX, particles.shiftY));
            }
            matrix.solve(from, to, change);
            for (int k = from; k < to; k++) {
                push(k, Double.isFinite(change[k]) ? change[k] : 0, true, particles.shiftX, particles.shiftY);
            }
        }
    }

    @Override
    public void transfer(Snapshot snapshot) {
        rigidity.transfer(snapshot);
        leastEnergy = snapshot.value(leastEnergy);
        snapshot.array(impulse);
        kick = snapshot.value(kick);
    }

    private boolean solve(int from, int to, double tolerance) {
        Particles particles = range.particles;
        for (int k = from; k < to; k++) {
            change[k] = (1 - rigidShare) * unbalanced(k) - rate(k, particles.vx, particles.vy);
        }
        matrix.solve(from, to, change);
        boolean settled = true;
        for (int k = from; k < to; k++) {
            if (Double.isFinite(change[k])) {
                impulse[k] += change[k];
                push(k, change[k], true, particles.vx, particles.vy);
                settled &= Math.abs(change[k]) * matrix.pivot(k) * elbows.length[k] <= tolerance;
            }
        }
        return settled;
    }

    /** rad/s at which an elbow should straighten, for the part of its bend that its torque does not stand for. */
    private double unbalanced(int k) {
        return -bend[k] / lead - impulse[k] * compliance(k);
    }

    /** How fast some velocities or shifts bend it. */
    private double rate(int k, double[] x, double[] y) {
        double rate = 0;
        for (int j = 3 * k; j < 3 * k + 3; j++) {
            int i = range.first + elbows.particles[j];
            rate += gradientX[j] * x[i] + gradientY[j] * y[i];
        }
        return rate;
    }

    private void factor(int from, int to) {
        for (int k = from; k < to; k++) {
            matrix.eliminate(
                    from,
                    k,
                    k - 2 < from ? 0 : coupling(k, k - 2),
                    k - 1 < from ? 0 : coupling(k, k - 1),
                    coupling(k, k) + compliance(k));
        }
    }

    private void measure(int k) {
        bend[k] = elbows.bend(k);
        measureEnd(k, 3 * k, 1);
        measureEnd(k, 3 * k + 2, -1);
        gradientX[3 * k + 1] = -gradientX[3 * k] - gradientX[3 * k + 2];
        gradientY[3 * k + 1] = -gradientY[3 * k] - gradientY[3 * k + 2];
    }

    private void measureEnd(int k, int end, double sense) {
        Particles particles = range.particles;
        int middle = range.first + elbows.particles[3 * k + 1];
        double dx = particles.x[middle] - particles.x[range.first + elbows.particles[end]];
        double dy = particles.y[middle] - particles.y[range.first + elbows.particles[end]];
        double perSquare = sense / Math.max(dx * dx + dy * dy, SHORTEST * elbows.length[k] * elbows.length[k]);
        gradientX[end] = -dy * perSquare;
        gradientY[end] = dx * perSquare;
    }

    /** rad/s that one elbow gains from a unit impulse at another. */
    private double coupling(int one, int other) {
        double sum = 0;
        for (int i = 3 * one; i < 3 * one + 3; i++) {
            for (int j = 3 * other; j < 3 * other + 3; j++) {
                if (elbows.particles[i] == elbows.particles[j]) {
                    sum += range.particles.inverseMass[range.first + elbows.particles[i]]
                            * (gradientX[i] * gradientX[j] + gradientY[i] * gradientY[j]);
                }
            }
        }
        return sum;
    }

    private void push(int k, double amount, boolean perMass, double[] toX, double[] toY) {
        for (int j = 3 * k; j < 3 * k + 3; j++) {
            int i = range.first + elbows.particles[j];
            double own = perMass ? amount * range.particles.inverseMass[i] : amount;
            toX[i] += own * gradientX[j];
            toY[i] += own * gradientY[j];
        }
    }

    /** N·m for each radian. */
    private double stiffness(int k) {
        return rigidity.value() / elbows.length[k];
    }

    private double compliance(int k) {
        return 1 / (kick * lead * stiffness(k));
    }

    private double energyPerUnit() {
        double twice = 0;
        for (int k = 0; k < elbows.count; k++) {
            double radians = elbows.bend(k);
            twice += radians * radians / elbows.length[k];
        }
        return twice / 2;
    }

    /** The share of the last torques to start from. Any that could move a particle by a bond's length would shake it. */
    private double warmShare(Substep step) {
        double most = 1;
        for (int k = 0; k < elbows.count; k++) {
            double shear = impulse[k] - (k > 0 ? impulse[k - 1] : impulse[k]);
            most = Math.max(most, step.h * Math.abs(shear) * coupling(k, k));
        }
        return 1 / most;
    }
}
