package app.wobble.physics.islands;

import app.wobble.geometry.Vec2;
import app.wobble.physics.body.Links;
import app.wobble.physics.body.LiveBody;
import app.wobble.physics.body.LiveMotor;
import app.wobble.physics.collision.Collisions;
import app.wobble.physics.collision.Riders;
import app.wobble.physics.collision.Scenery;
import app.wobble.physics.collision.Space;
import app.wobble.physics.collision.Touches;
import app.wobble.physics.constraints.Solver;
import app.wobble.physics.recovery.Depenetration;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.RigidBody;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;
import app.wobble.scene.frame.Frame;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes one island through a frame: Verlet in its leapfrog form, in equal substeps. */
final class Stepper {
    /** Seconds. */
    private static final double LONGEST_UNRESTRAINED = 0.25 / Frame.PER_SECOND;

    private final Substep step;
    private final Collisions collisions;
    private final Space space;
    private final Particles particles;
    private final LiveBody[] bodies;
    private final Links[] links;
    private final Riders[] riders;

    private final Partition[] parts;

    private final Solver solver;
    private final Depenetration depenetration;

    /** Since whole bodies were last restrained: the time, and the m that anything can have moved. */
    private double unrestrainedSeconds;

    private double unrestrainedTravel;

    /** In the frame at hand. */
    private int substeps;

    /** Whether the substep is a frame's first, and whether it is its last. */
    private boolean opening;

    private boolean closing;

    Stepper(List<LiveBody> members, List<Links> joining, List<LiveMotor> motors, Collisions collisions, Substep step) {
        this.collisions = collisions;
        this.step = step;
        space = collisions.space;
        particles = space.particles;
        bodies = members.toArray(LiveBody[]::new);
        links = joining.toArray(Links[]::new);
        riders = members.stream()
                .map(body -> body.collider.riders)
                .filter(Objects::nonNull)
                .toArray(Riders[]::new);
        Map<Integer, List<LiveBody>> byPartition =
                members.stream().collect(Collectors.groupingBy(body -> space.partitions.of(body.range.first)));

        parts = new Partition[space.partitions.count()];
        Arrays.setAll(parts, part -> new Partition(byPartition.getOrDefault(part, List.of())));
        solver = new Solver(
                collisions,
                Arrays.stream(parts)
                        .map(part -> Arrays.stream(part.bodies)
                                .flatMap(body -> Arrays.stream(body.constraints))
                                .toList())
                        .toList(),
                Stream.concat(
                                motors.stream().map(motor -> motor.constraint),
                                joining.stream().flatMap(group -> group.constraints.stream()))
                        .toList(),
                step);
        depenetration = new Depenetration(collisions, step);
    }

    /** @param touches what watches its contacts, if anything */
    void advance(int substeps, Scenery scenery, boolean stirred, @Nullable Touches touches) {
        this.substeps = substeps;
        depenetration.review(scenery);
        step.scheduler.run(parts.length, this, (stepper, part) -> stepper.parts[part].beginFrame(stepper.step));
        for (Partition part : parts) {
            if (part.foldsChanged) {
                collisions.disturb();
            }
        }
        collisions.beginFrame(scenery, stirred, step);
        for (int i = 0; i < substeps; i++) {
            step.elapsed = i * step.h;
            opening = i == 0;
            closing = i == substeps - 1;
            if (touches != null) {
                touches.beginSubstep();
            }
            substep(scenery);
            if (touches != null) {
                touches.observe();
            }
        }
        step.elapsed = 0;
        collisions.endFrame();
    }

    private void substep(Scenery scenery) {
        collisions.lookAhead(step);
        applyForces();
        solver.warmStart();
        integrateVelocities();
        carryPins(scenery);
        steerRecovery();
        solver.solve();
        collisions.reportPushes(step);
        if (space.colliders[0].ledger != null) {
            collisions.enterPushes();
        }
        integratePositions();
        restrainWholeBodies();
        wear();
    }

