package app.wobble.physics.islands;

import app.wobble.physics.body.LiveBody;
import app.wobble.physics.forces.SpringBatch;
import app.wobble.physics.forces.Springs;
import app.wobble.physics.state.Scratch;
import app.wobble.physics.state.Substep;
import java.util.ArrayList;
import java.util.List;

/** The bodies whose first particle is in one partition of an island, and what they do in a substep without the others. */
final class Partition {
    final LiveBody[] bodies;

    /** Whether a body began or ceased to be untangled in the frame at hand, which changes what its skin can hit. */
    boolean foldsChanged;

    private final SpringBatch springs;
    private final Scratch scratch = new Scratch();

    /** Those that have such work in the frame at hand. Merely to visit the others would cost misses of the cache. */
    private final List<LiveBody> forced = new ArrayList<>();

    private final List<LiveBody> recovering = new ArrayList<>();
    private final List<LiveBody> wearing = new ArrayList<>();

    Partition(List<LiveBody> members) {
        bodies = members.toArray(LiveBody[]::new);
        springs = new SpringBatch(
                members.stream().map(body -> body.wiring.springs).toArray(Springs[]::new));
    }

    void beginFrame(Substep step) {
        foldsChanged = false;
        for (LiveBody body : bodies) {
            boolean untangling = body.collider.untangling;
            body.range.scratch = scratch;
            body.recovery.review(body.bounds, body.mass * step.gravity, step);
            foldsChanged |= untangling != body.collider.untangling;
        }
        springs.review();
        forced.clear();
        recovering.clear();
        wearing.clear();
        for (LiveBody body : bodies) {
            if (body.hasForces()) {
                forced.add(body);
            }
            if (body.recovery.isBusy()) {
                recovering.add(body);
            }
            if (body.wears()) {
                wearing.add(body);
            }
        }
    }

    void applyForces(Substep step) {
        for (int k = 0; k < forced.size(); k++) {
            forced.get(k).applyForces(step);
        }
        springs.apply(step);
    }

    void steerRecovery(double h) {
        for (int k = 0; k < recovering.size(); k++) {
            recovering.get(k).recovery.steer(h);
        }
    }

    void fitMotions(double seconds) {
        for (LiveBody body : bodies) {
            body.fitMotions(seconds);
        }
    }

    void applyMotions() {
        for (LiveBody body : bodies) {
            body.applyMotions();
        }
    }

    /** Levels each body's velocities with its positions, and measures it. */
    void endFrame(Substep step, int substeps) {
        for (LiveBody body : bodies) {
            body.measuring.endFrame(step.settings);
            body.levelVelocities(step.h, substeps);
            body.measure();
        }
    }

    void wear() {
        for (int k = 0; k < wearing.size(); k++) {
            wearing.get(k).wear();
        }
    }
}
