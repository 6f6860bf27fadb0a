package app.wobble.physics.direction;

import app.wobble.physics.body.LiveBody;
import app.wobble.physics.body.Roster;
import app.wobble.physics.zones.LiveZone;
import app.wobble.physics.zones.Visit;
import app.wobble.physics.zones.Zones;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Who is in which zone at the end of a frame, and what the zones do about it.
 *
 * @param inside the bodies with a particle in a zone now
 * @param reached those, and the ones that went in and out again within the frame
 * @param drained the bodies that zones remove
 * @param pressed the keys that zones hold
 */
record Occupancy(List<Stay> inside, List<Stay> reached, List<Integer> drained, Set<String> pressed) {
    static final Occupancy NONE = new Occupancy(List.of(), List.of(), List.of(), Set.of());

    /** By the index of a body among those that run, and that of a zone. */
    record Stay(int body, int zone) {}

    /** @param watched whether every zone counts, and not just those that press or remove */
    static Occupancy of(Roster roster, Zones zones, boolean watched) {
        if (!zones.anyWatches() && (!watched || zones.isEmpty())) {
            return NONE;
        }
        List<Stay> inside = new ArrayList<>();
        Set<Stay> reached = new LinkedHashSet<>();
        Set<Integer> drained = new TreeSet<>();
        for (int index = 0; index < roster.bodies().size(); index++) {
            LiveBody body = roster.bodies().get(index);
            for (int zone : zones.near(body.bounds)) {
                LiveZone live = zones.get(zone);
                if (live.holdsPartOf(body.range)) {
                    inside.add(new Stay(index, zone));
                    reached.add(new Stay(index, zone));
                }
                if (live.design.removes() && live.holdsCenterOf(body.range)) {
                    drained.add(index);
                }
            }
            for (Visit visit : body.takeVisits()) {
                if (visit.entered()) {
                    reached.add(new Stay(index, visit.zone));
                }
                if (visit.removes()) {
                    drained.add(index);
                }
            }
        }
        return new Occupancy(
                inside,
                List.copyOf(reached),
                List.copyOf(drained),
                reached.stream()
                        .map(stay -> zones.get(stay.zone).design.presses())
                        .filter(Objects::nonNull)
                        .collect(Collectors.toUnmodifiableSet()));
    }
}
