package app.wobble.physics.collision;

import app.wobble.geometry.Numbers;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;
import java.util.Arrays;
import java.util.function.Predicate;

/**
 * Contacts between the particles and skins of an island. What the broad phase finds is only a candidate, which is
 * looked at when its gap could have closed. It becomes a contact once it is within range of the coming move.
 */
final class BodyContacts extends ContactList {
    /** The edge's length, in thicknesses, below which friction no longer turns it in full. */
    private static final double SHORTEST_LEVER = 0.25;

    /** In ranges: the gap at which a contact is a mere candidate again. */
    private static final double FAR = 1.2;

    private final Travel travel;
    private final DiscBatches discs;
    private int candidateCount;

    /** Four numbers for each: p, a, b and the kind. */
    private int[] candidates = {};

    /** For each, the sum of its two odometers before which it cannot close. */
    private double[] clearUntil = {};

    /** For each, the runs of p and of a, in the upper and the lower half. */
    private long[] runs = {};

    /** Scratch. */
    private int[] due = {};

    /** @param partners the table that the island's {@link DiscBatches} share */
    BodyContacts(Space space, Travel travel, int[] partners) {
        super(space);
        discs = new DiscBatches(space, partners);
        this.travel = travel;
    }

    @Override
    void beginSearch() {
        super.beginSearch();
        candidateCount = 0;
    }

    /** Begins a search along the edges of just these patches. */
    void beginSearch(boolean[] patches) {
        super.beginSearch();
        for (int i = 0; i < count; i++) {
            contacts[i].found = contacts[i].kind == Contact.DISC || !patches[space.patchOf[contacts[i].a]];
        }
        for (int i = candidateCount - 1; i >= 0; i--) {
            if (candidates[4 * i + 3] != Contact.DISC && patches[space.patchOf[candidates[4 * i + 1]]]) {
                drop(i);
            }
        }
    }

    /** Takes what the broad phase has found. */
    void offer(int p, int a, int b, byte kind, byte side) {
        if ((kind == Contact.DISC && discs.contains(p, a)) || confirm(p, a, b, side, null, 0)) {
            return;
        }
        if (side == Contact.INSIDE) {
            begin(p, a, b, kind, side);
        } else {
            watch(p, a, b, kind);
        }
    }

    /**
     * An edge that has left a hull lies within it, so it is still solid. It stays while it is in range, or else the
     * particles around a dent would take turns to pop out of the hull for ever.
     */
    @Override
    boolean outlasts(Contact contact) {
        int host = space.patchOf[contact.a];
        return contact.kind == Contact.FACE
                && contact.side == Contact.FRONT
                && contact.gap > -contact.thickness
                && space.patches[host].isHull()
                && !space.areParting(space.patchOf[contact.p], host);
    }

    @Override
    void measureGaps(Substep step) {
        promoteCandidates();
        double slowest = step.h * step.slowestBlow();
        boolean afresh = step.elapsed == 0 || !step.large;
        for (int i = 0; i < count; i++) {
            Contact contact = contacts[i];
            if (contact.kind == Contact.DISC) {
                measureDiscs(contact);
            } else if (afresh || !NarrowPhase.follow(contact, particles)) {
                measureEdge(contact, step.h);
            }
            int runP = travel.runOf[contact.p];
            int runA = travel.runOf[contact.a];
            double far = far(contact.p, contact.a);
            contact.mayHit = !step.large || (travel.longest[runP] + travel.longest[runA] > slowest);
            boolean atCorner = contact.side == Contact.FRONT && (contact.along == 0 || contact.along == 1);
            if (contact.normalImpulse + contact.blow == 0
                    && (contact.gap > far
                            || (atCorner && space.loops.slideTo(contact.p, contact.a, contact.b) > far))) {
                watch(contact.p, contact.a, contact.b, contact.kind);
                remove(i--);
            } else if (contact.kind == Contact.DISC && discs.offer(contact, step)) {
                remove(i--);
            }
        }
        discs.measure(this, step);
    }

