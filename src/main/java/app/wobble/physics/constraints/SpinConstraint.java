package app.wobble.physics.constraints;

import app.wobble.geometry.Numbers;
import app.wobble.physics.state.Orientation;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;
import org.jspecify.annotations.Nullable;

/** Holds the spin of one body, relative to another or to the room, within a range and with a bounded torque. */
public abstract class SpinConstraint implements Constraint {
    /** rad/s: a change below this counts as converged. */
    private static final double TOLERANCE = 1e-3;

    /** Of either body: they are in one island. */
    final ParticleRange range;

    /** rad/s, and N·m. {@link #aim} sets them for each substep. */
    double slowest;

    double fastest;
    double strongest;

    private final Orientation body;
    private final @Nullable Orientation base;

    /** kg·m² of the two together, or 0 if neither can turn. */
    private double inertia;

    /** N·m·s on the body, and the seconds of torque that it stands for. */
    private double impulse;

    private double kick = 1;

    SpinConstraint(ParticleRange range, Orientation body, @Nullable Orientation base) {
        this.range = range;
        this.body = body;
        this.base = base;
    }

    abstract void aim(Substep step);

    @Override
    public int rows() {
        return 1;
    }

    @Override
    public void prepare(Substep step) {
        body.measure();
        if (base != null) {
            base.measure();
        }
        aim(step);
        double mobility = body.inverseInertia() + (base == null ? 0 : base.inverseInertia());
        inertia = mobility > 0 ? 1 / mobility : 0;
        double torque = Numbers.clamp(impulse / kick, -strongest, strongest);
        kick = step.kick;
        impulse = torque * kick;
        body.addTorque(torque);
        if (base != null) {
            base.addTorque(-torque);
        }
    }

    @Override
    public boolean solve(Substep step, boolean forward) {
        Particles particles = range.particles;
        double unaided = spin(particles.vx, particles.vy) - impulse / inertia;
        double wanted = inertia * (Numbers.clamp(unaided, slowest, fastest) - unaided);
        double change =
                Double.isFinite(wanted) ? Numbers.clamp(wanted, -strongest * kick, strongest * kick) - impulse : 0;
        impulse += change;
        twist(change, particles.vx, particles.vy);
        return Math.abs(change) <= TOLERANCE * inertia;
    }

    @Override
    public void transfer(Snapshot snapshot) {
        impulse = snapshot.value(impulse);
        kick = snapshot.value(kick);
    }

    /** Radians of the body less those of its base. */
    double angle() {
        return body.angle() - (base == null ? 0 : base.angle());
    }

    double spin(double[] x, double[] y) {
        return body.spin(x, y) - (base == null ? 0 : base.spin(x, y));
    }

    /** Adds so many radians between the two to the coming move. */
    void shift(double radians) {
        twist(inertia * radians, range.particles.shiftX, range.particles.shiftY);
    }

    private void twist(double amount, double[] toX, double[] toY) {
        if (amount != 0 && Double.isFinite(amount)) {
            body.addSpin(amount * body.inverseInertia(), toX, toY);
            if (base != null) {
                base.addSpin(-amount * base.inverseInertia(), toX, toY);
            }
        }
    }
}
