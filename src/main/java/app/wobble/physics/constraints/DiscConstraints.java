package app.wobble.physics.constraints;

import app.wobble.physics.collision.DiscBatch;
import app.wobble.physics.state.Particles;

/** What {@link ContactConstraints} does to one contact, done to batches of plain ones in loops that the JIT vectorises. */
final class DiscConstraints {
    private final DiscBatch[] batches;
    private final Particles particles;

    /** Scratch, by batch. */
    private final boolean[] settled;

    /** Scratch, for each contact of a batch: speeds along its normal and its tangent, and then impulses. */
    private double[] u = {};

    private double[] v = {};

    DiscConstraints(DiscBatch[] batches, Particles particles) {
        this.batches = batches;
        this.particles = particles;
        settled = new boolean[batches.length];
    }

    int rows() {
        int rows = 0;
        for (DiscBatch batch : batches) {
            rows += batch.count;
        }
        return rows;
    }

    /** The arguments are as in {@link ContactConstraints#prepare}. */
    void warmStart(double rescale, double averaged, double leaked, double perKick) {
        for (DiscBatch batch : batches) {
            reserve(batch);
            if (rescale != 1) {
                scale(batch, rescale);
            }
            leak(batch.count, averaged, leaked, batch.normalImpulse, batch.meanImpulse, batch.warmImpulse);
            turn(batch.count, batch.nx, batch.ny, batch.normalImpulse, batch.frictionImpulse, u, v);
            pushByForce(batch, perKick);
        }
    }

    /**
     * One sweep. Batches always go in the same order: over-relaxing one twice in a row would gain nothing.
     *
     * @param again whether it follows another, and so leaves out the batches that that one found settled
     */
    void solve(double relaxation, double perSecond, double tolerance, boolean again) {
        for (int colour = 0; colour < batches.length; colour++) {
            if (again && settled[colour]) {
                continue;
            }
            DiscBatch batch = batches[colour];
            int count = batch.count;
            reserve(batch);
            batch.across(particles.vx, particles.vy, u, v);
            project(count, batch.nx, batch.ny, u, v);
            press(count, relaxation, perSecond, batch.gap, batch.mass, batch.normalImpulse, u);
            rub(count, batch.friction, batch.normalImpulse, batch.mass, batch.frictionImpulse, v);
            settled[colour] = !again && isSettled(batch, tolerance);
            turn(count, batch.nx, batch.ny, u, v, u, v);
            pushByImpulse(batch);
        }
    }

    private boolean isSettled(DiscBatch batch, double tolerance) {
        for (int i = 0; i < batch.count; i++) {
            if (Math.abs(u[i]) + Math.abs(v[i]) > tolerance * batch.mass[i]) {
                return false;
            }
        }
        return true;
    }

    private void reserve(DiscBatch batch) {
        if (u.length < batch.count) {
            u = new double[batch.p.length];
            v = new double[u.length];
        }
    }

    private static void scale(DiscBatch batch, double factor) {
        for (int i = 0; i < batch.count; i++) {
            batch.normalImpulse[i] *= factor;
            batch.frictionImpulse[i] *= factor;
            batch.meanImpulse[i] *= factor;
            batch.warmImpulse[i] *= factor;
        }
    }

    private static void leak(int count, double averaged, double leaked, double[] normal, double[] mean, double[] warm) {
        for (int i = 0; i < count; i++) {
            double lasting = mean[i] + averaged * (normal[i] - mean[i]);
            double impulse = ContactConstraints.hastened(normal[i], warm[i], leaked * (lasting - normal[i]));
            mean[i] = lasting;
            normal[i] = positive(impulse);
            warm[i] = impulse;
        }
    }

    private static void project(int count, double[] nx, double[] ny, double[] u, double[] v) {
        for (int i = 0; i < count; i++) {
            double x = u[i];
            double y = v[i];
            u[i] = x * nx[i] + y * ny[i];
            v[i] = y * nx[i] - x * ny[i];
        }
    }

    /** Turns each normal speed into the change of the normal impulse. */
    private static void press(
            int count, double relaxation, double perSecond, double[] gap, double[] mass, double[] normal, double[] u) {
        for (int i = 0; i < count; i++) {
            double before = normal[i];
            double after = positive(before - relaxation * mass[i] * (u[i] + positive(gap[i]) * perSecond));
            normal[i] = after;
            u[i] = after - before;
        }
    }

    /** Turns each sliding speed into the change of the friction impulse. */
    private static void rub(
            int count, double[] friction, double[] normal, double[] mass, double[] impulse, double[] v) {
        for (int i = 0; i < count; i++) {
            double before = impulse[i];
            double grip = friction[i] * normal[i];
            double wanted = before - mass[i] * v[i];
            double after = 0.5 * (Math.abs(wanted + grip) - Math.abs(wanted - grip));
            impulse[i] = after;
            v[i] = after - before;
        }
    }

    /** From impulses along each normal and each tangent to their x and y. */
    private static void turn(
            int count, double[] nx, double[] ny, double[] normals, double[] tangents, double[] x, double[] y) {
        for (int i = 0; i < count; i++) {
            double normal = normals[i];
            double tangent = tangents[i];
            x[i] = normal * nx[i] - tangent * ny[i];
            y[i] = normal * ny[i] + tangent * nx[i];
        }
    }

    private void pushByForce(DiscBatch batch, double perKick) {
        double[] forceX = particles.forceX;
        double[] forceY = particles.forceY;
        for (int i = 0, end = batch.count; i < end; i++) {
            int p = batch.p[i];
            int a = batch.a[i];
            double x = perKick * u[i];
            double y = perKick * v[i];
            forceX[p] += x;
            forceY[p] += y;
            forceX[a] -= x;
            forceY[a] -= y;
        }
    }

    private void pushByImpulse(DiscBatch batch) {
        double[] vx = particles.vx;
        double[] vy = particles.vy;
        double[] inverseMass = particles.inverseMass;
        for (int i = 0, end = batch.count; i < end; i++) {
            int p = batch.p[i];
            int a = batch.a[i];
            double x = u[i];
            double y = v[i];
            double onP = inverseMass[p];
            double onA = inverseMass[a];
            vx[p] += onP * x;
            vy[p] += onP * y;
            vx[a] -= onA * x;
            vy[a] -= onA * y;
        }
    }

    /** The greater of a number and 0, in fewer instructions than {@link Math#max} takes. */
    private static double positive(double value) {
        return 0.5 * (value + Math.abs(value));
    }
}
