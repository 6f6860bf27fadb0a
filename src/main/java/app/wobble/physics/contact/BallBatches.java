package app.wobble.physics.contact;

import app.wobble.physics.core.Particles;
import app.wobble.physics.space.Pace;
import java.util.Arrays;
import java.util.BitSet;

/** The contacts between balls that touch or nearly do, sorted into batches within which no two share a ball. */
final class BallBatches implements Tier {
    /** A ball touches about six others, each in another batch. Any more are solved singly. */
    private static final int MOST = 8;

    /** Balls further apart than this many times their thickness are rarely in play, and cost less singly. */
    private static final double NEAR = 1.3;

    /** Floats serve for lengths in m, masses in kg and friction from the inverse of this up to it. */
    private static final double WIDEST_SCALE = 1e7;

    private final Toolkit tools;
    private final BallBatch[] batches = new BallBatch[MOST];
    private final Contact candidate = new Contact();
    private ContactList list = new ContactList();
    private int used;
    private boolean bouncing;

    BallBatches(Toolkit tools) {
        this.tools = tools;
        Arrays.setAll(batches, batch -> new BallBatch(tools.space.particles, tools.solver.h));
    }

    boolean isEmpty() {
        return used == 0;
    }

    /** Empties it, to take contacts from this list. */
    void begin(ContactList found) {
        list = found;
        used = 0;
    }

    /** Takes a contact between two balls if it suits, and says whether it did. */
    boolean offer(int position) {
        byte[] inBatches = tools.inBatches;
        int p = list.p[position];
        int a = list.a[position];
        int batch = Integer.numberOfTrailingZeros(~(inBatches[p] | inBatches[a]));
        if (batch >= MOST || !isNear(p, a) || !suits(tools.gauge.describe(candidate, list, position))) {
            return false;
        }
        if (batch == used) {
            batches[used++].count = 0;
        }
        inBatches[p] |= (byte) (1 << batch);
        inBatches[a] |= (byte) (1 << batch);
        batches[batch].add(candidate);
        return true;
    }

    @Override
    public void measure(Pace pace) {
        for (int batch = 0; batch < used; batch++) {
            batches[batch].measure();
        }
    }

    @Override
    public void recall() {
        for (int batch = 0; batch < used; batch++) {
            batches[batch].recall(tools.bounces.pressed);
        }
        bouncing = true;
    }

    /** Their bounces wait for the first pass of solving, which gathers their speeds anyway. */
    @Override
    public boolean bounce() {
        return false;
    }

    @Override
    public void solveBackward() {
        for (int batch = used - 1; batch >= 0; batch--) {
            batches[batch].solve(bouncing ? tools.bounces : null);
        }
        bouncing = false;
    }

    /** The first batch has just been solved. */
    @Override
    public void solveForward() {
        for (int batch = 1; batch < used; batch++) {
            batches[batch].solve(null);
        }
    }

    @Override
    public void separate(double longest) {
        for (int batch = 0; batch < used; batch++) {
            batches[batch].separate(tools.solver, longest);
        }
    }

    @Override
    public void record() {
        // None of them is part of an encounter.
    }

    @Override
    public void writeBack() {
        for (int batch = 0; batch < used; batch++) {
            batches[batch].writeBack(list);
        }
    }

    @Override
    public void markTouching() {
        for (int batch = 0; batch < used; batch++) {
            batches[batch].markTouching(tools.space);
        }
    }

    @Override
    public void forgetImpulses(BitSet of) {
        for (int batch = 0; batch < used; batch++) {
            batches[batch].forgetImpulses(of);
        }
    }

    private boolean isNear(int p, int a) {
        Particles particles = tools.space.particles;
        double dx = particles.x[p] - particles.x[a];
        double dy = particles.y[p] - particles.y[a];
        double furthest = NEAR * (tools.space.thickness[p] + tools.space.thickness[a]);
        return dx * dx + dy * dy < furthest * furthest;
    }

    private static boolean suits(Contact contact) {
        return contact.encounter == null
                && fitsFloat(contact.thickness)
                && fitsFloat(contact.mass)
                && contact.friction < WIDEST_SCALE;
    }

    private static boolean fitsFloat(double value) {
        return value > 1 / WIDEST_SCALE && value < WIDEST_SCALE;
    }
}
