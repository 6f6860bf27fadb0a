package app.wobble.physics.constraints;

import app.wobble.physics.collision.Contact;
import app.wobble.physics.collision.ContactList;
import app.wobble.physics.collision.Space;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Contacts between balls, no two of which share a ball, so that vector instructions can solve them side by side. It
 * does in floats what {@link NarrowPhase} and {@link ContactSolver} do, and hands the rare bounce or deep overlap to them.
 * The JIT vectorises a loop only if it is short and indexes every array alike from 0.
 */
final class BallBatch {
    /** m. Two balls at one place part along this slant. It rounds away otherwise. */
    private static final float NUDGE_X = 6e-18f;

    private static final float NUDGE_Y = 8e-18f;

    int count;
    private final int number;
    private final Balls balls;
    private final float h;

    /** Stands in for one of them when it is handed over. */
    private final Contact standIn = new Contact();

    /** Positions in the list. */
    private int[] source = {};

    /** Slots among the balls. */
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

    BallBatch(int number, Balls balls, double h) {
        this.number = number;
        this.balls = balls;
        this.h = (float) h;
    }

    void add(ContactList list, int position, double metresThick, double kilograms, double grip) {
        if (count == p.length) {
            grow(count + count / 2 + 64);
        }
        source[count] = position;
        p[count] = balls.enter(list.p[position], number);
        a[count] = balls.enter(list.a[position], number);
        thickness[count] = (float) metresThick;
        mass[count] = (float) kilograms;
        friction[count] = (float) grip;
        normalImpulse[count] = (float) list.normalImpulse[position];
        frictionImpulse[count++] = (float) list.frictionImpulse[position];
    }