    @Override
    void describe(Contact contact) {
        describeFriction(contact);
        contact.thickness = particles.thickness[contact.p] + particles.thickness[contact.a];
        contact.mass = 1 / (particles.inverseMass[contact.p] + particles.inverseMass[contact.a]);
        contact.tangentMass = contact.mass;
    }

    @Override
    public void admit(Substep step) {
        int from = count;
        promoteCandidates();
        for (int i = from; i < count; i++) {
            if (contacts[i].kind == Contact.DISC) {
                measureDiscs(contacts[i]);
            } else {
                measureEdge(contacts[i], step.h);
            }
        }
        finishMeasuring(from, step);
    }

    /** m: the gap at which a contact between these is a mere candidate again. */
    double far(int p, int a) {
        return FAR * travel.range(p, a);
    }

    @Override
    public DiscBatch[] discBatches() {
        return discs.batches;
    }

    @Override
    boolean anyMatch(Predicate<Contact> test) {
        return super.anyMatch(test) || discs.anyMatch(test);
    }

    @Override
    void describeAll() {
        super.describeAll();
        discs.describeAll(this);
    }

    @Override
    void transfer(Snapshot snapshot) {
        Arrays.stream(discs.batches).forEach(batch -> batch.transfer(snapshot));
        super.transfer(snapshot);
        candidateCount = snapshot.value(candidateCount);
        candidates = snapshot.array(candidates);
        clearUntil = snapshot.array(clearUntil);
        runs = snapshot.array(runs);
    }

    private void begin(int p, int a, int b, byte kind, byte side) {
        Contact contact = add();
        contact.begin(p, a, b, kind, side);
        describe(contact);
        contact.pair = BodyPair.of(space, contact);
    }

    void watch(int p, int a, int b, byte kind) {
        if (candidateCount == clearUntil.length) {
            clearUntil = Arrays.copyOf(clearUntil, candidateCount + candidateCount / 2 + 16);
            candidates = Arrays.copyOf(candidates, 4 * clearUntil.length);
            runs = Arrays.copyOf(runs, clearUntil.length);
        }
        int at = 4 * candidateCount;
        candidates[at] = p;
        candidates[at + 1] = a;
        candidates[at + 2] = b;
        candidates[at + 3] = kind;
        runs[candidateCount] = (long) travel.runOf[p] << 32 | travel.runOf[a];
        clearUntil[candidateCount++] = Double.NEGATIVE_INFINITY;
    }

    /** These loops have no branch that depends on the data, as it would often be mispredicted. */
    private void promoteCandidates() {
        if (due.length < candidateCount) {
            due = new int[clearUntil.length];
        }
        int dueCount = findDue(candidateCount, clearUntil, runs, travel.horizon, due);
        int closed = 0;
        for (int k = 0; k < dueCount; k++) {
            int i = due[k];
            due[closed] = i;
            closed += inRange(i);
        }
        for (int k = 0; k < closed; k++) {
            int at = 4 * due[k];
            begin(candidates[at], candidates[at + 1], candidates[at + 2], (byte) candidates[at + 3], Contact.UNSEEN);
        }
        for (int k = closed - 1; k >= 0; k--) {
            drop(due[k]);
        }
    }

    private static int findDue(int count, double[] clearUntil, long[] runs, double[] horizon, int[] due) {
        int found = 0;
        for (int i = 0; i < count; i++) {
            due[found] = i;
            double clear = clearUntil[i] - horizon[(int) (runs[i] >>> 32)] - horizon[(int) runs[i]];
            found += (int) (Double.doubleToRawLongBits(clear) >>> 63);
        }
        return found;
    }

    /** The last takes its place. */
    private void drop(int candidate) {
        clearUntil[candidate] = clearUntil[--candidateCount];
        runs[candidate] = runs[candidateCount];
        System.arraycopy(candidates, 4 * candidateCount, candidates, 4 * candidate, 4);
    }

