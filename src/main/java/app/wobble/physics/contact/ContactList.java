package app.wobble.physics.contact;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Things that touch, or soon may. Each contact is between a particle {@code p} and a point on the edge from
 * {@code a} to {@code b}; those two are equal for a particle or a wall. The normal points toward {@code p}.
 */
final class ContactList {
    static final byte POINT = 0;

    /** An edge of a closed skin, which is solid from the outside only. */
    static final byte FACE = 1;

    /** An edge of an open skin, which is solid from both sides. */
    static final byte STRAND = 2;

    /** Then comes one kind for each wall: left, right, bottom, top. */
    static final byte WALL = 3;

    /** Sides of an edge that a particle is held on. One that has crossed the edge is pushed back to its side. */
    static final byte FRONT = 1;

    static final byte BACK = -1;

    /** Within a closed skin, and on its way out through this edge. */
    static final byte INSIDE = 2;

    int count;
    int[] p = {};
    int[] a = {};
    int[] b = {};
    byte[] kind = {};
    byte[] side = {};

    /** Searches since it was last found under load. */
    int[] idle = {};

    /** N·s over a substep. They are kept from one to the next, which is what lets a pile stand still. */
    double[] normalImpulse = {};

    double[] frictionImpulse = {};

    /** The contacts that are in play in this substep. The arrays below hold only for those. */
    int[] live = {};

    int liveCount;

    /** From 0 at a to 1 at b. */
    double[] along = {};

    double[] nx = {};
    double[] ny = {};

    /** m between the surfaces; negative when they overlap. */
    double[] gap = {};

    /** m between the centres when the surfaces touch. */
    double[] thickness = {};

    /** kg felt by an impulse. */
    double[] mass = {};

    double[] friction = {};

    /** m/s at which a spinning circle's rim drags along the tangent. */
    double[] slip = {};

    /** Whether it carried no impulse when this substep began. */
    boolean[] wasFree = {};

    /** Whether it bounced in this substep, which leaves no impulse to keep. */
    boolean[] bounced = {};

    @Nullable
    Encounter[] encounter = {};

    /** Each particle's latest contact, and each contact's predecessor for the same particle, or -1. */
    private final int[] latest;

    private int[] earlier = {};

    ContactList(int particles) {
        latest = new int[particles];
        clear();
    }

    void clear() {
        count = 0;
        liveCount = 0;
        Arrays.fill(latest, -1);
    }

    int add(int particle, int from, int to, byte what, byte held) {
        if (count == p.length) {
            grow(2 * count + 16);
        }
        p[count] = particle;
        a[count] = from;
        b[count] = to;
        idle[count] = 0;
        kind[count] = what;
        side[count] = held;
        normalImpulse[count] = 0;
        frictionImpulse[count] = 0;
        wasFree[count] = true;
        earlier[count] = latest[particle];
        latest[particle] = count;
        return count++;
    }

    /** The index of this contact, or -1. */
    int find(int particle, int from, int to, byte what) {
        int i = latest[particle];
        while (i >= 0 && (a[i] != from || b[i] != to || kind[i] != what)) {
            i = earlier[i];
        }
        return i;
    }

    /** Takes over what a contact had learnt in another list, with its impulses scaled. */
    void inherit(int i, ContactList old, int from, double scale) {
        normalImpulse[i] = scale * old.normalImpulse[from];
        frictionImpulse[i] = scale * old.frictionImpulse[from];
        wasFree[i] = old.wasFree[from];
        idle[i] = normalImpulse[i] > 0 ? 0 : old.idle[from] + 1;
        gap[i] = old.gap[from];
        if (kind[i] == STRAND) {
            side[i] = old.side[from];
        }
    }

    /** The value at {@code p} less that at the point of the edge, for one component of a vector. */
    double across(int i, double[] values) {
        double atA = values[a[i]];
        return values[p[i]] - atA - along[i] * (values[b[i]] - atA);
    }

    /** Shares an impulse between {@code p} and the edge's ends, adding to a pair of per-particle arrays. */
    void spread(int i, double impulseX, double impulseY, double[] inverseMass, double[] toX, double[] toY) {
        int particle = p[i];
        int from = a[i];
        double share = along[i];
        toX[particle] += inverseMass[particle] * impulseX;
        toY[particle] += inverseMass[particle] * impulseY;
        double weight = (1 - share) * inverseMass[from];
        toX[from] -= weight * impulseX;
        toY[from] -= weight * impulseY;
        if (share > 0) {
            int to = b[i];
            toX[to] -= share * inverseMass[to] * impulseX;
            toY[to] -= share * inverseMass[to] * impulseY;
        }
    }

    private void grow(int capacity) {
        p = Arrays.copyOf(p, capacity);
        a = Arrays.copyOf(a, capacity);
        b = Arrays.copyOf(b, capacity);
        idle = Arrays.copyOf(idle, capacity);
        kind = Arrays.copyOf(kind, capacity);
        side = Arrays.copyOf(side, capacity);
        normalImpulse = Arrays.copyOf(normalImpulse, capacity);
        frictionImpulse = Arrays.copyOf(frictionImpulse, capacity);
        wasFree = Arrays.copyOf(wasFree, capacity);
        earlier = Arrays.copyOf(earlier, capacity);
        live = new int[capacity];
        bounced = new boolean[capacity];
        along = new double[capacity];
        nx = new double[capacity];
        ny = new double[capacity];
        gap = Arrays.copyOf(gap, capacity);
        thickness = new double[capacity];
        mass = new double[capacity];
        friction = new double[capacity];
        slip = new double[capacity];
        encounter = new Encounter[capacity];
    }
}
