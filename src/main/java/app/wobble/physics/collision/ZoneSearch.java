package app.wobble.physics.collision;

import app.wobble.geometry.IntList;
import app.wobble.physics.state.Collider;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Patch;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Finds the contacts of one zone's skins and bare particles. It writes to that zone's lists alone. */
final class ZoneSearch {
    /** Bounds the memory of a scene that is squeezed into one spot. */
    private static final int MOST_CONTACTS_EACH = 96;

    private static final int TALLIES = 1 << 16;

    /** With fewer particles than this near a patch, trying them all is faster than asking the grid again. */
    private static final int FEW = 64;

    /** Edges that share one query. */
    private static final int STRETCH = 4;

    /** Searches for which a former edge of a hull is kept without a load. */
    private static final int LONGEST_IDLE = 30;

    /** Pairs of a particle and the patch that it lies within. */
    final IntList intruders = new IntList();

    private final int zone;
    private final Space space;
    private final Particles particles;
    private final Margins margins;
    private final Depenetration parting;
    private final SpatialHash hash;
    private final int[] patches;
    private final SpatialHash.Query near = new SpatialHash.Query();
    private final SpatialHash.Query query = new SpatialHash.Query();
    private final Nearby nearby;
    private final int[] runs;

    /** By the low bits of a particle's index. Few of those that one zone meets share them. */
    private final byte[] contactsOf;

    /** The particles within the patch in hand. */
    private final BitSet within = new BitSet();

    ZoneSearch(int zone, Space space, Margins margins, Depenetration parting, SpatialHash hash) {
        this.zone = zone;
        this.space = space;
        this.margins = margins;
        this.parting = parting;
        this.hash = hash;
        particles = space.particles;
        contactsOf = new byte[Math.min(TALLIES, 2 * Integer.highestOneBit(particles.count))];
        nearby = new Nearby(particles, margins);
        runs = space.zones.runs(zone);
        patches = IntStream.range(0, space.patches.length)
                .filter(patch -> space.zones.of(space.patches[patch].members[0]) == zone)
                .toArray();
    }

    void run(ContactSet earlier, ContactSet found) {
        found.inner[zone].clear();
        found.seams[zone].clear();
        found.fixed[zone].clear();
        intruders.clear();
        if (space.crowded) {
            Arrays.fill(contactsOf, (byte) 0);
            for (int patch : patches) {
                searchPatch(patch, found);
            }
            searchBareParticles(found);
        }
        for (int run = 0; run < runs.length; run += 2) {
            searchWalls(runs[run], runs[run + 1], found.fixed[zone]);
        }
        finish(earlier.inner[zone], found.inner[zone]);
        finish(earlier.seams[zone], found.seams[zone]);
        finish(earlier.fixed[zone], found.fixed[zone]);
    }

    private void searchPatch(int index, ContactSet found) {
        Patch patch = space.patches[index];
        gatherNear(index);
        within.clear();
        enclose(patch, query, false);
        for (int k = 0; k < near.count && patch.closed; k++) {
            int p = near.found[k];
            if (space.patchOf[p] != index
                    && query.hits(particles.x[p], particles.y[p], 0) == 1
                    && patch.encloses(particles, particles.x[p], particles.y[p])) {
                expel(p, index, found);
            }
        }
        for (int edge = 0; edge < patch.edgeCount() && near.count > 0; edge += STRETCH) {
            searchEdges(index, edge, Math.min(patch.edgeCount(), edge + STRETCH), found);
        }
    }

    private void searchEdges(int index, int first, int end, ContactSet found) {
        Patch patch = space.patches[index];
        query.around(particles.x[patch.from[first]], particles.y[patch.from[first]], 0);
        for (int edge = first; edge < end; edge++) {
            int a = patch.from[edge];
            int b = patch.to[edge];
            double reach = margins.reach[a] > margins.reach[b] ? margins.reach[a] : margins.reach[b];
            query.include(particles.x[a], particles.y[a], reach);
            query.include(particles.x[b], particles.y[b], reach);
        }
        if (near.count < FEW) {
            hash.findAmong(near, query);
        } else {
            hash.find(query);
            keepConcerned(query, index);
        }
        nearby.take(query);
        for (int edge = first; edge < end && query.count > 0; edge++) {
            int count = nearby.findNear(patch.from[edge], patch.to[edge]);
            for (int k = 0; k < count; k++) {
                if (!within.get(nearby.found[k])) {
                    addEdge(nearby.found[k], patch.from[edge], patch.to[edge], patch.closed, found);
                }
            }
        }
    }

    /** Sets a query's box around a patch, with or without its reach. */
    private void enclose(Patch patch, SpatialHash.Query box, boolean reaching) {
        box.around(particles.x[patch.members[0]], particles.y[patch.members[0]], 0);
        for (int i : patch.members) {
            box.include(particles.x[i], particles.y[i], reaching ? margins.reach[i] : 0);
        }
    }

    private void gatherNear(int index) {
        enclose(space.patches[index], near, true);
        hash.find(near);
        keepConcerned(near, index);
    }

