package app.wobble.physics.collision;

import app.wobble.geometry.spatial.Bounds;
import app.wobble.physics.state.ForceLedger;
import app.wobble.physics.state.RigidBody;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;
import app.wobble.scene.frame.ForceKind;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All the contacts of one island. */
public final class Collisions {
    /** Frames for which contacts may try to push a particle out of something. */
    private static final int LONGEST_INTRUSION = 15;

    public final Space space;

    /** For each partition: the contacts within it, which threads can solve at the same time, and those with others. */
    private final BodyContacts[] inner;

    private final BodyContacts[] borders;
    private final SceneryContacts fixed;
    private final ContactList[] lists;
    private final int[] partners;
    private final Predicate<Contact> markUntilAllTouch = this::markTouching;
    private final Margins margins;
    private final Travel travel;
    private final SearchSchedule searches;
    private int sideWallsTouched;
    private int untouched;

    private @Nullable Touches touches;

    public Collisions(Space space) {
        this.space = space;
        margins = new Margins(space);
        travel = new Travel(space, margins);
        int count = space.partitions.count();
        inner = new BodyContacts[count];
        borders = new BodyContacts[count];
        int discs = Arrays.stream(space.colliders)
                .mapToInt(collider -> collider.loose ? collider.range.count : 0)
                .sum();
        partners = new int[space.crowded && discs >= DiscBatches.FEWEST_DISCS ? DiscBatches.COLOURS * space.ground : 0];
        Arrays.setAll(inner, part -> new BodyContacts(space, travel, partners));
        Arrays.setAll(borders, part -> new BodyContacts(space, travel, partners));
        fixed = new SceneryContacts(space);
        lists = Stream.of(inner, borders, new ContactList[] {fixed})
                .flatMap(Arrays::stream)
                .toArray(ContactList[]::new);
        searches = new SearchSchedule(space, margins, travel, inner, borders, fixed, lists);
    }

    public ContactList within(int partition) {
        return inner[partition];
    }

    public ContactList borderOf(int partition) {
        return borders[partition];
    }

    public ContactList withScenery() {
        return fixed;
    }

    public Touches touches() {
        touches = touches == null ? new Touches(space, lists) : touches;
        return touches;
    }

    /** Has the next frame begin with the broad phase. */
    public void disturb() {
        searches.disturb();
    }

    /** Whether the latest broad phase looked into a box, so that a change of scenery there calls for another. */
    public boolean hasSearched(Bounds box) {
        return margins.reaches(box);
    }

    /** Has the contacts take over their bodies' friction. */
    public void retune() {
        Arrays.stream(lists).forEach(ContactList::describeAll);
    }

    /** Brings the candidates up to date. */
    public void beginFrame(Scenery now, boolean stirred, Substep step) {
        searches.beginFrame(now, stirred, step);
    }

    /** Surveys the solved move. If it goes past what the broad phase has covered, that is run again. Says whether it was. */
    public boolean searchIfOutrun(Substep step) {
        for (RigidBody body : space.rigidBodies) {
            body.spreadMove();
        }
        travel.survey(step);
        boolean outrun = travel.isPastMargin();
        if (outrun) {
            searches.search(step);
            travel.expect(step);
        }
        return outrun;
    }

    /** If the surveyed move could close a gap that is out of range, the ranges are fitted to it. Says whether they were. */
    public boolean widenIfOutrun(Substep step) {
        boolean outrun = travel.isPastReach();
        if (outrun) {
            travel.expect(step);
        }
        return outrun;
    }

    /** Tells each body pair of the pushes in it. */
    public void reportPushes(Substep step) {
        step.scheduler.run(inner.length, inner, (within, part) -> within[part].reportPushes());
        for (ContactList border : borders) {
            border.reportPushes();
        }
        fixed.reportPushes();
        sideWallsTouched |= step.settings.wave().autoReverse() ? fixed.sideWallsTouched() : 0;
    }

    /** Enters the pushes of the solved substep in the bodies' ledgers. */
    public void enterPushes() {
        for (ContactList list : lists) {
            list.forEach(contact -> {
                enterPush(contact, contact.p, 1);
                enterPush(contact, contact.a, contact.along - 1);
                enterPush(contact, contact.b, -contact.along);
            });
        }
    }

