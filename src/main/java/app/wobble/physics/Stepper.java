package app.wobble.physics;

import app.wobble.physics.body.LiveBody;
import app.wobble.physics.collision.Space;
import app.wobble.physics.forces.Wiring;
import app.wobble.physics.state.Collider;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Scheduler;
import app.wobble.scene.Settings;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Takes a layout through one frame: Verlet in its leapfrog form, in small fixed substeps. */
final class Stepper {
    /** Seconds of free fall whose speed a stick may always use to mend its length. */
    private static final double MENDING_FALL = 0.5;

    private final Layout layout;
    private final Particles particles;
    private final Settings settings;
    private final WaveClock wave;
    private final Scheduler scheduler;
    private final double h;

    /** m/s². */
    private final double gravity;

    private final BodyGroup[][] batches;
    private final Space space;
    private final boolean anyLoose;

    /** Seconds for which forces act in this substep, and the share of each velocity that drag leaves. */
    private double kick;

    private double kept;
    private @Nullable Grab grab;
    private Phase phase = Phase.REVIEW;

    /** What a group of bodies does by itself. With no links to wait for, it does all at once, while it is in the cache. */
    private enum Phase {
        REVIEW,
        FORCES,
        ACCELERATE,
        HOLD,
        ALL
    }

    Stepper(Layout layout, WaveClock wave, Scheduler scheduler) {
        this.layout = layout;
        this.wave = wave;
        this.scheduler = scheduler;
        particles = layout.particles;
        settings = layout.scene.settings();
        h = layout.h;
        gravity = settings.gravity().length();
        batches = BodyGroup.inBatches(layout.bodies);
        space = layout.contacts.space;
        anyLoose = Arrays.stream(layout.bodies).anyMatch(body -> body.collider.loose);
    }

    /** @param opening whether this is the first frame, whose first kick is half as long as the rest */
    void step(boolean opening, @Nullable Grab held) {
        if (!layout.contacts.disturbed() && isAllAsleep()) {
            return;
        }
        grab = held;
        layout.contacts.beginFrame(scheduler);
        run(Phase.REVIEW);
        for (int i = 0; i < layout.substeps; i++) {
            if (i == layout.substeps - 1) {
                System.arraycopy(particles.vx, 0, particles.leadX, 0, particles.count);
                System.arraycopy(particles.vy, 0, particles.leadY, 0, particles.count);
            }
            if (i < 2) {
                setKick(opening && i == 0 ? h / 2 : h);
            }
            substep();
        }
        layout.contacts.endFrame();
        levelVelocities(opening && layout.substeps == 1 ? 1 : 0.5);
        if (settings.sleep()) {
            layout.contacts.doze();
        }
    }

    private void substep() {
        if (layout.linkWirings.length == 0) {
            run(Phase.ALL);
            accelerateLoose();
        } else {
            run(Phase.FORCES);
            pullLinks();
            run(Phase.ACCELERATE);
            accelerateLoose();
            holdLinks();
            run(Phase.HOLD);
        }
        steerObstacles();
        layout.contacts.move(scheduler);
        wear();
        wave.advance(settings.wave(), layout.contacts, h);
    }

    /** A body's results do not depend on its batch. */
    private void run(Phase next) {
        phase = next;
        scheduler.run(batches.length, this, Stepper::runBatch);
    }

    private void runBatch(int batch) {
        for (BodyGroup group : batches[batch]) {
            if (phase == Phase.FORCES || phase == Phase.ALL) {
                pullSprings(group);
            }
            for (LiveBody body : group.bodies) {
                if (!body.collider.asleep) {
                    runPhase(body);
                }
            }
        }
    }

    /** Damping comes first, so that dashpots do not brake a motion that is already gone. */
    private void pullSprings(BodyGroup group) {
        for (LiveBody body : group.bodies) {
            if (!body.collider.asleep) {
                body.damp();
                setLengths(body.wiring);
            }
        }
        group.pull(particles, scheduler);
    }

