package app.wobble.physics.collision;

import app.wobble.geometry.DisjointSets;
import app.wobble.geometry.IntList;
import app.wobble.physics.state.Collider;
import java.util.Arrays;

/** Bodies that are near or linked to each other form an island, which sleeps and wakes as one. */
final class Islands {
    private final Space space;
    private final IntList links;
    private final DisjointSets sets;
    private final Stillness stillness;

    /** For each collider: whether something outside its island keeps it going. */
    private final boolean[] stirred;

    /** For each island, by its first collider. */
    private final boolean[] restless;

    /** @param links pairs of linked particles */
    Islands(Space space, IntList links) {
        this.space = space;
        this.links = links;
        sets = new DisjointSets(space.colliders.length);
        stillness = new Stillness(space);
        stirred = new boolean[space.colliders.length];
        restless = new boolean[space.colliders.length];
    }

    /** Groups the bodies anew, and wakes each island that has anything awake in it. */
    void regroup(ContactSet contacts, Depenetration parting) {
        sets.reset();
        Arrays.fill(stirred, false);
        for (int i = 0; i < links.size(); i += 2) {
            sets.join(space.owner[links.get(i)], space.owner[links.get(i + 1)]);
        }
        for (int zone = 0; zone < space.zones.count(); zone++) {
            if (space.firstFixed > space.colliders[0].end) {
                join(contacts.inner[zone]);
                join(contacts.seams[zone]);
            }
            stirBy(contacts.fixed[zone]);
        }
        parting.stir(this);
        Arrays.fill(restless, false);
        for (int index = 0; index < restless.length; index++) {
            restless[sets.find(index)] |= !space.colliders[index].asleep || isKeptGoing(index);
        }
        apply();
    }

    void stir(int collider) {
        stirred[collider] = true;
    }

    /** Once a frame: puts to sleep each island in which every body is still, and says whether there was one. */
    boolean doze() {
        Arrays.fill(restless, false);
        for (int index = 0; index < restless.length; index++) {
            Collider collider = space.colliders[index];
            if (!collider.obstacle && !collider.asleep) {
                restless[sets.find(index)] |= !stillness.watch(index) || isKeptGoing(index);
            }
        }
        return apply();
    }

    private void join(ContactList list) {
        for (int i = 0; i < list.count; i++) {
            sets.join(space.owner[list.p[i]], space.owner[list.a[i]]);
        }
    }

    private void stirBy(ContactList fixed) {
        for (int i = 0; i < fixed.count; i++) {
            stirred[space.owner[fixed.p[i]]] |= space.colliderOf(fixed.a[i]).driven;
            stirred[space.owner[fixed.a[i]]] |= space.colliderOf(fixed.p[i]).driven;
        }
    }

    private boolean isKeptGoing(int index) {
        return stirred[index] || space.colliders[index].driven || space.colliders[index].grabbed;
    }

    private boolean apply() {
        boolean changed = false;
        for (int index = 0; index < restless.length; index++) {
            Collider collider = space.colliders[index];
            boolean asleep = !restless[sets.find(index)];
            if (collider.obstacle || collider.asleep == asleep) {
                continue;
            }
            collider.asleep = asleep;
            for (int i = collider.first; i < collider.end && asleep; i++) {
                space.particles.stop(i);
            }
            stillness.forget(index);
            changed = true;
        }
        return changed;
    }
}