    /** 1 if the particle is within range and not behind a face, or else 0. */
    private int inRange(int candidate) {
        double[] x = particles.x;
        double[] y = particles.y;
        double[] thickness = particles.thickness;
        int p = candidates[4 * candidate];
        int a = candidates[4 * candidate + 1];
        int b = candidates[4 * candidate + 2];
        double dx = x[p] - x[a];
        double dy = y[p] - y[a];
        double reach = thickness[p] + thickness[a];
        int facing = 1;
        double behind = Double.NEGATIVE_INFINITY;
        if (a != b) {
            double edgeX = x[b] - x[a];
            double edgeY = y[b] - y[a];
            double share = (dx * edgeX + dy * edgeY) / (edgeX * edgeX + edgeY * edgeY + Double.MIN_NORMAL);
            double within = 0.5 * (Math.abs(share) - Math.abs(share - 1) + 1);
            facing = (dx * edgeY - dy * edgeX >= 0 ? 1 : 0) | (candidates[4 * candidate + 3] == Contact.STRAND ? 1 : 0);
            behind = (1 - facing) * (dy * edgeX - dx * edgeY) / (Math.abs(edgeX) + Math.abs(edgeY) + Double.MIN_NORMAL);
            dx -= within * edgeX;
            dy -= within * edgeY;
            reach = thickness[b] > thickness[a] ? thickness[p] + thickness[b] : reach;
        }
        double gap = Numbers.length(dx, dy) - reach;
        double range = travel.range(p, a);
        gap = gap <= range && a != b ? Math.max(gap, space.loops.slideTo(p, a, b)) : gap;
        clearUntil[candidate] =
                travel.odometer[travel.runOf[p]] + travel.odometer[travel.runOf[a]] + Math.max(behind, gap);
        return (gap <= range ? 1 : 0) & facing;
    }

    private void measureDiscs(Contact contact) {
        NarrowPhase.measureRound(
                contact,
                particles.x[contact.p] - particles.x[contact.a],
                particles.y[contact.p] - particles.y[contact.a]);
    }

    private void measureEdge(Contact contact, double h) {
        int a = contact.a;
        int b = contact.b;
        double edgeX = particles.x[b] - particles.x[a];
        double edgeY = particles.y[b] - particles.y[a];
        double dx = particles.x[contact.p] - particles.x[a];
        double dy = particles.y[contact.p] - particles.y[a];
        double squared = edgeX * edgeX + edgeY * edgeY;
        double inverse = 1 / (squared + Double.MIN_NORMAL);
        double share = (dx * edgeX + dy * edgeY) * inverse;
        boolean beside = share > 0 && share < 1;
        boolean unseen = contact.side == Contact.UNSEEN;
        contact.along = Numbers.clamp(share, 0, 1);
        if (!NarrowPhase.faces(contact, dx, dy, edgeX, edgeY, beside)) {
            contact.release();
            return;
        }
        double[] thickness = particles.thickness;
        contact.thickness = thickness[contact.p] + thickness[a] + contact.along * (thickness[b] - thickness[a]);
        boolean flat = beside || (contact.side == Contact.INSIDE && squared > 0);
        if (flat) {
            NarrowPhase.measurePlane(contact, dx, dy, edgeX, edgeY);
        } else {
            NarrowPhase.measureRound(contact, dx - contact.along * edgeX, dy - contact.along * edgeY);
        }
        double apart = contact.gap + contact.thickness;
        double shortest = SHORTEST_LEVER * SHORTEST_LEVER * apart * apart;
        double lever = squared >= shortest ? apart * inverse : apart / shortest;
        contact.leverX = -lever * edgeY;
        contact.leverY = lever * edgeX;
        NarrowPhase.weigh(contact, particles.inverseMass);
        if (!flat && !contact.grips()) {
            NarrowPhase.allowForCurvature(contact, particles, h);
        }
        if (contact.kind == Contact.STRAND) {
            forgivePlacedOverlap(contact, unseen);
        }
    }

    /** Ropes that are placed through each other have no way out, and pushing them would only set them moving. */
    private void forgivePlacedOverlap(Contact contact, boolean unseen) {
        double overlap = Math.max(0, -contact.gap);
        contact.placedOverlap =
                unseen && space.isOnStrand(contact.p) ? overlap : Math.min(contact.placedOverlap, overlap);
        contact.gap += contact.placedOverlap;
    }
}
