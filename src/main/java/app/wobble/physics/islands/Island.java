package app.wobble.physics.islands;

import app.wobble.geometry.IntList;
import app.wobble.geometry.spatial.Bounds;
import app.wobble.physics.body.Links;
import app.wobble.physics.body.LiveBody;
import app.wobble.physics.body.LiveMotor;
import app.wobble.physics.body.Wiring;
import app.wobble.physics.collision.Collider;
import app.wobble.physics.collision.Collisions;
import app.wobble.physics.collision.Space;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;
import app.wobble.scene.Wave;
import app.wobble.scene.frame.Frame;
import app.wobble.threads.Scheduler;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Bodies that are linked or could meet within a frame. They have their own particles, contacts, substeps and sleep. */
final class Island {
    /** Work is counted in springs. These are the rough costs of other things. */
    private static final int STICK_WORK = 3;

    private static final int PARTICLE_WORK = 6;

    /** A partition has at least this many particles, with a dozen bonds counting as one. */
    private static final int LEAST_PARTITION = 1200;

    private static final int BONDS_PER_PARTICLE = 12;

    /** In grains per second: the change of velocity at which the solver counts as converged. */
    private static final double TOLERANCE = 1e-3;

    final List<LiveBody> bodies;
    final List<Links> links;
    final List<LiveMotor> motors;
    final Collisions collisions;

    /** The cost of one substep. */
    final long work;

    /** Whether it shares its own work among threads. Otherwise it is one thread's job. */
    final boolean large;

    /** Substeps a second: for its forces to be stable, and for its constraints to be accurate. */
    double neededRate;

    double wantedRate;
    int substeps;
    boolean asleep;

    /** Whether a moving obstacle could reach it in the coming frame. */
    boolean stirred;

    /** m that any of its bodies could move in the coming frame. */
    double reach;

    /** All that its bodies could sweep in the coming frame. It only saves work. */
    final Bounds box = new Bounds();

    /** Scratch while islands are formed: the index of its first body, and whether others have taken its place. */
    int leader;

    boolean superseded;

    /** Whether {@link #review} has found a change that {@link #fit} has yet to follow. */
    private boolean unfitted;

    private final Particles particles;
    private final Assembly[] assemblies;
    private final Substep step = new Substep();
    private final Stepper stepper;

    /** Moves the bodies into arrays of its own. */
    Island(List<LiveBody> bodies, List<Links> links, List<LiveMotor> motors) {
        this.motors = motors;
        this.bodies = bodies;
        this.links = links;
        List<ParticleRange> rigidStates = bodies.stream()
                .map(body -> body.collider.rigid)
                .filter(Objects::nonNull)
                .map(rigid -> rigid.state)
                .toList();
        // The bodies' particles, then the ground, then the rigid bodies' states.
        particles =
                new Particles(bodies.stream().mapToInt(body -> body.range.count).sum() + 1 + 2 * rigidStates.size());
        int first = 0;
        for (LiveBody body : bodies) {
            body.range.moveTo(particles, first);
            first = body.range.end();
        }
        for (int k = 0; k < rigidStates.size(); k++) {
            rigidStates.get(k).moveTo(particles, first + 1 + 2 * k);
        }
        IntList hinges = new IntList();
        IntList stickEnds = new IntList();
        links.forEach(group -> group.bind(hinges, stickEnds));
        Collider[] colliders = bodies.stream().map(body -> body.collider).toArray(Collider[]::new);
        int parts = partitions();
        collisions = new Collisions(new Space(particles, colliders, hinges.toArray(), stickEnds.toArray(), parts));
        assemblies = Assembly.of(bodies, links);
        stepper = new Stepper(bodies, links, motors, collisions, step);
        step.tolerance = TOLERANCE
                * bodies.stream().mapToDouble(body -> body.collider.grain).min().orElse(0);
        work = PARTICLE_WORK * (long) first
                + bodies.stream().mapToLong(LiveBody::extraWork).sum()
                + Stream.concat(
                                bodies.stream().map(body -> body.wiring),
                                links.stream().map(group -> group.wiring))
                        .mapToLong(wiring -> wiring.springCount() + STICK_WORK * (long) wiring.stickCount())
                        .sum();
        large = parts > 1 || bodies.stream().anyMatch(body -> body.wiring.springs.isShared());
    }

    /** Whether it has just the bodies at these indices of a list, and the links and the motors that they own. */
    boolean consistsOf(int[] indices, List<LiveBody> all, Map<LiveBody, Links> owned, Map<LiveBody, LiveMotor> turned) {
        boolean same = indices.length == bodies.size();
        int link = 0;
        int motor = 0;
        for (int k = 0; k < indices.length && same; k++) {
            LiveBody body = all.get(indices[k]);
            Links group = owned.get(body);
            LiveMotor drive = turned.get(body);
            same = body == bodies.get(k)
                    && (group == null || (link < links.size() && group == links.get(link++)))
                    && (drive == null || (motor < motors.size() && drive == motors.get(motor++)));
        }
        return same && link == links.size() && motor == motors.size();
    }

