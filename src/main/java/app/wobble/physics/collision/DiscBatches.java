package app.wobble.physics.collision;

import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Substep;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The plain contacts of a large heap, sorted into batches by graph colouring. One that is about to bounce, or overlaps
 * deeply, goes back to its list until that is over.
 */
public final class DiscBatches {
    /** A disc touches about six others, each in another batch. Any more stay in the list. */
    static final int COLOURS = 8;

    /** An island with fewer loose particles than this is as fast without batches. */
    static final int FEWEST_DISCS = 300;

    /** In thicknesses: the overlap past which a contact leaves, and within which it comes back. */
    private static final double DEEP = 0.07;

    private static final double SHALLOW = 0.05;

    /** A batch would round away the friction of anything rougher. */
    private static final double ROUGHEST = 1e6;

    public final DiscBatch[] batches;

    private final Space space;
    private final Particles particles;

    /** For each particle and colour, the other particle plus 1. The island's lists share it. */
    private final int[] partners;

    private final Contact scratch = new Contact();
    private int[] doubtful = {};

    DiscBatches(Space space, int[] partners) {
        this.space = space;
        this.partners = partners;
        particles = space.particles;
        batches = Stream.generate(DiscBatch::new)
                .limit(partners.length == 0 ? 0 : COLOURS)
                .toArray(DiscBatch[]::new);
    }

    boolean contains(int p, int a) {
        boolean found = false;
        for (int colour = 0; colour < batches.length; colour++) {
            found |= partners[COLOURS * p + colour] == a + 1;
        }
        return found;
    }

    /** Takes a copy of a measured contact if it is a plain one, and says whether it did. */
    boolean offer(Contact contact, Substep step) {
        int p = contact.p;
        int a = contact.a;
        if (batches.length == 0
                || !(contact.gap > -SHALLOW * contact.thickness && contact.friction < ROUGHEST)
                || !(space.colliderOf(p).loose && space.colliderOf(a).loose)
                || Friction.hasStaticPart(space, contact)
                || (contact.normalImpulse == 0 && mayBounce(contact.partingSpeed(particles), contact.gap, step))) {
            return false;
        }
        for (int colour = 0; colour < COLOURS; colour++) {
            if ((partners[COLOURS * p + colour] | partners[COLOURS * a + colour]) == 0) {
                partners[COLOURS * p + colour] = a + 1;
                partners[COLOURS * a + colour] = p + 1;
                batches[colour].add(contact);
                return true;
            }
        }
        return false;
    }

    /** The narrow phase. What is no longer plain goes back to the list, and what is far is watched. */
    void measure(BodyContacts list, Substep step) {
        for (int colour = 0; colour < batches.length; colour++) {
            DiscBatch batch = batches[colour];
            batch.measure(particles);
            for (int k = findDoubtful(batch) - 1; k >= 0; k--) {
                int i = doubtful[k];
                int p = batch.p[i];
                int a = batch.a[i];
                double gap = batch.gap[i];
                double parting = (particles.vx[p] - particles.vx[a]) * batch.nx[i]
                        + (particles.vy[p] - particles.vy[a]) * batch.ny[i];
                if (!(gap <= list.far(p, a))) {
                    list.watch(p, a, a, Contact.DISC);
                    remove(colour, i);
                } else if (gap < -DEEP * batch.thickness[i] || mayBounce(parting, gap, step)) {
                    batch.read(i, list.add());
                    remove(colour, i);
                }
            }
        }
    }

    /** Shows a copy of each contact to a test, until one passes. Says whether one did. */
    boolean anyMatch(Predicate<Contact> test) {
        for (DiscBatch batch : batches) {
            for (int i = 0; i < batch.count; i++) {
                batch.read(i, scratch);
                if (test.test(scratch)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** What has gained a static friction goes back to the list. */
    void describeAll(BodyContacts list) {
        for (int colour = 0; colour < batches.length; colour++) {
            DiscBatch batch = batches[colour];
            for (int i = batch.count - 1; i >= 0; i--) {
                batch.read(i, scratch);
                list.describe(scratch);
                batch.write(i, scratch);
                if (Friction.hasStaticPart(space, scratch)) {
                    batch.read(i, list.add());
                    remove(colour, i);
                }
            }
        }
    }

    /** Lists those that bear no load or are deep, with no branch, which would often be mispredicted. */
    private int findDoubtful(DiscBatch batch) {
        if (doubtful.length < batch.count) {
            doubtful = new int[batch.p.length];
        }
        int[] found = doubtful;
        int size = 0;
        for (int i = 0, end = batch.count; i < end; i++) {
            found[size] = i;
            // Either difference is negative just when it holds.
            long signs = (Double.doubleToRawLongBits(batch.normalImpulse[i]) - 1)
                    | Double.doubleToRawLongBits(batch.gap[i] + DEEP * batch.thickness[i]);
            size += (int) (signs >>> 63);
        }
        return size;
    }

    /** What gravity gives in a few substeps is no blow. */
    private static boolean mayBounce(double parting, double gap, Substep step) {
        return -parting * step.h > gap && -parting > step.slowestBlow();
    }

    private void remove(int colour, int i) {
        DiscBatch batch = batches[colour];
        partners[COLOURS * batch.p[i] + colour] = 0;
        partners[COLOURS * batch.a[i] + colour] = 0;
        batch.remove(i);
    }
}
