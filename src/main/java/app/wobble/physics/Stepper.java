package app.wobble.physics;

import app.wobble.physics.body.LiveBody;
import app.wobble.physics.core.Collider;
import app.wobble.physics.core.Crew;
import app.wobble.physics.core.Particles;
import app.wobble.scene.Settings;
import org.jspecify.annotations.Nullable;

/** Takes a layout through one frame: Verlet in its leapfrog form, in small fixed substeps. */
final class Stepper {
    /** Seconds of free fall whose speed a stick may always use to mend its length. */
    private static final double MENDING_FALL = 0.5;

    private final Layout layout;
    private final Particles particles;
    private final Settings settings;
    private final WaveClock wave;
    private final Crew crew;
    private final double h;

    /** m/s². */
    private final double gravity;

    Stepper(Layout layout, WaveClock wave, Crew crew) {
        this.crew = crew;
        this.layout = layout;
        this.wave = wave;
        particles = layout.particles;
        settings = layout.scene.settings();
        h = layout.h;
        gravity = settings.gravity().length();
    }

    /** @param opening whether this is the first frame, whose first kick is half as long as the rest */
    void step(boolean opening, @Nullable Grab grab) {
        if (!layout.contacts.disturbed() && isAllAsleep()) {
            return;
        }
        layout.contacts.beginFrame(crew);
        for (LiveBody body : layout.bodies) {
            if (!body.collider.asleep) {
                body.reviewShape(gravity);
            }
        }
        for (int i = 0; i < layout.substeps; i++) {
            if (i == layout.substeps - 1) {
                System.arraycopy(particles.vx, 0, particles.leadX, 0, particles.count);
                System.arraycopy(particles.vy, 0, particles.leadY, 0, particles.count);
            }
            substep(opening && i == 0 ? h / 2 : h, grab);
        }
        layout.contacts.markTouching();
        levelVelocities(opening && layout.substeps == 1 ? 1 : 0.5);
        if (settings.sleep()) {
            layout.contacts.doze();
        }
    }

    private void substep(double kick, @Nullable Grab grab) {
        damp();
        gatherForces(grab);
        accelerate(kick);
        holdShapes();
        steerObstacles();
        layout.contacts.resolve(crew);
        move();
        layout.contacts.restrainRebounds();
        wear();
        wave.advance(settings.wave(), layout.contacts, h);
    }

    /** Comes first, so that dashpots do not brake a motion that is already gone. */
    private void damp() {
        for (LiveBody body : layout.bodies) {
            if (!body.collider.asleep) {
                body.damp();
            }
        }
    }

    private void gatherForces(@Nullable Grab grab) {
        for (int i = 0; i < layout.wirings.length; i++) {
            if (isAwake(i)) {
                layout.wirings[i].ease(h);
                wave.flex(settings.wave(), layout.wirings[i]);
                layout.wirings[i].pull(particles, crew);
            }
        }
        for (LiveBody body : layout.bodies) {
            if (!body.collider.asleep) {
                body.press(h);
            }
            if (grab != null && body.collider.grabbed) {
                grab.pull(body, particles, gravity, h);
            }
        }
    }

    /** Drag is integrated exactly, so both a terminal speed and a resting stretch are right at any step. */
    private void accelerate(double seconds) {
        double lost = settings.drag() > 0 ? -StrictMath.expm1(-settings.drag() * seconds) : 0;
        double kick = lost > 0 ? lost / settings.drag() : seconds;
        for (LiveBody body : layout.bodies) {
            if (!body.collider.asleep) {

                particles.accelerate(body.collider.first, body.collider.end, settings.gravity(), 1 - lost, kick);
            }
        }
    }

    private void holdShapes() {
        for (int i = 0; i < layout.wirings.length; i++) {
            if (isAwake(i)) {
                layout.wirings[i].holdForward(particles, h, MENDING_FALL * gravity);
            }
        }
        for (int i = layout.wirings.length - 1; i >= 0; i--) {
            if (isAwake(i)) {
                layout.wirings[i].holdBackward(particles);
            }
        }
        for (LiveBody body : layout.bodies) {
            if (!body.collider.asleep) {
                body.holdShape(h);
            }
        }
    }

    private void steerObstacles() {
        for (LiveObstacle obstacle : layout.obstacles) {
            if (obstacle.collider.driven) {
                obstacle.steer(h);
            }
        }
    }

    private void move() {
        for (Collider collider : layout.colliders) {
            if (!collider.asleep) {
                particles.move(collider.first, collider.end, h);
            }
        }
    }

    private void wear() {
        for (int i = 0; i < layout.wirings.length; i++) {
            if (isAwake(i)) {
                layout.wirings[i].wear(particles);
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

    private boolean isAwake(int wiring) {
        return !layout.wiringOwners[wiring].asleep;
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