    void measure(double[] place) {
        for (int i = 0; i < count; i++) {
            nx[i] = (float) (place[p[i]] - place[a[i]]);
            ny[i] = (float) (place[p[i] + Balls.Y] - place[a[i] + Balls.Y]);
        }
        for (int i = 0; i < count; i++) {
            float dx = nx[i] + NUDGE_X;
            float dy = ny[i] + NUDGE_Y;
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

    /** Sums for each ball the impulses of the substep before, and what it is pressed with. */
    void recall(BallScratch scratch) {
        float[] motion = scratch.motion;
        float[] u = scratch.u;
        float[] v = scratch.v;
        turn(normalImpulse, frictionImpulse, u, v);
        for (int i = 0; i < count; i++) {
            int near = p[i];
            int far = a[i];
            float impulseX = u[i];
            float impulseY = v[i];
            float normal = normalImpulse[i];
            motion[near] += impulseX;
            motion[near + Balls.Y] += impulseY;
            motion[near + Balls.PRESSED] += normal;
            motion[far] -= impulseX;
            motion[far + Balls.Y] -= impulseY;
            motion[far + Balls.PRESSED] += normal;
        }
    }

    /** One pass over the velocities. */
    void solve(BallScratch scratch) {
        gatherSpeeds(scratch.u, scratch.v, scratch.motion);
        correct(scratch);
    }

    /** As {@link #solve}, but first bounces what is about to hit. */
    void bounceAndSolve(BallScratch scratch, Bounces bounces) {
        gatherSpeeds(scratch.u, scratch.v, scratch.motion);
        markBlows(scratch.u, scratch.urgent, (float) bounces.slowestBlow());
        boolean bounced = false;
        for (int i = nextUrgent(scratch, 0); i < count; i = nextUrgent(scratch, i + 1)) {
            bounced |= bounces.outweighsLoad(balls.particleAt(p[i]), balls.particleAt(a[i]), -scratch.u[i])
                    && bounce(i, scratch.motion, bounces);
        }
        if (bounced) {
            gatherSpeeds(scratch.u, scratch.v, scratch.motion);
        }
        correct(scratch);
    }

    /** Mends what overlaps too far. After a move of more than a fifth of a ball, anything might. */
    void separate(BallScratch scratch, ContactSolver solver, double longest) {
        markOverlaps(scratch.urgent, (float) (5 * longest));
        for (int i = nextUrgent(scratch, 0); i < count; i = nextUrgent(scratch, i + 1)) {
            solver.separate(standIn(i));
        }
    }

    void writeBack(ContactList list) {
        for (int i = 0; i < count; i++) {
            list.setImpulses(source[i], normalImpulse[i], frictionImpulse[i]);
        }
    }

    void markTouching(Space space) {
        for (int i = 0; i < count; i++) {
            if (normalImpulse[i] > 0) {
                space.colliderOf(balls.particleAt(p[i])).touching = true;
                space.colliderOf(balls.particleAt(a[i])).touching = true;
            }
        }
    }

    void forgetImpulses(BitSet of) {
        for (int i = 0; i < count; i++) {
            if (of.get(balls.particleAt(p[i])) || of.get(balls.particleAt(a[i]))) {
                normalImpulse[i] = 0;
                frictionImpulse[i] = 0;
            }
        }
    }

    private boolean bounce(int i, float[] motion, Bounces bounces) {
        Contact contact = standIn(i);
        balls.returnVelocity(motion, p[i], contact.p);
        balls.returnVelocity(motion, a[i], contact.a);
        boolean bounced = bounces.bounce(contact);
        balls.copyVelocity(motion, p[i], contact.p);
        balls.copyVelocity(motion, a[i], contact.a);
        return bounced;
    }

    private void markBlows(float[] parting, float[] urgent, float slowest) {
        float back = -h;
        for (int i = 0; i < count; i++) {
            // Any load rules a bounce out.
            urgent[i] = positive(back * parting[i] - gap[i] - 0x1p50f * normalImpulse[i]);
        }
        for (int i = 0; i < count; i++) {
            urgent[i] *= positive(-slowest - parting[i]);
        }
    }

    private void markOverlaps(float[] urgent, float thinnest) {
        float slop = (float) -ContactSolver.SLOP;
        float deepest = (float) ContactSolver.DEEPEST_DENT;
        for (int i = 0; i < count; i++) {
            urgent[i] = Math.min(deepest * thickness[i], h * normalImpulse[i] / mass[i]);
        }
        for (int i = 0; i < count; i++) {
            urgent[i] = positive(slop * thickness[i] - gap[i] - urgent[i]);
        }
        for (int i = 0; i < count; i++) {
            urgent[i] += positive(thinnest - thickness[i]);
        }
    }

    /** The library's comparison of arrays skips a run of zeros with vector instructions. */
    private int nextUrgent(BallScratch scratch, int from) {
        int skipped = Arrays.mismatch(scratch.urgent, from, count, scratch.zeros, from, count);
        return skipped < 0 ? count : from + skipped;
    }

    /** The greater of a number and 0, in fewer instructions than {@link Math#max} takes. */
    private static float positive(float value) {
        return 0.5f * (value + Math.abs(value));
    }

    /** Leaves the speeds along each normal and each tangent. */
    private void gatherSpeeds(float[] u, float[] v, float[] motion) {
        for (int i = 0; i < count; i++) {
            float vx = motion[p[i]] - motion[a[i]];
            float vy = motion[p[i] + Balls.Y] - motion[a[i] + Balls.Y];
            u[i] = vx;
            v[i] = vy;
        }
        for (int i = 0; i < count; i++) {
            float vx = u[i];
            float vy = v[i];
            u[i] = vx * nx[i] + vy * ny[i];
            v[i] = vy * nx[i] - vx * ny[i];
        }
    }

    private void correct(BallScratch scratch) {
        press(scratch.u, 1 / h);
        rub(scratch.v);
        push(scratch.u, scratch.v, scratch.motion);
    }

    /** Turns each normal speed into the change of the normal impulse. */
    private void press(float[] u, float perSecond) {
        for (int i = 0; i < count; i++) {
            float before = normalImpulse[i];
            float after = positive(before - mass[i] * (u[i] + positive(gap[i]) * perSecond));
            normalImpulse[i] = after;
            u[i] = after - before;
        }
    }

    /** Turns each sliding speed into the change of the friction impulse. */
    private void rub(float[] v) {
        for (int i = 0; i < count; i++) {
            float before = frictionImpulse[i];
            float grip = friction[i] * normalImpulse[i];
            float after = Math.min(Math.max(before - mass[i] * v[i], -grip), grip);
            frictionImpulse[i] = after;
            v[i] = after - before;
        }
    }

    /** From impulses along each normal and each tangent to their x and y. */
    private void turn(float[] normals, float[] tangents, float[] x, float[] y) {
        for (int i = 0; i < count; i++) {
            float normal = normals[i];
            float tangent = tangents[i];
            x[i] = normal * nx[i] - tangent * ny[i];
            y[i] = normal * ny[i] + tangent * nx[i];
        }
    }

    /** Applies impulses along each normal and each tangent. */
    private void push(float[] u, float[] v, float[] motion) {
        turn(u, v, u, v);
        for (int i = 0; i < count; i++) {
            int near = p[i];
            int far = a[i];
            float impulseX = u[i];
            float impulseY = v[i];
            float nearShare = motion[near + Balls.INVERSE_MASS];
            float farShare = motion[far + Balls.INVERSE_MASS];
            motion[near] += nearShare * impulseX;
            motion[near + Balls.Y] += nearShare * impulseY;
            motion[far] -= farShare * impulseX;
            motion[far + Balls.Y] -= farShare * impulseY;
        }
    }

    private Contact standIn(int i) {
        standIn.p = balls.particleAt(p[i]);
        standIn.a = balls.particleAt(a[i]);
        standIn.b = standIn.a;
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
    }
}
