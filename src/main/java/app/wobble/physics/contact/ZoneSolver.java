package app.wobble.physics.contact;

import app.wobble.physics.space.Pace;
import app.wobble.physics.space.Space;
import java.util.Arrays;
import java.util.BitSet;

/** Solves the inner contacts of one zone. Where many balls touch, their contacts go into batches. */
final class ZoneSolver {
    /** Fewer contacts than this are no faster in batches. */
    private static final int FEWEST = 400;

    /** A ball touches about six others, each in another batch. Any more are solved singly. */
    private static final int BATCHES = 8;

    /** Balls further apart than this many times their thickness are rarely in play, and cost less singly. */
    private static final double NEAR = 1.3;

    /** Floats serve for lengths in m, masses in kg and friction from the inverse of this up to it. */
    private static final double WIDEST_SCALE = 1e7;

    private final int[] runs;
    private final Pace pace;
    private final Space space;
    private final Gauge gauge;
    private final ContactSolver solver;
    private final Bounces bounces;
    private final BallBatch[] batches = new BallBatch[BATCHES];

    /** For each particle, a bit for each batch that it is in. All zones share it. */
    private final byte[] inBatches;

    private ContactList list = new ContactList();
    private int used;
    private boolean bouncing;

    ZoneSolver(
            Space space, int[] runs, Pace pace, byte[] inBatches, Gauge gauge, ContactSolver solver, Bounces bounces) {
        this.runs = runs;
        this.pace = pace;
        this.space = space;
        this.gauge = gauge;
        this.solver = solver;
        this.bounces = bounces;
        this.inBatches = inBatches;
        Arrays.setAll(batches, batch -> new BallBatch(space.particles, solver.h));
    }

    /** Takes over what a search has found. */
    void adopt(ContactList found) {
        list = found;
        used = 0;
        if (list.count < FEWEST) {
            return;
        }
        for (int run = 0; run < runs.length; run += 2) {
            Arrays.fill(inBatches, runs[run], runs[run + 1], (byte) 0);
        }
        list.singleCount = 0;
        for (int i = 0; i < list.count; i++) {
            Contact contact = list.all[i];
            int batch = Integer.numberOfTrailingZeros(~(inBatches[contact.p] | inBatches[contact.a]));
            if (batch < BATCHES && suitsBatch(contact)) {
                if (batch == used) {
                    batches[used++].count = 0;
                }
                inBatches[contact.p] |= (byte) (1 << batch);
                inBatches[contact.a] |= (byte) (1 << batch);
                batches[batch].add(contact);
            } else {
                list.singles[list.singleCount++] = i;
            }
        }
    }

    boolean hasBatches() {
        return used > 0;
    }

    void measure() {
        if (!pace.due) {
            return;
        }
        gauge.measure(list, pace);
        for (int batch = 0; batch < used; batch++) {
            batches[batch].measure();
        }
    }

    void recall() {
        solver.recall(list, bounces.pressed);
        for (int batch = 0; batch < used; batch++) {
            batches[batch].recall(bounces.pressed);
        }
        bouncing = true;
    }

    void solve() {
        if (!pace.due) {
            return;
        }
        double longest = pace.expected;
        solver.solveBackward(list);
        for (int batch = used - 1; batch >= 0; batch--) {
            batches[batch].solve(bouncing ? bounces : null);
        }
        for (int batch = 1; batch < used; batch++) {
            batches[batch].solve(null);
        }
        solver.solveForward(list);
        solver.separate(list, longest);
        for (int batch = 0; batch < used; batch++) {
            batches[batch].separate(solver, longest);
        }
        bouncing = false;
        for (int run = 0; run < runs.length; run += 2) {
            Arrays.fill(bounces.pressed, runs[run], runs[run + 1], 0);
        }
    }

    void writeBack() {
        for (int batch = 0; batch < used; batch++) {
            batches[batch].writeBack();
        }
    }

    void markTouching() {
        for (int batch = 0; batch < used; batch++) {
            batches[batch].markTouching(space);
        }
    }

    void forgetImpulses(BitSet of) {
        for (int batch = 0; batch < used; batch++) {
            batches[batch].forgetImpulses(of);
        }
    }

    private boolean suitsBatch(Contact contact) {
        double dx = space.particles.x[contact.p] - space.particles.x[contact.a];
        double dy = space.particles.y[contact.p] - space.particles.y[contact.a];
        return contact.kind == Contact.POINT
                && dx * dx + dy * dy < NEAR * NEAR * contact.thickness * contact.thickness
                && contact.encounter == null
                && fitsFloat(contact.thickness)
                && fitsFloat(contact.mass)
                && contact.friction < WIDEST_SCALE
                && !space.colliderOf(contact.p).asleep;
    }

    private static boolean fitsFloat(double value) {
        return value > 1 / WIDEST_SCALE && value < WIDEST_SCALE;
    }
}
