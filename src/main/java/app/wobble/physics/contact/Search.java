package app.wobble.physics.contact;

import app.wobble.geometry.IntList;
import app.wobble.physics.core.Collider;
import app.wobble.physics.core.Particles;
import app.wobble.physics.core.Patch;
import java.util.Arrays;

/** Finds everything that could touch before some particle has used up its margin. */
final class Search {
    /** Bounds the memory of a scene that is squeezed into one spot. */
    private static final int MOST_CONTACTS_EACH = 96;

    /** With fewer particles than this near a patch, trying them all is faster than asking the grid for each edge. */
    private static final int FEW = 48;

    /** Searches for which a former edge of a hull is kept without a load. */
    private static final int LONGEST_IDLE = 30;

    /** Contacts between two things that can give way, and those with a wall or an obstacle. */
    ContactList yielding;

    ContactList fixed;

    private final Space space;
    private final Particles particles;
    private final Margins margins;
    private final Gauge gauge;
    private final Parting parting;
    private final SpatialHash hash;
    private final int[] contactsOf;

    /** For each particle, the patch in hand if it lies within it. */
    private final int[] within;

    private final IntList found = new IntList();
    private final IntList near = new IntList();
    private ContactList oldYielding;
    private ContactList oldFixed;
    private boolean intruded;

    Search(Space space, Margins margins, Gauge gauge, Parting parting) {
        this.space = space;
        this.margins = margins;
        this.gauge = gauge;
        this.parting = parting;
        particles = space.particles;
        hash = new SpatialHash(particles, margins.reach, space.ground);
        contactsOf = new int[particles.count];
        within = new int[particles.count];
        yielding = new ContactList(particles.count);
        fixed = new ContactList(particles.count);
        oldYielding = new ContactList(particles.count);
        oldFixed = new ContactList(particles.count);
    }

    /** Whether the latest search found a particle within a skin. */
    boolean intruded() {
        return intruded;
    }

    void run() {
        ContactList spare = oldYielding;
        oldYielding = yielding;
        yielding = spare;
        spare = oldFixed;
        oldFixed = fixed;
        fixed = spare;
        yielding.clear();
        fixed.clear();
        intruded = false;
        if (space.crowded) {
            Arrays.fill(contactsOf, 0);
            Arrays.fill(within, -1);
            hash.refile();
            for (int patch = 0; patch < space.patches.length; patch++) {
                searchPatch(patch);
            }
            searchBareParticles();
        }
        searchWalls();
        carry(oldYielding, yielding);
        carry(oldFixed, fixed);
    }

    private void searchPatch(int index) {
        Patch patch = space.patches[index];

        gatherNear(index);
        for (int k = 0; k < near.size() && patch.closed; k++) {
            int p = near.get(k);
            if (space.patchOf[p] != index && patch.encloses(particles, particles.x[p], particles.y[p])) {
                expel(p, index);
            }
        }
        for (int edge = 0; edge < patch.edgeCount() && near.size() > 0; edge++) {
            int a = patch.from[edge];
            int b = patch.to[edge];
            double reach = Math.max(margins.reach[a], margins.reach[b]);
            if (near.size() >= FEW) {
                hash.find(
                        Math.min(particles.x[a], particles.x[b]) - reach,
                        Math.min(particles.y[a], particles.y[b]) - reach,
                        Math.max(particles.x[a], particles.x[b]) + reach,
                        Math.max(particles.y[a], particles.y[b]) + reach,
                        found);
            }
            IntList tried = near.size() >= FEW ? found : near;
            for (int k = 0; k < tried.size(); k++) {
                int p = tried.get(k);
                double limit = reach + margins.reach[p];
                if (within[p] != index
                        && patch.distanceSquared(particles, edge, p) < limit * limit
                        && concerns(p, index)) {
                    addEdge(p, a, b, patch.closed);
                }
            }
        }
    }

    private void gatherNear(int index) {
        Patch patch = space.patches[index];
        double left = Double.POSITIVE_INFINITY;
        double bottom = Double.POSITIVE_INFINITY;
        double right = Double.NEGATIVE_INFINITY;
        double top = Double.NEGATIVE_INFINITY;
        for (int i : patch.members) {
            left = Math.min(left, particles.x[i] - margins.reach[i]);
            right = Math.max(right, particles.x[i] + margins.reach[i]);
            bottom = Math.min(bottom, particles.y[i] - margins.reach[i]);
            top = Math.max(top, particles.y[i] + margins.reach[i]);
        }
        hash.find(left, bottom, right, top, found);
        near.clear();
        for (int k = 0; k < found.size(); k++) {
            if (concerns(found.get(k), index)) {
                near.add(found.get(k));
            }
        }
    }

