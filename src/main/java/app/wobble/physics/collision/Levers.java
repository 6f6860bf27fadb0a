package app.wobble.physics.collision;

import app.wobble.geometry.Vec2;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.RigidBody;
import org.jspecify.annotations.Nullable;

/**
 * What a contact moves when one side of it, or both, is rigid. The centre takes the place of that side's particles, and
 * the arm from there adds one term. It holds only what the narrow phase works out in each substep.
 */
public final class Levers {
    /** As a share of what the two would have if free. A push that points at a pivot would else have no bound. */
    private static final double LEAST_MOBILITY = 0.1;

    private final Contact contact;

    /** As the contact's own. */
    private int p;

    private int a;
    private int b;

    /** m: the cross product of each rigid side's arm with the normal, and with the tangent. They are 0 for a soft side. */
    private double normalArmP;

    private double tangentArmP;
    private double normalArmA;
    private double tangentArmA;

    /** The particle that stands for each side's angle, or -1. */
    private int angleP;

    private int angleA;

    Levers(Contact contact) {
        this.contact = contact;
    }

    /** Sets the arms, and the contact's masses. Both sides are pushed at one point, which keeps angular momentum. */
    void measure(Space space, @Nullable RigidBody bodyP, @Nullable RigidBody bodyA) {
        Particles particles = space.particles;
        // A soft particle cannot spin, so friction has to act at its centre.
        int soft = bodyP == null ? contact.p : bodyA == null && contact.a == contact.b ? contact.a : space.ground;
        double x = soft == space.ground ? contact.pointX(space) : particles.x[soft];
        double y = soft == space.ground ? contact.pointY(space) : particles.y[soft];
        p = bodyP == null ? contact.p : bodyP.center();
        a = bodyA == null ? contact.a : bodyA.center();
        b = bodyA == null ? contact.b : a;
        angleP = bodyP == null ? -1 : p + 1;
        angleA = bodyA == null ? -1 : a + 1;
        normalArmP = bodyP == null ? 0 : (x - particles.x[p]) * contact.ny - (y - particles.y[p]) * contact.nx;
        tangentArmP = bodyP == null ? 0 : (x - particles.x[p]) * contact.nx + (y - particles.y[p]) * contact.ny;
        normalArmA = bodyA == null ? 0 : (x - particles.x[a]) * contact.ny - (y - particles.y[a]) * contact.nx;
        tangentArmA = bodyA == null ? 0 : (x - particles.x[a]) * contact.nx + (y - particles.y[a]) * contact.ny;
        double edgeX = particles.x[b] - particles.x[a];
        double edgeY = particles.y[b] - particles.y[a];
        double squared = edgeX * edgeX + edgeY * edgeY;
        double height = a == b
                ? 0
                : (x - particles.x[a] - contact.along * edgeX) * contact.nx
                        + (y - particles.y[a] - contact.along * edgeY) * contact.ny;
        double lever = height == 0 ? 0 : height / Math.max(squared, height * height);
        contact.leverX = -lever * edgeY;
        contact.leverY = lever * edgeX;
        weigh(particles.inverseMass, freeMobility(bodyP) + freeMobility(bodyA));
    }

    /** The rate at which the surfaces part, given velocities or shifts. */
    public double alongNormal(double[] x, double[] y) {
        return across(x) * contact.nx
                + across(y) * contact.ny
                + normalArmP * of(angleP, x)
                - normalArmA * of(angleA, x);
    }

    /** The rate at which they slide. */
    double alongTangent(double[] x, double[] y) {
        return across(y) * contact.nx
                - across(x) * contact.ny
                + contact.leverX * (x[a] - x[b])
                + contact.leverY * (y[a] - y[b])
                + tangentArmP * of(angleP, x)
                - tangentArmA * of(angleA, x);
    }

    /** m/s² at which gravity and the gathered forces part the surfaces. */
    double partingAcceleration(Particles particles, Vec2 gravity) {
        return contact.accelerationAcross(particles, gravity, p, a, b)
                + normalArmP * of(angleP, particles.inverseMass) * of(angleP, particles.forceX)
                - normalArmA * of(angleA, particles.inverseMass) * of(angleA, particles.forceX);
    }

    /**
     * Adds a push along the normal and the tangent to per-particle arrays.
     *
     * @param inverseMass what to multiply it by at each particle, or null for 1
     */
    public void push(double normal, double tangent, double @Nullable [] inverseMass, double[] toX, double[] toY) {
        double x = normal * contact.nx - tangent * contact.ny;
        double y = normal * contact.ny + tangent * contact.nx;
        add(p, x, y, inverseMass, toX, toY);
        if (a == b) {
            add(a, -x, -y, inverseMass, toX, toY);
        } else {
            double farX = contact.along * x + tangent * contact.leverX;
            double farY = contact.along * y + tangent * contact.leverY;
            add(a, farX - x, farY - y, inverseMass, toX, toY);
            add(b, -farX, -farY, inverseMass, toX, toY);
        }
        if (angleP >= 0) {
            add(angleP, normal * normalArmP + tangent * tangentArmP, 0, inverseMass, toX, toY);
        }
        if (angleA >= 0) {
            add(angleA, -normal * normalArmA - tangent * tangentArmA, 0, inverseMass, toX, toY);
        }
    }

    private void weigh(double[] inverseMass, double ifFree) {
        double far = a == b ? 0 : contact.along;
        double linear = inverseMass[p] + (1 - far) * (1 - far) * inverseMass[a] + far * far * inverseMass[b];
        double turnP = of(angleP, inverseMass);
        double turnA = of(angleA, inverseMass);
        double turningEdge =
                (contact.leverX * contact.leverX + contact.leverY * contact.leverY) * (inverseMass[a] + inverseMass[b]);
        double least = LEAST_MOBILITY * (ifFree + (a == b ? 0 : inverseMass[a] + inverseMass[b]));
        contact.mass = 1 / Math.max(least, linear + turnP * normalArmP * normalArmP + turnA * normalArmA * normalArmA);
        contact.tangentMass = 1
                / Math.max(
                        least,
                        linear + turningEdge + turnP * tangentArmP * tangentArmP + turnA * tangentArmA * tangentArmA);
    }

    private double across(double[] values) {
        return values[p] - values[a] - contact.along * (values[b] - values[a]);
    }

    private static double freeMobility(@Nullable RigidBody body) {
        return body != null && body.canMove() ? 1 / body.mass : 0;
    }

    private static double of(int angle, double[] values) {
        return angle < 0 ? 0 : values[angle];
    }

    private static void add(int i, double x, double y, double @Nullable [] inverseMass, double[] toX, double[] toY) {
        double factor = inverseMass == null ? 1 : inverseMass[i];
        toX[i] += factor * x;
        toY[i] += factor * y;
    }
}
