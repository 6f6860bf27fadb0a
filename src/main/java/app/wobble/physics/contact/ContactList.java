package app.wobble.physics.contact;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Some of the contacts that a search found, and those of them that are in play in this substep. */
final class ContactList {
    int count;
    Contact[] all = {};

    /** Positions in {@link #all} of those that are solved singly, and not in a batch. */
    int[] singles = {};

    int singleCount;

    /** For each of the singles, the reading of the {@link Travel} odometer before which it cannot close. */
    double[] clearUntil = {};

    /** Positions in {@link #all}. Those that bore a load when they were measured come first. */
    int[] live = {};

    int liveCount;
    int loadedCount;

    /** A hash table by particle: each bucket's latest contact, and each contact's predecessor, or -1. */
    private int[] latest = {-1};

    private int[] earlier = {};

    void clear() {
        if (count > 0) {
            Arrays.fill(latest, -1);
        }
        count = 0;
        singleCount = 0;
        liveCount = 0;
        loadedCount = 0;
    }

    Contact add(int particle, int from, int to, byte kind, byte side) {
        if (count == all.length) {
            grow(count + count / 2 + 16);
        }
        Contact contact = all[count];
        contact.p = particle;
        contact.a = from;
        contact.b = to;
        contact.kind = kind;
        contact.side = side;
        contact.idle = 0;
        contact.gap = 0;
        contact.wasFree = true;
        contact.bounced = false;
        contact.forgetImpulses();
        singles[singleCount] = count;
        clearUntil[singleCount++] = Double.NEGATIVE_INFINITY;
        file(count++);
        return contact;
    }

    /** The contact between the same things, if there is one. */
    @Nullable
    Contact find(Contact like) {
        for (int i = latest[like.p & (latest.length - 1)]; i >= 0; i = earlier[i]) {
            Contact contact = all[i];
            if (contact.a == like.a && contact.p == like.p && contact.b == like.b && contact.kind == like.kind) {
                return contact;
            }
        }
        return null;
    }

    Contact live(int k) {
        return all[live[k]];
    }

    private void file(int i) {
        int bucket = all[i].p & (latest.length - 1);
        earlier[i] = latest[bucket];
        latest[bucket] = i;
    }

    private void grow(int capacity) {
        all = Arrays.copyOf(all, capacity);
        for (int i = count; i < capacity; i++) {
            all[i] = new Contact();
        }
        singles = Arrays.copyOf(singles, capacity);
        clearUntil = Arrays.copyOf(clearUntil, capacity);
        live = new int[capacity];
        earlier = new int[capacity];
        latest = new int[Integer.highestOneBit(capacity)];
        Arrays.fill(latest, -1);
        for (int i = 0; i < count; i++) {
            file(i);
        }
    }
}
