package app.wobble.physics.collision;

import app.wobble.geometry.spatial.Nearby;
import app.wobble.geometry.spatial.SpatialHash;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Patch;
import java.util.Arrays;
import java.util.BitSet;

/** Finds what one partition's skins and bare particles could touch. It writes to that partition's lists alone. */
final class BroadPhase {
    /** Bounds the memory of a scene that is squeezed into one spot. */
    private static final int MOST_CONTACTS_EACH = 96;

    private static final int TALLIES = 1 << 16;

    /** With fewer particles than this near a patch, trying them all is faster than asking the grid again. */
    private static final int FEW = 64;

    /** Edges that share one query. */
    private static final int STRETCH = 4;

    /** Whether the latest search had to leave something out. */
    boolean overflowed;

    private final int partition;
    private final Space space;
    private final Particles particles;
    private final Margins margins;
    private final SpatialHash hash;

    /** Contacts within the partition, and with others. */
    private final BodyContacts inner;

    private final BodyContacts border;
    private final int[] patches;
    private final SpatialHash.Query near = new SpatialHash.Query();
    private final SpatialHash.Query query = new SpatialHash.Query();
    private final Nearby nearby;

    /** By the low bits of a particle's index. Few of those that one partition meets share them. */
    private final byte[] contactsOf;

    /** The particles within the patch in hand. */
    private final BitSet within = new BitSet();

    BroadPhase(int partition, Space space, Margins margins, SpatialHash hash, BodyContacts inner, BodyContacts border) {
        this.partition = partition;
        this.space = space;
        this.margins = margins;
        this.hash = hash;
        this.inner = inner;
        this.border = border;
        particles = space.particles;
        contactsOf = new byte[Math.min(TALLIES, 2 * Integer.highestOneBit(particles.count))];
        nearby = new Nearby(particles.x, particles.y, margins.reach);
        patches = space.patchesIn[partition];
    }

    void run() {
        inner.beginSearch();
        border.beginSearch();
        overflowed = false;
        Arrays.fill(contactsOf, (byte) 0);
        for (int patch : patches) {
            searchPatch(patch);
        }
        int[] runs = space.partitions.runs(partition);
        for (int run = 0; run < runs.length; run += 2) {
            for (int p = runs[run]; p < runs[run + 1]; p++) {
                if (space.bare[p]) {
                    searchAround(p);
                }
            }
        }
        inner.endSearch();
        border.endSearch();
    }

    /** Searches only along the hulls that have new edges, and keeps all else that it has found. */
    void runAlong(boolean[] reshaped) {
        inner.beginSearch(reshaped);
        border.beginSearch(reshaped);
        overflowed = false;
        Arrays.fill(contactsOf, (byte) 0);
        for (int patch : patches) {
            if (reshaped[patch]) {
                searchPatch(patch);
            }
        }
        inner.endSearch();
        border.endSearch();
    }

    private void searchPatch(int index) {
        Patch patch = space.patches[index];
        patch.enclose(near.box, margins.reach);
        hash.find(near);
        keepConcerned(near, index);
        within.clear();
        patch.enclose(query.box, null);
        for (int k = 0; k < near.count && patch.closed; k++) {
            int p = near.found[k];
            if (space.patchOf[p] != index
                    && query.box.hits(particles.x[p], particles.y[p], 0) == 1
                    && patch.encloses(particles.x[p], particles.y[p])) {
                expel(p, index);
            }
        }
        keepExposed(near);
        for (int edge = 0; edge < patch.edgeCount() && near.count > 0; edge += STRETCH) {
            searchEdges(index, edge, Math.min(patch.edgeCount(), edge + STRETCH));
        }
    }

    private void searchEdges(int index, int first, int end) {
        Patch patch = space.patches[index];
        query.box.clear();
        for (int edge = first; edge < end; edge++) {
            int a = patch.from(edge);
            int b = patch.to(edge);
            double reach = margins.reach[a] > margins.reach[b] ? margins.reach[a] : margins.reach[b];
            query.box.include(particles.x[a], particles.y[a], reach);
            query.box.include(particles.x[b], particles.y[b], reach);
        }
        if (near.count < FEW) {
            hash.findAmong(near, query);
        } else {
            hash.find(query);
            keepConcerned(query, index);
            keepExposed(query);
        }
        nearby.take(query);
        for (int edge = first; edge < end && query.count > 0; edge++) {
            int count = nearby.findNear(patch.from(edge), patch.to(edge));
            for (int k = 0; k < count; k++) {
                if (!within.get(nearby.found[k])) {
                    offerEdge(nearby.found[k], patch.from(edge), patch.to(edge), patch.closed);
                }
            }
        }
    }

    private void keepConcerned(SpatialHash.Query among, int index) {
        Patch patch = space.patches[index];
        Collider collider = space.colliderOf(patch);
        boolean hitsItself =
                !patch.isHull() && !collider.untangling && (collider.selfCollide || (collider.torn && !patch.closed));
        int kept = 0;
        for (int k = 0; k < among.count; k++) {
            int p = among.found[k];
            if (space.patchOf[p] == index
                    ? hitsItself
                    : space.mayMeet(p, patch.member(0)) && !space.areParting(space.patchOf[p], index)) {
                among.found[kept++] = p;
            }
        }
        among.count = kept;
    }

    /** Drops the particles that their own skin shields. */
    private void keepExposed(SpatialHash.Query among) {
        int kept = 0;
        for (int k = 0; k < among.count; k++) {
            among.found[kept] = among.found[k];
            kept += space.shielded[among.found[k]] ? 0 : 1;
        }
        among.count = kept;
    }

    /** Sends a particle out of a patch through the nearest edge. */
    private void expel(int p, int index) {
        Patch patch = space.patches[index];
        int edge = patch.nearestEdge(particles.x[p], particles.y[p]);
        within.set(p);
        if (space.collides(p, patch.from(edge), patch.to(edge))) {
            space.colliderOf(p).intruding = true;
            offer(p, patch.from(edge), patch.to(edge), Contact.FACE, Contact.INSIDE);
        }
    }

    private void offerEdge(int p, int a, int b, boolean closed) {
        double edgeX = particles.x[b] - particles.x[a];
        double edgeY = particles.y[b] - particles.y[a];
        double height = (particles.x[p] - particles.x[a]) * edgeY - (particles.y[p] - particles.y[a]) * edgeX;
        double travel = margins.travel(p) + Math.max(margins.travel(a), margins.travel(b));
        boolean staysBehind =
                closed && height < 0 && height * height > travel * travel * (edgeX * edgeX + edgeY * edgeY);
        if (!staysBehind && space.collides(p, a, b)) {
            offer(p, a, b, closed ? Contact.FACE : Contact.STRAND, Contact.UNSEEN);
        }
    }

    private void searchAround(int p) {
        hash.findBefore(p, query);
        for (int k = 0; k < query.count; k++) {
            int q = query.found[k];
            if (space.bare[q] && space.collides(p, q, q) && !space.areParting(space.patchOf[p], space.patchOf[q])) {
                offer(p, q, q, Contact.DISC, Contact.UNSEEN);
            }
        }
    }

    private void offer(int p, int a, int b, byte kind, byte side) {
        if (contactsOf[p & (contactsOf.length - 1)] < MOST_CONTACTS_EACH) {
            contactsOf[p & (contactsOf.length - 1)]++;
            (space.partitions.of(p) == space.partitions.of(a) ? inner : border).offer(p, a, b, kind, side);
        } else {
            overflowed = true;
        }
    }
}
