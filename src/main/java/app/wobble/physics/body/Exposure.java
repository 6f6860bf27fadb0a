package app.wobble.physics.body;

import app.wobble.physics.forces.AirForces;
import app.wobble.physics.forces.Force;
import app.wobble.physics.forces.Homing;
import app.wobble.physics.forces.Thrust;
import app.wobble.physics.state.ForceLedger;
import app.wobble.physics.state.Substep;
import app.wobble.physics.zones.LiveZone;
import app.wobble.physics.zones.Visit;
import app.wobble.physics.zones.Zones;
import app.wobble.scene.Air;
import app.wobble.scene.Body;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What acts on one body from outside in one frame, and the zones that watch it. It is made anew for each frame. */
public record Exposure(List<Force> forces, List<Visit> visits) {
    static final Exposure NONE = new Exposure(List.of(), List.of());

    /**
     * @param reach m that the body could move in the frame
     * @param watched whether every zone watches, and not just those that press or remove
     */
    static Exposure of(LiveBody body, Zones zones, double reach, boolean watched, Substep step) {
        Body numbers = body.numbers();
        Air air = step.settings.air();
        boolean airy = air.density() > 0 || (air.blows() && step.settings.drag() > 0);
        boolean pushed = body.steering.hasForces();
        boolean thrusting = numbers.thrust().x() != 0 || numbers.thrust().y() != 0;
        if (body.range.count == 0 || !(pushed || airy || thrusting || numbers.home() != null || !zones.isEmpty())) {
            return NONE;
        }
        List<Force> forces = new ArrayList<>();
        List<Visit> visits = new ArrayList<>();
        body.steering.drainTo(forces);
        if (thrusting) {
            forces.add(new Thrust(body.range, numbers.thrust()));
        }
        if (numbers.home() != null) {
            forces.add(new Homing(
                    body.range, body.orientation, numbers.home(), body.design().startCenter()));
        }
        if (airy) {
            forces.add(new AirForces(body.range, body.collider.patches, step));
        }
        for (int index : zones.near(body.bounds.grown(reach + 2 * body.collider.grain))) {
            LiveZone zone = zones.get(index);
            zone.addForces(body.collider, forces);
            if (watched || zone.watches()) {
                visits.add(new Visit(zones, index, body.range));
            }
        }
        return new Exposure(forces, visits);
    }

    boolean isEmpty() {
        return forces.isEmpty() && visits.isEmpty();
    }

    void apply(Substep step, @Nullable ForceLedger ledger) {
        for (int k = 0; k < forces.size(); k++) {
            forces.get(k).apply(step, ledger);
        }
        for (int k = 0; k < visits.size(); k++) {
            visits.get(k).observe();
        }
    }
}