    /**
     * Takes note of what was tuned, moved or grabbed, and says whether anything was. It then wakes.
     *
     * @param all whether the island or its settings are new, so that everything counts as changed
     */
    boolean review(Surroundings around, boolean all) {
        boolean changed = false;
        for (Assembly assembly : assemblies) {
            if (all || assembly.isChanged()) {
                around.describe(step);
                assembly.measure(step);
                changed = true;
            }
        }
        if (changed) {
            unfitted = true;
            neededRate = 0;
            wantedRate = 0;
            for (Assembly assembly : assemblies) {
                neededRate = Math.max(neededRate, assembly.neededRate);
                wantedRate = Math.max(wantedRate, assembly.wantedRate);
            }
            markDriven();
            collisions.retune();
            wake();
        }
        return changed;
    }

    /** Fits its forces and constraints to a number of substeps. */
    void fit(int count, Surroundings around) {
        if (count == substeps && !unfitted) {
            return;
        }
        unfitted = false;
        if (count != substeps && substeps > 0 && Math.min(count, substeps) < neededRate / Frame.PER_SECOND) {
            wake();
        }
        substeps = count;
        begin(around);
        for (Assembly assembly : assemblies) {
            assembly.fit(step);
        }
    }

    /** Takes note of obstacles that came or went within these boxes, if it is near any. */
    void noticeObstacles(List<Bounds> boxes) {
        for (LiveBody body : bodies) {
            if (boxes.stream().anyMatch(body.bounds.grown(body.collider.grain)::overlaps)) {
                body.displace();
            }
        }
        if (boxes.stream().anyMatch(collisions::hasSearched)) {
            collisions.disturb();
        }
    }

    void wake() {
        asleep = false;
        for (LiveBody body : bodies) {
            if (body.asleep) {
                body.asleep = false;
                body.stillness.forget();
            }
        }
    }

    /** Wakes it, and has it prove anew that it is at rest. */
    void rouse() {
        wake();
        bodies.forEach(body -> body.stillness.forget());
    }

    void advance(Surroundings around, Scheduler scheduler) {
        begin(around);
        step.scheduler = scheduler;

        for (int k = 0; k < bodies.size(); k++) {
            bodies.get(k).expose(around.zones(), reach, around.watched, step);
            if (around.measuresBodies) {
                bodies.get(k).measuring.beginFrame(step.h);
            }
        }
        stepper.advance(substeps, around.scenery(), stirred, around.watched ? collisions.touches() : null);
        for (Assembly assembly : assemblies) {
            assembly.shareTouching();
        }
        stepper.endFrame();
        boolean still = around.settings().sleep() && !stirred && !around.isGusty() && !stepper.isParting();
        for (int k = 0; k < bodies.size(); k++) {
            LiveBody body = bodies.get(k);
            still &= around.settings().sleep()
                    && body.stillness.watch(step.large ? step.tolerance : 0)
                    && !body.collider.driven
                    && !body.collider.grabbed;
        }
        if (still) {
            sleep();
        }
    }

    void transfer(Snapshot snapshot) {
        neededRate = snapshot.value(neededRate);
        wantedRate = snapshot.value(wantedRate);
        substeps = snapshot.value(substeps);
        asleep = snapshot.value(asleep);
        stirred = snapshot.value(stirred);
        reach = snapshot.value(reach);
        if (snapshot.isRestoring()) {
            box.clear();
        }
        particles.transfer(snapshot);
        stepper.transfer(snapshot);
        Arrays.stream(assemblies).forEach(assembly -> assembly.transfer(snapshot));
    }

    /** Muscles, motors and drives add energy, so what they move never sleeps, and may part from a hit as fast as it likes. */
    private void markDriven() {
        Wave wave = step.settings.wave();
        boolean waving = wave.frequency() != 0 && wave.amplitude() != 0;
        bodies.forEach(body -> body.collider.driven = (waving && body.wiring.hasMuscles()) || body.isBeingShaped());
        links.forEach(
                group -> group.owner.collider.driven |= (waving && group.wiring.hasMuscles()) || group.isBeingShaped());
        motors.forEach(motor -> motor.body.collider.driven |= motor.isDriving());
    }

    private void begin(Surroundings around) {
        around.describe(step);
        step.h = 1.0 / (Frame.PER_SECOND * substeps);
        step.kick = step.kickOver(step.h);
        step.kept = step.keptOver(step.h);
    }

    private void sleep() {
        asleep = true;
        for (int i = 0; i < particles.count; i++) {
            particles.stop(i);
        }
        for (int k = 0; k < bodies.size(); k++) {
            bodies.get(k).asleep = true;
            bodies.get(k).speed = 0;
        }
    }

    private int partitions() {
        long size = 0;
        int divisible = 0;
        for (LiveBody body : bodies) {
            Wiring wiring = body.wiring;
            size += body.extraWork() / BONDS_PER_PARTICLE
                    + body.range.count
                    + (wiring.springs.isShared() ? 0 : wiring.springCount() + wiring.stickCount()) / BONDS_PER_PARTICLE;
            divisible += body.collider.loose ? body.range.count : 1;
        }
        return Math.min(Scheduler.partsFor(size, LEAST_PARTITION), Integer.highestOneBit(Math.max(1, divisible)));
    }
}
