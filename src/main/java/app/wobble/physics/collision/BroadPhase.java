package app.wobble.physics.collision;

import app.wobble.physics.state.Patch;
import app.wobble.physics.state.Scheduler;
import java.util.Arrays;

/** Finds everything that could touch before some particle has used up its margin. */
final class BroadPhase {
    ContactSet found;

    private final Space space;
    private final Depenetration parting;
    private final SpatialHash hash;
    private final ZoneSearch[] zones;

    /** Only a pool between searches, so a checkpoint need not hold its content. */
    private transient ContactSet earlier;

    private boolean intruded;

    BroadPhase(Space space, Margins margins, Depenetration parting) {
        this.space = space;
        this.parting = parting;
        hash = new SpatialHash(space.particles, margins.reach, space.ground);
        found = new ContactSet(space);
        earlier = new ContactSet(space);
        zones = new ZoneSearch[space.zones.count()];
        Arrays.setAll(zones, zone -> new ZoneSearch(zone, space, margins, parting, hash));
    }

    /** Whether the latest search found a particle within a skin. */
    boolean intruded() {
        return intruded;
    }

    void run(Scheduler scheduler) {
        ContactSet spare = earlier;
        earlier = found;
        found = spare;
        if (space.crowded) {
            hash.refile();
        }
        scheduler.run(zones.length, this, (search, zone) -> search.zones[zone].run(search.earlier, search.found));
        intruded = false;
        for (ZoneSearch zone : zones) {
            for (int i = 0; i < zone.intruders.size(); i += 2) {
                noteIntruder(zone.intruders.get(i), zone.intruders.get(i + 1));
            }
        }
    }

    private void noteIntruder(int p, int host) {
        Patch patch = space.patches[host];
        double squared = patch.distanceSquared(space.particles, patch.nearestEdge(space.particles, p), p);
        parting.noteIntruder(space.patchOf[p], host, Math.sqrt(squared));
        intruded = true;
    }
}
