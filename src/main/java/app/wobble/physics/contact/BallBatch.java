package app.wobble.physics.contact;

import app.wobble.physics.core.Particles;
import app.wobble.physics.space.Space;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Contacts between balls, no two of which share a ball, so that vector instructions can solve them side by side. It
 * does in floats what {@link Gauge} and {@link ContactSolver} do, and hands the rare bounce or deep overlap to them.
 * The JIT vectorises a loop only if it is short and indexes every array alike from 0.
 */
final class BallBatch {
    /** m. Two balls at one place part along this slant. It rounds away otherwise. */
    private static final float NUDGE_X = 6e-18f;

    private static final float NUDGE_Y = 8e-18f;

    int count;

    private final Particles particles;
    private final float h;

    /** Positions in the list. */
    private int[] source = {};

    /** Stands in for one of them when it is handed over. */
    private final Contact standIn = new Contact();

    private int[] p = {};
    private int[] a = {};
    private float[] thickness = {};
    private float[] mass = {};
    private float[] friction = {};
    private float[] normalImpulse = {};
    private float[] frictionImpulse = {};
    private float[] nx = {};
    private float[] ny = {};
    private float[] gap = {};

    /** Scratch: a vector for each contact, and a number that is positive for those that need a closer look. */
    private float[] u = {};

    private float[] v = {};
    private float[] urgent = {};
    private float[] zeros = {};

    BallBatch(Particles particles, double h) {
        this.particles = particles;
        this.h = (float) h;
    }

    void add(Contact contact) {
        if (count == p.length) {
            grow(count + count / 2 + 64);
        }
        source[count] = contact.source;
        p[count] = contact.p;
        a[count] = contact.a;
        thickness[count] = (float) contact.thickness;
        mass[count] = (float) contact.mass;
        friction[count] = (float) contact.friction;
        normalImpulse[count] = (float) contact.normalImpulse;
        frictionImpulse[count++] = (float) contact.frictionImpulse;
    }

    void measure() {
        gather(particles.x, particles.y);
        for (int i = 0; i < count; i++) {
            float dx = u[i] + NUDGE_X;
            float dy = v[i] + NUDGE_Y;
            nx[i] = dx;
            ny[i] = dy;
            gap[i] = (float) Math.sqrt(dx * dx + dy * dy + NUDGE_X * NUDGE_X);
        }
        for (int i = 0; i < count; i++) {
            float inverse = 1 / gap[i];
            nx[i] *= inverse;
            ny[i] *= inverse;
            gap[i] -= thickness[i];
        }
    }

    /** Applies the impulses of the substep before, and adds them to what each particle is pressed with. */
    void recall(double[] pressed) {
        System.arraycopy(normalImpulse, 0, u, 0, count);
        System.arraycopy(frictionImpulse, 0, v, 0, count);
        push();
        for (int i = 0; i < count; i++) {
            pressed[p[i]] += normalImpulse[i];
            pressed[a[i]] += normalImpulse[i];
        }
    }

    /** One pass over the velocities. Given {@code bounces}, it first bounces what is about to hit. */
    void solve(@Nullable Bounces bounces) {
        gatherSpeeds();
        if (bounces != null && bounce(bounces)) {
            gatherSpeeds();
        }
        press(1 / h);
        rub();
        push();
    }

    /** Mends what overlaps too far. After a move of more than a fifth of a ball, anything might. */
    void separate(ContactSolver solver, double longest) {
        float slop = (float) ContactSolver.SLOP;
        float deepest = (float) ContactSolver.DEEPEST_DENT;
        for (int i = 0; i < count; i++) {
            u[i] = Math.min(deepest * thickness[i], h * normalImpulse[i] / mass[i]);
        }
        float violent = (float) (5 * longest);
        for (int i = 0; i < count; i++) {
            urgent[i] = positive(-gap[i] - slop * thickness[i] - u[i]) + positive(violent - thickness[i]);
        }
        for (int i = nextUrgent(0); i < count; i = nextUrgent(i + 1)) {
            solver.separate(standIn(i));
        }
    }

    /** Brings the contacts that it came from up to date. */
    void writeBack(ContactList list) {
        for (int i = 0; i < count; i++) {
            list.setImpulses(source[i], normalImpulse[i], frictionImpulse[i]);
        }
    }

    void markTouching(Space space) {
        for (int i = 0; i < count; i++) {
            if (space.owner[p[i]] != space.owner[a[i]] || !space.colliderOf(p[i]).touching) {
                space.colliderOf(p[i]).touching |= normalImpulse[i] > 0;
                space.colliderOf(a[i]).touching |= normalImpulse[i] > 0;
            }
        }
    }

