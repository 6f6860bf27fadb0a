package app.wobble.physics.collision;

import app.wobble.physics.state.Particles;
import app.wobble.physics.state.RigidBody;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Some of an island's contacts. They last from one broad phase to the next for as long as it finds them again. */
public abstract class ContactList {
    public int count;
    public Contact[] contacts = {};

    /** Seconds of force that the impulses stand for. */
    public double kick = 1;

    final Space space;
    final Particles particles;

    /** A hash table by particle, for one broad phase: each bucket's latest contact, and each contact's predecessor. */
    private int[] latest = {-1};

    private int[] earlier = {};

    /** Whether a contact of it ever had a static friction of its own. It only saves work. */
    private boolean anyStaticFriction;

    ContactList(Space space) {
        this.space = space;
        particles = space.particles;
    }

    /** The narrow phase: brings each contact's normal, gap, masses and friction up to date. */
    public final void measure(Substep step) {
        measureGaps(step);
        finishMeasuring(0, step);
    }

    /** Adds and measures what has come into range within a substep. */
    public void admit(Substep step) {}

    /** The levers and the friction, from one contact on. */
    final void finishMeasuring(int from, Substep step) {
        for (int i = from; i < count && space.rigidBodies.length > 0; i++) {
            measureLevers(contacts[i]);
        }
        for (int i = from; i < count && anyStaticFriction; i++) {
            Contact contact = contacts[i];
            boolean held = contact.grips() || Math.abs(contact.slidingSpeed(particles)) <= step.tolerance;
            contact.friction = Friction.of(space, contact, held);
        }
    }

    abstract void measureGaps(Substep step);

    /** The plain contacts of a large heap, which are kept apart from {@link #contacts}. */
    public DiscBatch[] discBatches() {
        return new DiscBatch[0];
    }

    /** Shows its contacts, batched or not, to a test until one passes. Says whether one did. */
    boolean anyMatch(Predicate<Contact> test) {
        for (int i = 0; i < count; i++) {
            if (test.test(contacts[i])) {
                return true;
            }
        }
        return false;
    }

    final void forEach(Consumer<Contact> action) {
        anyMatch(contact -> {
            action.accept(contact);
            return false;
        });
    }

    /** Sets what stays the same from one substep to the next. */
    abstract void describe(Contact contact);

    /** Whether a contact that the broad phase did not find again stays all the same. */
    boolean outlasts(Contact contact) {
        return false;
    }

    /** Tells each body pair of the pushes in it. */
    void reportPushes() {
        for (int i = 0; i < count && space.patches.length > 0; i++) {
            Contact contact = contacts[i];
            if (contact.pair != null && contact.isTouching()) {
                contact.pair.record(space, contact);
            }
        }
    }

    void beginSearch() {
        if (earlier.length < count) {
            earlier = new int[contacts.length];
            latest = new int[2 * Integer.highestOneBit(contacts.length)];
        }
        Arrays.fill(latest, -1);
        for (int i = 0; i < count; i++) {
            int bucket = bucket(contacts[i].p, contacts[i].a);
            contacts[i].found = false;
            earlier[i] = latest[bucket];
            latest[bucket] = i;
        }
    }

    /** Marks the contact between these things as found, and says whether there was one when the search began. */
    boolean confirm(int p, int a, int b, byte side, @Nullable LiveObstacle obstacle, int feature) {
        for (int i = latest[bucket(p, a)]; i >= 0; i = earlier[i]) {
            Contact contact = contacts[i];
            if (contact.p == p
                    && contact.a == a
                    && contact.b == b
                    && contact.obstacle == obstacle
                    && contact.feature == feature) {
                contact.found = true;
                // Only the broad phase can tell inside from merely behind.
                boolean reset = side == Contact.INSIDE || contact.side == Contact.INSIDE;
                contact.side = reset ? side : contact.side;
                return true;
            }
        }
        return false;
    }

    void endSearch() {
        for (int i = count - 1; i >= 0; i--) {
            if (!contacts[i].found && !outlasts(contacts[i])) {
                remove(i);
            }
        }
    }

    /** The next contact of the pool, which the caller must fill. */
    Contact add() {
        reserve(count + 1);
        return contacts[count++];
    }

    /** The last takes its place. It is copied, so that the contacts stay in the order in which they lie in memory. */
    void remove(int i) {
        contacts[i].copy(contacts[--count]);
    }

    void describeAll() {
        for (int i = 0; i < count; i++) {
            describe(contacts[i]);
        }
    }

    void transfer(Snapshot snapshot) {
        kick = snapshot.value(kick);
        Contact[] saved = snapshot.copies(
                () -> Arrays.stream(contacts, 0, count)
                        .map(contact -> new Contact().copy(contact))
                        .toArray(Contact[]::new),
                Contact.BYTES);
        count = saved.length;
        reserve(count);
        for (int i = 0; i < count && snapshot.isRestoring(); i++) {
            contacts[i].copy(saved[i]);
        }
    }

    /** Gives a contact its sliding friction. */
    void describeFriction(Contact contact) {
        contact.friction = Friction.of(space, contact, false);
        anyStaticFriction |= Friction.hasStaticPart(space, contact);
    }

    private void measureLevers(Contact contact) {
        RigidBody bodyP = space.rigidBodyOf(contact.p);
        RigidBody bodyA = space.rigidBodyOf(contact.a);
        if (bodyP != null || bodyA != null) {
            contact.levers = contact.levers == null ? new Levers(contact) : contact.levers;
            contact.levers.measure(space, bodyP, bodyA);
        }
    }

    private int bucket(int p, int a) {
        return (p + 3 * a) & (latest.length - 1);
    }

    private void reserve(int needed) {
        int had = contacts.length;
        if (needed > had) {
            contacts = Arrays.copyOf(contacts, needed + needed / 4 + 8);
            for (int i = had; i < contacts.length; i++) {
                contacts[i] = new Contact();
            }
        }
    }
}
