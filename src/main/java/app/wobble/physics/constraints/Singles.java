package app.wobble.physics.constraints;

import app.wobble.physics.collision.Contact;
import app.wobble.physics.collision.ContactList;
import app.wobble.physics.collision.Pace;
import java.util.Arrays;
import java.util.BitSet;

/** The contacts of a list that are measured and solved one by one, and those of them that are in play. */
public final class Singles implements Tier {
    int count;
    Contact[] all = {};

    /** For each, the reading of the odometer before which it cannot close. */
    double[] clearUntil = {};

    /** Positions in {@link #all}. Those that bore a load when they were measured come first. */
    int[] live = {};

    public int liveCount;
    int loadedCount;

    private final Toolkit tools;
    private ContactList list = new ContactList();

    Singles(Toolkit tools) {
        this.tools = tools;
    }

    /** Empties it, to take contacts from this list. */
    void begin(ContactList found) {
        list = found;
        count = 0;
        liveCount = 0;
        loadedCount = 0;
    }

    Contact add(int position) {
        if (count == all.length) {
            grow(count + count / 2 + 16);
        }
        clearUntil[count] = Double.NEGATIVE_INFINITY;
        return tools.gauge.describe(all[count++], list, position);
    }

    public Contact live(int k) {
        return all[live[k]];
    }

    @Override
    public void measure(Pace pace) {
        tools.gauge.measure(this, pace);
    }

    @Override
    public void recall() {
        tools.solver.recall(this, tools.bounces.pressed);
    }

    @Override
    public boolean bounce() {
        return tools.bounces.bounce(this);
    }

    @Override
    public void solveBackward() {
        tools.solver.solveBackward(this);
    }

    @Override
    public void solveForward() {
        tools.solver.solveForward(this);
    }

    @Override
    public void separate(double longest) {
        tools.solver.separate(this, longest);
    }

    @Override
    public void record() {
        for (int k = 0; k < liveCount; k++) {
            Contact contact = live(k);
            if (contact.encounter != null && contact.normalImpulse > 0) {
                contact.encounter.record(tools.space, contact, contact.normalImpulse);
            }
        }
    }

    @Override
    public void writeBack() {
        for (int i = 0; i < count; i++) {
            all[i].writeBack(list);
        }
    }

    @Override
    public void markTouching() {
        for (int k = 0; k < liveCount; k++) {
            Contact contact = live(k);
            if (contact.isTouching()) {
                tools.space.colliderOf(contact.p).touching = true;
                tools.space.colliderOf(contact.a).touching = true;
            }
        }
    }

    @Override
    public void forgetImpulses(BitSet of) {
        for (int i = 0; i < count; i++) {
            Contact contact = all[i];
            if (of.get(contact.p) || of.get(contact.a) || of.get(contact.b)) {
                contact.forgetImpulses();
            }
        }
    }

    private void grow(int capacity) {
        all = Arrays.copyOf(all, capacity);
        for (int i = count; i < capacity; i++) {
            all[i] = new Contact();
        }
        clearUntil = Arrays.copyOf(clearUntil, capacity);
        live = Arrays.copyOf(live, capacity);
    }
}
