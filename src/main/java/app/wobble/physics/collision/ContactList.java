package app.wobble.physics.collision;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Some of the contacts that a search found, in flat arrays under the names that {@link Contact} explains. A {@link
 * ListSolver} works on copies of them, and brings the list up to date when asked.
 */
public final class ContactList {
    public int count;
    public int[] p = {};
    public int[] a = {};
    public int[] b = {};
    public byte[] kind = {};
    public byte[] side = {};
    public boolean[] wasLoaded = {};
    boolean[] bounced = {};
    public double[] normalImpulse = {};
    public double[] frictionImpulse = {};
    public double[] gap = {};

    @Nullable
    public BodyPair[] encounter = {};

    /** Searches since each was last found under load. */
    public byte[] idle = {};

    /** A hash table by particle: each bucket's latest contact, and each contact's predecessor, or -1. */
    private int[] latest = {-1};

    private int[] earlier = {};

    public void clear() {
        if (count > 0) {
            Arrays.fill(latest, -1);
            Arrays.fill(wasLoaded, 0, count, false);
            Arrays.fill(bounced, 0, count, false);
            Arrays.fill(normalImpulse, 0, count, 0);
            Arrays.fill(frictionImpulse, 0, count, 0);
            Arrays.fill(gap, 0, count, 0);
            Arrays.fill(idle, 0, count, (byte) 0);
        }
        count = 0;
    }

    /** Returns the new contact's position. */
    public int add(int particle, int from, int to, byte ofKind, byte onSide) {
        if (count == p.length) {
            grow(count + count / 2 + 16);
        }
        p[count] = particle;
        a[count] = from;
        b[count] = to;
        kind[count] = ofKind;
        side[count] = onSide;
        file(count);
        return count++;
    }

    /** The position of the contact between the same things as one in another list, or -1. */
    public int find(ContactList other, int like) {
        int i = latest[other.p[like] & (latest.length - 1)];
        while (i >= 0
                && !(a[i] == other.a[like]
                        && p[i] == other.p[like]
                        && b[i] == other.b[like]
                        && kind[i] == other.kind[like])) {
            i = earlier[i];
        }
        return i;
    }

    /** Takes over what the same contact had learnt in another search, with its impulses scaled. */
    public void inherit(int i, ContactList old, int was, double scale) {
        normalImpulse[i] = scale * old.normalImpulse[was];
        frictionImpulse[i] = scale * old.frictionImpulse[was];
        wasLoaded[i] = old.wasLoaded[was];
        idle[i] = (byte) (normalImpulse[i] > 0 ? 0 : Math.min(Byte.MAX_VALUE, old.idle[was] + 1));
        gap[i] = old.gap[was];
        if (kind[i] == Contact.STRAND && old.side[was] != Contact.AWAY) {
            side[i] = old.side[was];
        }
    }

    public void setImpulses(int i, double normal, double friction) {
        normalImpulse[i] = normal;
        frictionImpulse[i] = friction;
    }

    public boolean isTouching(int i) {
        return normalImpulse[i] > 0 || bounced[i];
    }

    private void file(int i) {
        int bucket = p[i] & (latest.length - 1);
        earlier[i] = latest[bucket];
        latest[bucket] = i;
    }

    private void grow(int capacity) {
        p = Arrays.copyOf(p, capacity);
        a = Arrays.copyOf(a, capacity);
        b = Arrays.copyOf(b, capacity);
        kind = Arrays.copyOf(kind, capacity);
        side = Arrays.copyOf(side, capacity);
        wasLoaded = Arrays.copyOf(wasLoaded, capacity);
        bounced = Arrays.copyOf(bounced, capacity);
        normalImpulse = Arrays.copyOf(normalImpulse, capacity);
        frictionImpulse = Arrays.copyOf(frictionImpulse, capacity);
        gap = Arrays.copyOf(gap, capacity);
        encounter = Arrays.copyOf(encounter, capacity);
        idle = Arrays.copyOf(idle, capacity);
        earlier = new int[capacity];
        latest = new int[Integer.highestOneBit(capacity)];
        Arrays.fill(latest, -1);
        for (int i = 0; i < count; i++) {
            file(i);
        }
    }
}
