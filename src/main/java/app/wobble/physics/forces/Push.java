package app.wobble.physics.forces;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.PortableMath;
import app.wobble.geometry.Vec2;
import app.wobble.physics.state.Orientation;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.RigidBody;
import app.wobble.physics.state.Substep;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A force or an impulse that a program gives a body. On the whole it is shared out by mass. At a point it goes to the
 * particles nearby, and a couple on the whole makes its torque exact.
 */
public final class Push implements Force {
    /** The share of a body's size over which a push at a point spreads. */
    private static final double SPREAD = 0.25;

    /**
     * What is asked for.
     *
     * @param amount N, or N·s
     * @param point m: where it acts, if not on the whole
     * @param torque N·m, or N·m·s, besides
     */
    public record Load(Vec2 amount, @Nullable Vec2 point, double torque) {}

    private final ParticleRange range;
    private final Orientation orientation;
    private final Vec2 amount;

    /** Each particle's share of the amount. */
    private final double[] shares;

    private final double couple;

    /** @param size m: that of the body */
    public Push(Load load, ParticleRange range, Orientation orientation, double size) {
        this.range = range;
        this.orientation = orientation;
        amount = load.amount;
        Vec2 point = load.point;
        shares = Arrays.copyOfRange(range.particles.mass, range.first, range.end());
        if (point != null) {
            favour(point, SPREAD * size);
        }
        double total = 0;
        for (double share : shares) {
            total += share;
        }
        double torque = load.torque;
        for (int i = 0; i < shares.length; i++) {
            shares[i] /= total;
            torque += point == null
                    ? 0
                    : shares[i] * point.minus(range.position(i)).cross(amount);
        }
        couple = torque;
    }

    @Override
    public void apply(Substep step) {
        for (int i = 0; i < shares.length; i++) {
            range.particles.forceX[range.first + i] += shares[i] * amount.x();
            range.particles.forceY[range.first + i] += shares[i] * amount.y();
        }
        if (couple != 0) {
            orientation.measure();
            orientation.addTorque(couple);
        }
    }

    /** Acts at once, as an impulse. */
    public void strike() {
        Particles particles = range.particles;
        double turning = couple;
        if (orientation instanceof RigidBody rigid) {
            int center = rigid.center();
            for (int i = 0; i < shares.length; i++) {
                turning += shares[i]
                        * range.position(i).minus(particles.position(center)).cross(amount);
            }
            speedUp(center, 1);
        } else {
            for (int i = 0; i < shares.length; i++) {
                speedUp(range.first + i, shares[i]);
            }
        }
        orientation.measure();
        orientation.addSpin(Particles.limited(turning * orientation.inverseInertia()), particles.vx, particles.vy);
    }

    private void speedUp(int i, double share) {
        Particles particles = range.particles;
        particles.vx[i] = Particles.limited(particles.vx[i] + share * amount.x() * particles.inverseMass[i]);
        particles.vy[i] = Particles.limited(particles.vy[i] + share * amount.y() * particles.inverseMass[i]);
    }

    /** Weighs the shares by a bell curve around a point. The nearest particle keeps all of its own, however far. */
    private void favour(Vec2 point, double reach) {
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < shares.length; i++) {
            nearest = Math.min(nearest, range.position(i).distanceTo(point));
        }
        for (int i = 0; i < shares.length; i++) {
            double further = Numbers.clamp((range.position(i).distanceTo(point) - nearest) / reach, 0, 100);
            shares[i] *= PortableMath.exp(-further * further);
        }
    }
}