    private boolean concerns(int p, int index) {
        Patch patch = space.patches[index];
        if (space.patchOf[p] == index) {
            Collider collider = space.colliderOf(p);
            return !patch.isHull() && (collider.selfCollide || (collider.torn && !patch.closed));
        }
        return space.mayMeet(p, patch.members[0]) && !parting.isParting(space.patchOf[p], index);
    }

    /** Sends a particle out of a patch through the nearest edge. */
    private void expel(int p, int index) {
        Patch patch = space.patches[index];
        int edge = patch.nearestEdge(particles, p);
        within[p] = index;
        if (space.collides(p, patch.from[edge], patch.to[edge])) {
            intruded = true;
            parting.noteIntruder(space.patchOf[p], index, Math.sqrt(patch.distanceSquared(particles, edge, p)));
            add(p, patch.from[edge], patch.to[edge], ContactList.FACE, ContactList.INSIDE);
        }
    }

    private void addEdge(int p, int a, int b, boolean closed) {
        double edgeX = particles.x[b] - particles.x[a];
        double edgeY = particles.y[b] - particles.y[a];
        double height = (particles.x[p] - particles.x[a]) * edgeY - (particles.y[p] - particles.y[a]) * edgeX;
        double travel = margins.margin[p] + Math.max(margins.margin[a], margins.margin[b]);
        boolean staysBehind =
                closed && height < 0 && height * height > travel * travel * (edgeX * edgeX + edgeY * edgeY);
        if (!staysBehind && space.collides(p, a, b)) {
            add(
                    p,
                    a,
                    b,
                    closed ? ContactList.FACE : ContactList.STRAND,
                    height >= 0 ? ContactList.FRONT : ContactList.BACK);
        }
    }

    private void searchBareParticles() {
        double[] reach = margins.reach;
        for (int p = 0; p < space.ground; p++) {
            if (!space.bare[p]) {
                continue;
            }
            double x = particles.x[p];
            double y = particles.y[p];
            hash.find(x - reach[p], y - reach[p], x + reach[p], y + reach[p], found);
            for (int k = 0; k < found.size(); k++) {
                int q = found.get(k);
                double dx = x - particles.x[q];
                double dy = y - particles.y[q];
                double limit = reach[p] + reach[q];
                if (q < p
                        && space.bare[q]
                        && dx * dx + dy * dy < limit * limit
                        && space.collides(p, q, q)
                        && !parting.isParting(space.patchOf[p], space.patchOf[q])) {
                    add(p, q, q, ContactList.POINT, ContactList.FRONT);
                }
            }
        }
    }

    private void searchWalls() {
        for (int p = 0; p < space.ground; p++) {
            for (int wall = 0; wall < 4 && particles.inverseMass[p] > 0; wall++) {
                if (gauge.wallGap(p, wall) < margins.margin[p]) {
                    fixed.add(p, space.ground, space.ground, (byte) (ContactList.WALL + wall), ContactList.FRONT);
                }
            }
        }
    }

    private void add(int p, int a, int b, byte kind, byte side) {
        if (space.colliderOf(p).obstacle || space.colliderOf(a).obstacle) {
            fixed.add(p, a, b, kind, side);
        } else if (contactsOf[p]++ < MOST_CONTACTS_EACH) {
            yielding.add(p, a, b, kind, side);
        }
    }

    private void carry(ContactList old, ContactList list) {
        for (int from = 0; from < old.count; from++) {
            if (old.normalImpulse[from] == 0 && old.kind[from] != ContactList.STRAND && !isOnHull(old, from)) {
                continue;
            }
            int i = list.find(old.p[from], old.a[from], old.b[from], old.kind[from]);
            if (i < 0 && isUsefulChord(old, from)) {
                i = list.add(old.p[from], old.a[from], old.b[from], ContactList.FACE, ContactList.FRONT);
            }
            if (i >= 0) {
                list.inherit(i, old, from, 1);
            }
        }
    }

    /**
     * An edge that has left a hull lies within it, so it is still solid. It stays while it is close and has lately
     * borne a load, or else the particles around a dent would take turns to pop out of the hull for ever.
     */
    private boolean isUsefulChord(ContactList old, int i) {
        return isOnHull(old, i)
                && old.side[i] == ContactList.FRONT
                && old.idle[i] < LONGEST_IDLE
                && old.gap[i] < margins.margin[old.p[i]]
                && concerns(old.p[i], space.patchOf[old.a[i]]);
    }

    private boolean isOnHull(ContactList list, int i) {
        int patch = space.patchOf[list.a[i]];
        return list.kind[i] == ContactList.FACE && patch >= 0 && space.patches[patch].isHull();
    }
}