    private void keepConcerned(SpatialHash.Query among, int index) {
        int kept = 0;
        for (int k = 0; k < among.count; k++) {
            if (concerns(among.found[k], index)) {
                among.found[kept++] = among.found[k];
            }
        }
        among.count = kept;
    }

    private boolean concerns(int p, int index) {
        Patch patch = space.patches[index];
        if (space.patchOf[p] == index) {
            Collider collider = space.colliderOf(p);
            return !patch.isHull()
                    && !collider.untangling
                    && (collider.selfCollide || (collider.torn && !patch.closed));
        }
        return space.mayMeet(p, patch.members[0]) && !parting.isParting(space.patchOf[p], index);
    }

    /** Sends a particle out of a patch through the nearest edge. */
    private void expel(int p, int index, ContactSet found) {
        Patch patch = space.patches[index];
        int edge = patch.nearestEdge(particles, p);
        within.set(p);
        if (space.collides(p, patch.from[edge], patch.to[edge])) {
            intruders.add(p, index);
            add(p, patch.from[edge], patch.to[edge], Contact.FACE, Contact.INSIDE, found);
        }
    }

    private void addEdge(int p, int a, int b, boolean closed, ContactSet found) {
        double edgeX = particles.x[b] - particles.x[a];
        double edgeY = particles.y[b] - particles.y[a];
        double height = (particles.x[p] - particles.x[a]) * edgeY - (particles.y[p] - particles.y[a]) * edgeX;
        double travel = margins.margin[p] + Math.max(margins.margin[a], margins.margin[b]);
        boolean staysBehind =
                closed && height < 0 && height * height > travel * travel * (edgeX * edgeX + edgeY * edgeY);
        if (!staysBehind && space.collides(p, a, b)) {
            byte side = height == 0 ? Contact.AWAY : height > 0 ? Contact.FRONT : Contact.BACK;
            add(p, a, b, closed ? Contact.FACE : Contact.STRAND, side, found);
        }
    }

    private void searchBareParticles(ContactSet found) {
        for (int run = 0; run < runs.length; run += 2) {
            for (int p = runs[run]; p < runs[run + 1]; p++) {
                if (space.bare[p] && p != space.ground) {
                    searchAround(p, found);
                }
            }
        }
    }

    private void searchAround(int p, ContactSet found) {
        hash.findBefore(p, query);
        for (int k = 0; k < query.count; k++) {
            int q = query.found[k];
            if (space.bare[q] && space.collides(p, q, q) && !parting.isParting(space.patchOf[p], space.patchOf[q])) {
                add(p, q, q, Contact.POINT, Contact.FRONT, found);
            }
        }
    }

    private void searchWalls(int first, int end, ContactList fixed) {
        for (int p = first; p < end; p++) {
            if (space.room.isClear(p, margins.margin[p])) {
                continue;
            }
            for (int wall = 0; wall < 4 && particles.inverseMass[p] > 0; wall++) {
                if (space.room.gap(p, wall) < margins.margin[p]) {
                    fixed.add(p, space.ground, space.ground, (byte) (Contact.WALL + wall), Contact.FRONT);
                }
            }
        }
    }

    private void add(int p, int a, int b, byte kind, byte side, ContactSet found) {
        ContactList list = found.listFor(p, a, kind);
        if (list == found.fixed[zone]) {
            list.add(p, a, b, kind, side);
        } else if (contactsOf[p & (contactsOf.length - 1)] < MOST_CONTACTS_EACH) {
            contactsOf[p & (contactsOf.length - 1)]++;
            list.add(p, a, b, kind, side);
        }
    }

    /** Carries over what the earlier search had learnt. */
    private void finish(ContactList earlier, ContactList list) {
        for (int old = 0; old < earlier.count; old++) {
            if (earlier.normalImpulse[old] == 0 && earlier.kind[old] != Contact.STRAND && !isOnHull(earlier, old)) {
                continue;
            }
            int i = list.find(earlier, old);
            if (i < 0 && isUsefulChord(earlier, old)) {
                i = list.add(earlier.p[old], earlier.a[old], earlier.b[old], Contact.FACE, Contact.FRONT);
            }
            if (i >= 0) {
                list.inherit(i, earlier, old, 1);
            }
        }
    }

    /**
     * An edge that has left a hull lies within it, so it is still solid. It stays while it is close and has lately
     * borne a load, or else the particles around a dent would take turns to pop out of the hull for ever.
     */
    private boolean isUsefulChord(ContactList list, int i) {
        return isOnHull(list, i)
                && (list.side[i] == Contact.FRONT || list.side[i] == Contact.AWAY)
                && list.idle[i] < LONGEST_IDLE
                && list.gap[i] < margins.margin[list.p[i]]
                && concerns(list.p[i], space.patchOf[list.a[i]]);
    }

    private boolean isOnHull(ContactList list, int i) {
        return list.kind[i] == Contact.FACE && space.hulled[list.a[i]];
    }
}