    private void enterPush(Contact contact, int particle, double share) {
        ForceLedger ledger = particle == space.ground ? null : space.colliderOf(particle).ledger;
        if (ledger != null) {
            double normal = share * (contact.normalImpulse + contact.blow);
            double friction = share * contact.frictionImpulse;
            ledger.add(ForceKind.CONTACT, particle, normal * contact.nx, normal * contact.ny);
            ledger.add(ForceKind.FRICTION, particle, -friction * contact.ny, friction * contact.nx);
        }
    }

    /** Once the particles have moved: gets ready for another move like it. */
    public void advance(Substep step) {
        travel.advance();
        travel.expect(step);
    }

    /** At the start of a substep: runs the broad phase if the move is likely to need it. */
    public void lookAhead(Substep step) {
        if (travel.isNearMargin()) {
            searches.search(step);
        }
    }

    /** Holds whole bodies to their bounce, and lets them lose what rocking and rolling lose in some seconds. */
    public void restrainPairs(double seconds, Substep step) {
        for (int index = 0; index < space.colliders.length && space.patches.length > 0; index++) {
            List<BodyPair> pairs = space.colliders[index].pairs;
            for (int k = 0; k < pairs.size(); k++) {
                pairs.get(k).restrain(seconds, step);
            }
        }
    }

    /** Marks the colliders that something pushed on in the last substep, and those that stay within something. */
    public void endFrame() {
        untouched = space.colliders.length;
        for (Collider collider : space.colliders) {
            collider.touching = false;
            collider.intrudedFrames = collider.intruding ? collider.intrudedFrames + 1 : 0;
            collider.placed = collider.intruding && collider.intrudedFrames % LONGEST_INTRUSION == 0;
            if (collider.intruding) {
                disturb();
            }
            collider.intruding = false;
        }
        for (int k = lists.length - 1; k >= 0 && untouched > 0; k--) {
            lists[k].anyMatch(markUntilAllTouch);
        }
    }

    /** The side walls that something has pushed on since this was last asked: 1 for the left, plus 2 for the right. */
    public int takeSideWallsTouched() {
        int touched = sideWallsTouched;
        sideWallsTouched = 0;
        return touched;
    }

    /** Adds where things push on each other, as x, y pairs in metres. */
    public void listPoints(DoubleStream.Builder points) {
        for (ContactList list : lists) {
            list.forEach(contact -> {
                if (contact.isTouching()) {
                    points.add(contact.pointX(space)).add(contact.pointY(space));
                }
            });
        }
    }

    /**
     * Hands its contacts on to the islands that its bodies have gone to.
     *
     * @param heirs for each of its colliders, the collisions that it now is in, or null if it is no more
     */
    public void bequeath(@Nullable Collisions[] heirs) {
        for (ContactList list : lists) {
            list.forEach(contact -> {
                Collisions heir = heirs[space.owner[contact.p == space.ground ? contact.a : contact.p]];
                if (heir != null && (list == fixed || heirs[space.owner[contact.a]] == heir)) {
                    heir.inherit(contact, space, list.kick);
                }
            });
        }
    }

    public void transfer(Snapshot snapshot) {
        searches.transfer(snapshot);
        snapshot.array(partners);
        travel.transfer(snapshot);
        Arrays.stream(lists).forEach(list -> list.transfer(snapshot));
    }

    private void inherit(Contact old, Space before, double kick) {
        int p = indexNow(old.p, before);
        int a = indexNow(old.a, before);
        int home = space.partitions.of(old.kind == Contact.DISC ? p : a);
        ContactList list = p == space.ground || a == space.ground
                ? fixed
                : space.partitions.of(p) == space.partitions.of(a) ? inner[home] : borders[home];
        Contact contact = list.add();
        contact.copy(old);
        contact.p = p;
        contact.a = a;
        contact.b = indexNow(old.b, before);
        contact.scaleImpulses(list.kick / kick);
        list.describe(contact);
    }

    private int indexNow(int particle, Space before) {
        return particle == before.ground
                ? space.ground
                : particle - before.firsts[before.owner[particle]] + before.colliderOf(particle).range.first;
    }

    private boolean markTouching(Contact contact) {
        untouched -= contact.isTouching() ? touch(contact.p) + touch(contact.a) : 0;
        return untouched == 0;
    }

    private int touch(int particle) {
        if (particle == space.ground || space.colliderOf(particle).touching) {
            return 0;
        }
        space.colliderOf(particle).touching = true;
        return 1;
    }
}
