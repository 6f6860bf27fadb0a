package app.wobble.physics.collision;

import java.util.Arrays;
import java.util.stream.Stream;

/** All the contacts of one search. Each array holds one list for each zone. */
public final class ContactSet {
    /** Between two things of one zone that can give way. Zones can thus be solved at the same time. */
    public final ContactList[] inner;

    /** Between two zones. */
    public final ContactList[] seams;

    /** With a wall or an obstacle. */
    public final ContactList[] fixed;

    public final ContactList[] all;

    private final Space space;

    public ContactSet(Space space) {
        this.space = space;
        int zones = space.zones.count();
        all = Stream.generate(ContactList::new).limit(3L * zones).toArray(ContactList[]::new);
        inner = Arrays.copyOfRange(all, 0, zones);
        seams = Arrays.copyOfRange(all, zones, 2 * zones);
        fixed = Arrays.copyOfRange(all, 2 * zones, 3 * zones);
    }

    /** Where a contact belongs: in the zone of its edge, or else of its particle. */
    public ContactList listFor(int p, int a, byte kind) {
        int zone = space.zones.of(kind == Contact.FACE || kind == Contact.STRAND ? a : p);
        if (p >= space.firstFixed || a >= space.firstFixed) {
            return fixed[zone];
        }
        return space.zones.of(p) == space.zones.of(a) ? inner[zone] : seams[zone];
    }

    /** Takes over the impulses of another layout's contacts, given where each of its particles went or -1. */
    public void inherit(ContactSet old, int[] movedTo, double scale) {
        for (ContactList list : old.all) {
            for (int i = 0; i < list.count; i++) {
                int p = movedTo[list.p[i]];
                int a = movedTo[list.a[i]];
                int b = movedTo[list.b[i]];
                if (p >= 0 && a >= 0 && b >= 0 && list.normalImpulse[i] > 0) {
                    // Marked as behind, it lends its impulse to a contact that the search finds, but is not kept
                    // itself.
                    ContactList home = listFor(p, a, list.kind[i]);
                    home.inherit(home.add(p, a, b, list.kind[i], Contact.BACK), list, i, scale);
                }
            }
        }
    }
}