    /** Once it is known which bodies are touching something. */
    void endFrame() {
        step.scheduler.run(
                parts.length, this, (stepper, part) -> stepper.parts[part].endFrame(stepper.step, stepper.substeps));
    }

    boolean isParting() {
        return depenetration.isBusy();
    }

    void transfer(Snapshot snapshot) {
        solver.transfer(snapshot);
    }

    private void applyForces() {
        step.scheduler.run(parts.length, this, (stepper, part) -> stepper.parts[part].applyForces(stepper.step));
        for (Links group : links) {
            group.wiring.springs.apply(step);
        }
    }

    private void integrateVelocities() {
        step.scheduler.run(parts.length, this, Stepper::integrateVelocities);
    }

    private void integrateVelocities(int partition) {
        int[] runs = space.partitions.runs(partition);
        Vec2 gravity = step.settings.gravity();
        for (int run = 0; run < runs.length; run += 2) {
            int first = runs[run];
            int end = runs[run + 1];
            if (closing) {
                particles.rememberVelocities(first, end);
            }
            double seconds = opening ? bodies[space.owner[first]].openingKick(step.h) : step.h;
            if (seconds == step.h) {
                particles.integrateVelocities(first, end, gravity, step.kept, step.kick);
            } else {
                particles.integrateVelocities(first, end, gravity, step.keptOver(seconds), step.kickOver(seconds));
            }
        }
        for (int k = 0; k < parts[partition].bodies.length && space.rigidBodies.length > 0; k++) {
            integrateRigidVelocity(parts[partition].bodies[k]);
        }
    }

    private void integrateRigidVelocity(LiveBody body) {
        RigidBody rigid = body.collider.rigid;
        if (rigid != null) {
            if (closing) {
                particles.rememberVelocities(rigid.state.first, rigid.state.end());
            }
            double seconds = opening ? body.openingKick(step.h) : step.h;
            rigid.integrateVelocity(step.settings.gravity(), step.keptOver(seconds), step.kickOver(seconds));
        }
    }

    private void carryPins(Scenery scenery) {
        for (Riders pins : riders) {
            pins.ride(scenery, step);
        }
    }

    private void steerRecovery() {
        for (Partition part : parts) {
            part.steerRecovery(step.h);
        }
        depenetration.push();
    }

    private void integratePositions() {
        collisions.advance(step);
        step.scheduler.run(parts.length, this, Stepper::integratePositions);
        particles.integratePositions(space.ground, particles.count, step);
        for (RigidBody rigid : space.rigidBodies) {
            rigid.carry();
        }
    }

    /** Each thread keeps to its own particles, or they would cross between the caches in every substep. */
    private void integratePositions(int partition) {
        int[] stretches = space.partitions.stretches(partition);
        for (int k = 0; k < stretches.length; k += 2) {
            particles.integratePositions(stretches[k], stretches[k + 1], step);
        }
    }

    /**
     * Damping, the bound on a whole body's bounce and the rolling loss all act on each body's rigid motion. That changes
     * slowly, so in a large island they take several substeps at once, for as long as nothing moves far.
     */
    private void restrainWholeBodies() {
        unrestrainedSeconds += step.h;
        unrestrainedTravel += step.longestMove;
        if (step.large
                && !closing
                && unrestrainedSeconds + step.h / 2 < LONGEST_UNRESTRAINED
                && unrestrainedTravel + step.longestMove < space.usualGrain) {
            return;
        }
        step.scheduler.run(
                parts.length, this, (stepper, part) -> stepper.parts[part].fitMotions(stepper.unrestrainedSeconds));
        collisions.restrainPairs(unrestrainedSeconds, step);
        step.scheduler.run(parts.length, parts, (all, part) -> all[part].applyMotions());
        unrestrainedSeconds = 0;
        unrestrainedTravel = 0;
    }

    private void wear() {
        for (Partition part : parts) {
            part.wear();
        }
        for (Links group : links) {
            group.wiring.wear();
        }
    }
}