    private void runPhase(LiveBody body) {
        switch (phase) {
            case REVIEW -> body.reviewShape(gravity);
            case FORCES -> press(body);
            case ACCELERATE -> accelerate(body);
            case HOLD -> holdShape(body);
            case ALL -> {
                press(body);
                accelerate(body);
                holdShape(body);
            }
        }
    }

    /** Adds the forces of gas and of the hand. */
    private void press(LiveBody body) {
        body.press(h);
        if (grab != null && body.collider.grabbed) {
            grab.pull(body, particles, gravity, h);
        }
    }

    private void accelerate(LiveBody body) {
        if (!body.collider.loose) {
            particles.accelerate(body.collider.first, body.collider.end, settings.gravity(), kept, kick);
            body.wiring.holdForward(particles, h, MENDING_FALL * gravity);
        }
    }

    /** By zone, on the thread that has those particles in its cache. */
    private void accelerateLoose() {
        if (anyLoose) {
            scheduler.run(space.zones.count(), this, Stepper::accelerateZone);
        }
    }

    private void accelerateZone(int zone) {
        int[] runs = space.zones.runs(zone);
        for (int run = 0; run < runs.length; run += 2) {
            Collider collider = space.colliderOf(runs[run]);
            if (collider.loose && !collider.asleep) {
                particles.accelerate(runs[run], runs[run + 1], settings.gravity(), kept, kick);
            }
        }
    }

    private void holdShape(LiveBody body) {
        body.wiring.holdBackward(particles);
        body.holdShape(h);
    }

    private void setLengths(Wiring wiring) {
        wiring.ease(h);
        if (wiring.hasMuscles()) {
            wave.flex(settings.wave(), wiring);
        }
    }

    private void pullLinks() {
        for (int i = 0; i < layout.linkWirings.length; i++) {
            if (!layout.linkOwners[i].asleep) {
                setLengths(layout.linkWirings[i]);
                layout.linkWirings[i].pull(particles, scheduler);
            }
        }
    }

    private void holdLinks() {
        for (int i = 0; i < layout.linkWirings.length; i++) {
            if (!layout.linkOwners[i].asleep) {
                layout.linkWirings[i].holdForward(particles, h, MENDING_FALL * gravity);
            }
        }
        for (int i = layout.linkWirings.length - 1; i >= 0; i--) {
            if (!layout.linkOwners[i].asleep) {
                layout.linkWirings[i].holdBackward(particles);
            }
        }
    }

    /** Drag is integrated exactly, so both a terminal speed and a resting stretch are right at any step. */
    private void setKick(double seconds) {
        double lost = settings.drag() > 0 ? -StrictMath.expm1(-settings.drag() * seconds) : 0;
        kick = lost > 0 ? lost / settings.drag() : seconds;
        kept = 1 - lost;
    }

    private void steerObstacles() {
        for (LiveObstacle obstacle : layout.obstacles) {
            if (obstacle.collider.driven) {
                obstacle.steer(h);
            }
        }
    }

    private void wear() {
        for (LiveBody body : layout.bodies) {
            if (!body.collider.asleep) {
                body.wiring.wear(particles);
            }
        }
        for (int i = 0; i < layout.linkWirings.length; i++) {
            if (!layout.linkOwners[i].asleep) {
                layout.linkWirings[i].wear(particles);
            }
        }
    }

    /** Turns the velocities kept from before the last substep into the lead. A blow says nothing of what comes next. */
    private void levelVelocities(double share) {
        for (LiveBody body : layout.bodies) {
            double lead = body.collider.touching || body.collider.asleep ? 0 : share;
            for (int i = body.collider.first; i < body.collider.end; i++) {
                particles.leadX[i] = lead * (particles.vx[i] - particles.leadX[i]);
                particles.leadY[i] = lead * (particles.vy[i] - particles.leadY[i]);
            }
        }
    }

    private boolean isAllAsleep() {
        for (Collider collider : layout.colliders) {
            if (!collider.asleep) {
                return false;
            }
        }
        return true;
    }
}