    void forgetImpulses(BitSet of) {
        for (int i = 0; i < count; i++) {
            if (of.get(p[i]) || of.get(a[i])) {
                normalImpulse[i] = 0;
                frictionImpulse[i] = 0;
            }
        }
    }

    private boolean bounce(Bounces bounces) {
        float slowest = (float) bounces.slowestBlow();
        for (int i = 0; i < count; i++) {
            // Any load rules a bounce out.
            urgent[i] = positive(-h * u[i] - gap[i] - 0x1p50f * normalImpulse[i]) * positive(-u[i] - slowest);
        }
        boolean bounced = false;
        for (int i = nextUrgent(0); i < count; i = nextUrgent(i + 1)) {
            bounced |= bounces.outweighsLoad(p[i], a[i], -u[i]) && bounces.bounce(standIn(i));
        }
        return bounced;
    }

    /** The library's comparison of arrays skips a run of zeros with vector instructions. */
    private int nextUrgent(int from) {
        int skipped = Arrays.mismatch(urgent, from, count, zeros, from, count);
        return skipped < 0 ? count : from + skipped;
    }

    /** The greater of a number and 0, in fewer instructions than {@link Math#max} takes. */
    private static float positive(float value) {
        return 0.5f * (value + Math.abs(value));
    }

    /** Leaves the speeds along each normal and each tangent. */
    private void gatherSpeeds() {
        gather(particles.vx, particles.vy);
        for (int i = 0; i < count; i++) {
            float vx = u[i];
            float vy = v[i];
            u[i] = vx * nx[i] + vy * ny[i];
            v[i] = vy * nx[i] - vx * ny[i];
        }
    }

    /** Turns each normal speed into the change of the normal impulse. */
    private void press(float perSecond) {
        for (int i = 0; i < count; i++) {
            float before = normalImpulse[i];
            float after = positive(before - mass[i] * (u[i] + positive(gap[i]) * perSecond));
            normalImpulse[i] = after;
            u[i] = after - before;
        }
    }

    /** Turns each sliding speed into the change of the friction impulse. */
    private void rub() {
        for (int i = 0; i < count; i++) {
            float before = frictionImpulse[i];
            float grip = friction[i] * normalImpulse[i];
            float after = Math.min(Math.max(before - mass[i] * v[i], -grip), grip);
            frictionImpulse[i] = after;
            v[i] = after - before;
        }
    }

    private void gather(double[] x, double[] y) {
        for (int i = 0; i < count; i++) {
            u[i] = (float) (x[p[i]] - x[a[i]]);
            v[i] = (float) (y[p[i]] - y[a[i]]);
        }
    }

    /** Applies the scratch vectors as impulses along each normal and each tangent. */
    private void push() {
        for (int i = 0; i < count; i++) {
            float normal = u[i];
            float tangent = v[i];
            u[i] = normal * nx[i] - tangent * ny[i];
            v[i] = normal * ny[i] + tangent * nx[i];
        }
        double[] vx = particles.vx;
        double[] vy = particles.vy;
        double[] inverseMass = particles.inverseMass;
        for (int i = 0; i < count; i++) {
            int near = p[i];
            int far = a[i];
            double nearShare = inverseMass[near];
            double farShare = inverseMass[far];
            vx[near] += nearShare * u[i];
            vy[near] += nearShare * v[i];
            vx[far] -= farShare * u[i];
            vy[far] -= farShare * v[i];
        }
    }

    private Contact standIn(int i) {
        standIn.p = p[i];
        standIn.a = a[i];
        standIn.b = a[i];
        standIn.thickness = thickness[i];
        standIn.mass = mass[i];
        standIn.friction = friction[i];
        standIn.nx = nx[i];
        standIn.ny = ny[i];
        standIn.gap = gap[i];
        standIn.normalImpulse = normalImpulse[i];
        standIn.frictionImpulse = frictionImpulse[i];
        return standIn;
    }

    private void grow(int capacity) {
        source = Arrays.copyOf(source, capacity);
        p = Arrays.copyOf(p, capacity);
        a = Arrays.copyOf(a, capacity);
        thickness = Arrays.copyOf(thickness, capacity);
        mass = Arrays.copyOf(mass, capacity);
        friction = Arrays.copyOf(friction, capacity);
        normalImpulse = Arrays.copyOf(normalImpulse, capacity);
        frictionImpulse = Arrays.copyOf(frictionImpulse, capacity);
        nx = new float[capacity];
        ny = new float[capacity];
        gap = new float[capacity];
        u = new float[capacity];
        v = new float[capacity];
        urgent = new float[capacity];
        zeros = new float[capacity];
    }
}
