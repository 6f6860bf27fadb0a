package app.wobble.physics.state;

import app.wobble.geometry.IntList;

/** The rigid motion that best fits some particles. It has their momentum and their angular momentum. */
public final class RigidMotion {
    public final int[] members;

    /** The members again, as pairs of a first particle and an end. */
    private final int[] runs;

    /** The pin that it turns about, or -1 if it is free. */
    private final int pivot;

    private double mass;
    private double inertia;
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
    private boolean opened;

    /** Whether the latest round of impulses has left the fit true of the particles. */
    private boolean fitted;

    public RigidMotion(int[] members) {
        this(members, -1);
    }

    public RigidMotion(int[] members, int pivot) {
        this.members = members;
        this.pivot = pivot;
        runs = IntList.runsOf(members);
    }

    /** Sums are taken from one of the particles, to stay exact far from the origin. */
    public void fit(Particles particles) {
        double originX = particles.x[pivot < 0 ? members[0] : pivot];
        double originY = particles.y[pivot < 0 ? members[0] : pivot];
        double total = 0;
        double momentX = 0;
        double momentY = 0;
        double momentumX = 0;
        double momentumY = 0;
        double second = 0;
        double angular = 0;
        for (int run = 0; run < runs.length; run += 2) {
            for (int i = runs[run], end = runs[run + 1]; i < end; i++) {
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
        double perMass = pivot < 0 ? inverseMass : 0;
        mass = total;
        centerX = originX + momentX * perMass;
        centerY = originY + momentY * perMass;
        velocityX = momentumX * perMass;
        velocityY = momentumY * perMass;
        inertia = second - (momentX * momentX + momentY * momentY) * perMass;
        if (!(inertia > 1e-12 * second)) {
            inertia = Double.POSITIVE_INFINITY;
        }
        inverseInertia = 1 / inertia;
        spin = (angular - momentX * velocityY + momentY * velocityX) * inverseInertia;
    }

    /** Does what {@link #fit} does, but takes over the fit of a round of impulses if nothing has happened since. */
    public void refresh(Particles particles) {
        if (!fitted) {
            fit(particles);
        }
        fitted = false;
    }

    /** Must come between a round of impulses and any other change to the particles, unless {@link #refresh} does. */
    public void forgetFit() {
        fitted = false;
    }

    public double mass() {
        return mass;
    }

    /** kg·m² about the centre; infinite for a point, which cannot turn. */
    public double inertia() {
        return inertia;
    }

    /** rad/s. */
    public double spin() {
        return spin;
    }

    /** Takes {@code share} of the way from each velocity to the fitted motion. */
    public void pull(Particles particles, double share) {
        for (int run = 0; run < runs.length; run += 2) {
            for (int i = runs[run], end = runs[run + 1]; i < end; i++) {
                if (particles.inverseMass[i] > 0) {
                    particles.vx[i] += share * (velocityX - spin * (particles.y[i] - centerY) - particles.vx[i]);
                    particles.vy[i] += share * (velocityY + spin * (particles.x[i] - centerX) - particles.vy[i]);
                }
            }
        }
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

    /** Fits the motion for a round of impulses, unless one is under way. The particles get them at {@link #commit}. */
    public void open(Particles particles) {
        if (!opened) {
            fit(particles);
            opened = true;
        }
    }

    /** Takes all wobble out of the particles. They then have the impulses so far. */
    public void stiffen(Particles particles) {
        pull(particles, 1);
        forgetImpulses();
    }

    public void commit(Particles particles) {
        if (!opened) {
            return;
        }
        for (int run = 0; run < runs.length; run += 2) {
            for (int i = runs[run], end = runs[run + 1]; i < end; i++) {
                particles.vx[i] += gainX - gainSpin * (particles.y[i] - centerY);
                particles.vy[i] += gainY + gainSpin * (particles.x[i] - centerX);
            }
        }
        forgetImpulses();
        opened = false;
        fitted = true;
    }

    /** Applies an angular impulse in N·m·s. */
    public void twist(double impulse) {
        change(0, 0, impulse * inverseInertia);
    }

    /** Applies an impulse at a point as if the particles were one rigid body. */
    public void push(double x, double y, double impulseX, double impulseY) {
        change(impulseX * inverseMass, impulseY * inverseMass, arm(x, y, impulseX, impulseY) * inverseInertia);
    }

    private void change(double dvx, double dvy, double dspin) {
        velocityX += dvx;
        velocityY += dvy;
        spin += dspin;
        gainX += dvx;
        gainY += dvy;
        gainSpin += dspin;
    }

    private void forgetImpulses() {
        gainX = 0;
        gainY = 0;
        gainSpin = 0;
    }

    private double arm(double x, double y, double nx, double ny) {
        return (x - centerX) * ny - (y - centerY) * nx;
    }
}
