package app.wobble.physics.constraints;

import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.RigidBody;
import org.jspecify.annotations.Nullable;

/** The particle at one end of a joint. If its body is rigid, an impulse there moves and turns the whole. */
public final class Attachment {
    private final ParticleRange range;
    private final int particle;
    private final @Nullable RigidBody rigid;

    /** The island's particle that an impulse moves, and the m from that to here. */
    private int mover;

    double armX;
    double armY;

    double inverseMass;
    double inverseInertia;

    public Attachment(ParticleRange range, int particle, @Nullable RigidBody rigid) {
        this.range = range;
        this.particle = particle;
        this.rigid = rigid;
    }

    Particles particles() {
        return range.particles;
    }

    void measure() {
        mover = rigid == null ? range.first + particle : rigid.center();
        armX = x() - range.particles.x[mover];
        armY = y() - range.particles.y[mover];
        inverseMass = range.particles.inverseMass[mover];
        inverseInertia = rigid == null ? 0 : rigid.inverseInertia();
    }

    double x() {
        return range.particles.x[range.first + particle];
    }

    double y() {
        return range.particles.y[range.first + particle];
    }

    /** Of velocities or shifts, given by their x. */
    double spin(double[] x) {
        return rigid == null ? 0 : x[mover + 1];
    }

    double rateX(double[] x) {
        return x[mover] - spin(x) * armY;
    }

    double rateY(double[] x, double[] y) {
        return y[mover] + spin(x) * armX;
    }

    void push(double impulseX, double impulseY, double[] toX, double[] toY) {
        add(impulseX, impulseY, inverseMass, inverseInertia, toX, toY);
    }

    void addForce(double forceX, double forceY) {
        add(forceX, forceY, 1, 1, range.particles.forceX, range.particles.forceY);
    }

    private void add(double x, double y, double linear, double angular, double[] toX, double[] toY) {
        toX[mover] += linear * x;
        toY[mover] += linear * y;
        if (rigid != null) {
            toX[mover + 1] += angular * (armX * y - armY * x);
        }
    }
}
