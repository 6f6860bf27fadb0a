package app.wobble.physics.collision;

import org.jspecify.annotations.Nullable;

/**
 * Two things that touch, or soon may: a particle {@code p} and a point on the edge from {@code a} to {@code b}. Those
 * two are equal for a particle or a wall. The normal points toward {@code p}. Contacts are pooled and reused.
 */
public final class Contact {
    public static final byte POINT = 0;

    /** An edge of a closed skin, which is solid from the outside only. */
    public static final byte FACE = 1;

    /** An edge of an open skin, which is solid from both sides. */
    public static final byte STRAND = 2;

    /** Then comes one kind for each wall: left, right, bottom, top. */
    public static final byte WALL = 3;

    /** Sides of an edge that a particle is held on. One that has crossed the edge is pushed back to its side. */
    public static final byte FRONT = 1;

    public static final byte BACK = -1;

    /** Within a closed skin, and on its way out through this edge. */
    public static final byte INSIDE = 2;

    /** Too far off to be followed. It will take the side that it is next seen on. */
    public static final byte AWAY = 0;

    public int p;
    public int a;
    public int b;
    public byte kind;
    public byte side;

    /** Whether it carried no impulse when this substep began. */
    public boolean wasFree;

    /** Whether it bounced in this substep, which leaves no impulse to keep. */
    public boolean bounced;

    /** Its position in the {@link ContactList} that it is a copy from. */
    int source;

    /** N·s over a substep. They are kept from one to the next, which is what lets a pile stand still. */
    public double normalImpulse;

    public double frictionImpulse;

    /** From 0 at a to 1 at b. */
    public double along;

    public double nx;
    public double ny;

    /** m between the surfaces; negative when they overlap. */
    public double gap;

    /** m between the centres when the surfaces touch. */
    public double thickness;

    /** kg felt by an impulse. */
    public double mass;

    public double friction;

    /** m/s at which a spinning circle's rim drags along the tangent. */
    public double slip;

    @Nullable
    public BodyPair encounter;

    public void read(ContactList list, int position) {
        source = position;
        p = list.p[position];
        a = list.a[position];
        b = list.b[position];
        kind = list.kind[position];
        side = list.side[position];
        wasFree = !list.wasLoaded[position];
        bounced = false;
        normalImpulse = list.normalImpulse[position];
        frictionImpulse = list.frictionImpulse[position];
        gap = list.gap[position];
        encounter = list.encounter[position];
    }

    public void writeBack(ContactList list) {
        list.setImpulses(source, normalImpulse, frictionImpulse);
        list.side[source] = side;
        list.wasLoaded[source] = !wasFree;
        list.bounced[source] = bounced;
        list.gap[source] = gap;
    }

    /** Whether friction holds it fast. */
    public boolean grips() {
        return Math.abs(frictionImpulse) < friction * normalImpulse;
    }

    public boolean isTouching() {
        return normalImpulse > 0 || bounced;
    }

    public void forgetImpulses() {
        normalImpulse = 0;
        frictionImpulse = 0;
    }

    /** The value at {@code p} less that at the point of the edge, for one component of a vector. */
    public double across(double[] values) {
        double atA = values[a];
        return a == b ? values[p] - atA : values[p] - atA - along * (values[b] - atA);
    }

    /** Shares an impulse between {@code p} and the edge's ends, adding to a pair of per-particle arrays. */
    public void push(double normal, double tangent, double[] inverseMass, double[] toX, double[] toY) {
        double impulseX = normal * nx - tangent * ny;
        double impulseY = normal * ny + tangent * nx;
        toX[p] += inverseMass[p] * impulseX;
        toY[p] += inverseMass[p] * impulseY;
        double weight = inverseMass[a];
        if (a != b) {
            weight *= 1 - along;
            toX[b] -= along * inverseMass[b] * impulseX;
            toY[b] -= along * inverseMass[b] * impulseY;
        }
        toX[a] -= weight * impulseX;
        toY[a] -= weight * impulseY;
    }
}
