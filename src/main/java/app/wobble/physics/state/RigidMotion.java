package app.wobble.physics.state;

import app.wobble.geometry.IntList;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The rigid motion that best fits some particles of a body. It has their momentum and their angular momentum. It is
 * fitted, takes impulses, and is applied within one substep, so it holds no state.
 */
public final class RigidMotion {
    /** In place of a pivot. */
    public static final int FREE = -1;

    /** Counted from the body's first particle. */
    public final int[] members;

    private final ParticleRange range;

    /** The members again, as pairs of a first particle and an end. */
    private final int[] runs;

    /** The pin that it turns about. */
    private final int pivot;

    /** The body whose motion it simply is, if that is rigid. */
    private final @Nullable RigidBody rigid;

    private double gyration;
    private double inverseMass;
    private double inverseInertia;
    private double centerX;
    private double centerY;
    private double velocityX;
    private double velocityY;
    private double spin;

    /** What impulses have added since the fit. */
    private double gainX;

    private double gainY;
    private double gainSpin;
    private boolean fitted;

    public RigidMotion(ParticleRange range, int[] members, int pivot) {
        this(range, members, pivot, null);
    }

    RigidMotion(ParticleRange range, RigidBody rigid) {
        this(range, IntStream.range(0, range.count).toArray(), FREE, rigid);
    }

    private RigidMotion(ParticleRange range, int[] members, int pivot, @Nullable RigidBody rigid) {
        this.rigid = rigid;
        this.range = range;
        this.members = members;
        this.pivot = pivot;
        runs = IntList.runsOf(members);
    }

    /**
     * Fits it, unless that was done and {@link #apply} has yet to follow. Sums are taken from one of the particles, to
     * stay exact far from the origin.
     */
    public void fit() {
        if (fitted) {
            return;
        }
        fitted = true;
        if (rigid != null) {
            read(rigid);
            return;
        }
        Particles particles = range.particles;
        int origin = range.first + (pivot == FREE ? members[0] : pivot);
        double originX = particles.x[origin];
        double originY = particles.y[origin];
        double total = 0;
        double momentX = 0;
        double momentY = 0;
        double momentumX = 0;
        double momentumY = 0;
        double second = 0;
        double angular = 0;
        for (int run = 0; run < runs.length; run += 2) {
            for (int i = range.first + runs[run], end = range.first + runs[run + 1]; i < end; i++) {
                double m = particles.mass[i];
                double mx = m * (particles.x[i] - originX);
                double my = m * (particles.y[i] - originY);
                total += m;
                momentX += mx;
                momentY += my;
                momentumX += m * particles.vx[i];
                momentumY += m * particles.vy[i];
                second += mx * (particles.x[i] - originX) + my * (particles.y[i] - originY);
                angular += mx * particles.vy[i] - my * particles.vx[i];
            }
        }

        inverseMass = 1 / total;
        double perMass = pivot == FREE ? inverseMass : 0;
        centerX = originX + momentX * perMass;
        centerY = originY + momentY * perMass;
        velocityX = pivot == FREE ? momentumX * perMass : particles.vx[origin];
        velocityY = pivot == FREE ? momentumY * perMass : particles.vy[origin];
        double inertia = second - (momentX * momentX + momentY * momentY) * perMass;
        boolean turns = inertia > 1e-12 * second;
        inverseInertia = turns ? 1 / inertia : 0;
        gyration = turns ? Math.sqrt(inertia * inverseMass) : 0;
        spin = (angular - momentX * velocityY + momentY * velocityX) * inverseInertia;
    }

    /**
     * Gives the particles the impulses since the fit, and takes away a share of their wobble about it. It does nothing
     * unless it is fitted.
     */
    public void apply(double damped) {
        if (!fitted) {
            return;
        }
        fitted = false;
        Particles particles = range.particles;
        if (rigid != null) {
            write(rigid);
            return;
        }
        double kept = 1 - damped;
        double addX = damped * velocityX + kept * gainX;
        double addY = damped * velocityY + kept * gainY;
        double addSpin = damped * spin + kept * gainSpin;
        for (int run = 0; run < runs.length; run += 2) {
            for (int i = range.first + runs[run], end = range.first + runs[run + 1]; i < end; i++) {
                if (particles.inverseMass[i] > 0) {
                    particles.vx[i] = kept * particles.vx[i] + addX - addSpin * (particles.y[i] - centerY);
                    particles.vy[i] = kept * particles.vy[i] + addY + addSpin * (particles.x[i] - centerX);
                }
            }
        }
        gainX = 0;
        gainY = 0;
        gainSpin = 0;
    }

    /** Takes away a share of the motion that other particles have relative to this one. It is then no longer fitted. */
    public void damp(int[] others, double damped) {
        fitted = false;
        Particles particles = range.particles;
        for (int other : others) {
            int i = range.first + other;
            particles.vx[i] = (1 - damped) * particles.vx[i] + damped * (velocityX - spin * (particles.y[i] - centerY));
            particles.vy[i] = (1 - damped) * particles.vy[i] + damped * (velocityY + spin * (particles.x[i] - centerX));
        }
    }

    /** Takes all wobble out of the particles, and stays fitted. */
    public void stiffen() {
        apply(1);
        fitted = true;
    }

    /** 1/(kg·m²) about the centre; 0 for a point, which cannot turn. */
    public double inverseInertia() {
        return inverseInertia;
    }

    /** m: the radius of gyration. */
    public double gyration() {
        return gyration;
    }

    /** rad/s. */
    public double spin() {
        return spin;
    }

    /** m/s of the fitted motion at a point, along a unit direction. */
    public double speedAt(double x, double y, double nx, double ny) {
        return velocityX * nx + velocityY * ny + spin * arm(x, y, nx, ny);
    }

    /** The speed that a unit impulse at a point gives that point, in 1/kg. */
    public double mobilityAt(double x, double y, double nx, double ny) {
        double arm = arm(x, y, nx, ny);
        return inverseMass + arm * arm * inverseInertia;
    }

    /** Applies an angular impulse in N·m·s. */
    public void twist(double impulse) {
        change(0, 0, impulse * inverseInertia);
    }

    /** Applies an impulse at a point as if the particles were one rigid body. */
    public void push(double x, double y, double impulseX, double impulseY) {
        change(impulseX * inverseMass, impulseY * inverseMass, arm(x, y, impulseX, impulseY) * inverseInertia);
    }

    private void read(RigidBody body) {
        Particles particles = range.particles;
        int center = body.center();
        inverseMass = particles.inverseMass[center];
        inverseInertia = body.inverseInertia();
        gyration = Math.sqrt(particles.mass[center + 1] / body.mass);
        centerX = particles.x[center];
        centerY = particles.y[center];
        velocityX = particles.vx[center];
        velocityY = particles.vy[center];
        spin = particles.vx[center + 1];
    }

    private void write(RigidBody body) {
        Particles particles = range.particles;
        particles.vx[body.center()] = velocityX;
        particles.vy[body.center()] = velocityY;
        particles.vx[body.center() + 1] = spin;
        body.spreadVelocities();
    }

    private void change(double dvx, double dvy, double dspin) {
        velocityX += dvx;
        velocityY += dvy;
        spin += dspin;
        gainX += dvx;
        gainY += dvy;
        gainSpin += dspin;
    }

    private double arm(double x, double y, double nx, double ny) {
        return (x - centerX) * ny - (y - centerY) * nx;
    }
}
