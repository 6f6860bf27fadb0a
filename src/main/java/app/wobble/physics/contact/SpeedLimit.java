package app.wobble.physics.contact;

import app.wobble.physics.core.Collider;
import app.wobble.physics.core.Particles;
import java.util.BitSet;

/**
 * Keeps contacts from giving more speed than any collision could. The kept impulses on a light particle that is
 * wedged between heavy things can grow huge, and would fling it when it slips out.
 */
final class SpeedLimit {
    /** A perfect bounce off the fastest thing, head on, gives three times its speed. */
    private static final double MOST_GAIN = 3;

    private final Space space;
    private final Particles particles;
    private final BitSet flung = new BitSet();

    /** (m/s)². */
    private double limit;

    SpeedLimit(Space space) {
        this.space = space;
        particles = space.particles;
    }

    /** Before the contacts act. */
    void measure() {
        double fastest = 0;
        for (Collider collider : space.colliders) {
            // Leaves room for what a resting pile passes round within itself.
            double own = collider.obstacle ? Math.abs(collider.rimSpeed) : collider.size;
            fastest = Math.max(fastest, own * own);
            for (int i = collider.first; i < collider.end && !collider.asleep; i++) {
                double squared = particles.vx[i] * particles.vx[i] + particles.vy[i] * particles.vy[i];
                fastest = squared > fastest ? squared : fastest;
            }
        }
        limit = MOST_GAIN * MOST_GAIN * fastest;
    }

    /** Stops whatever is past the limit, and has its contacts forget their impulses. */
    void enforce(ContactList yielding, ContactList fixed) {
        for (Collider collider : space.colliders) {
            for (int i = collider.first; i < collider.end && !collider.asleep; i++) {
                if (!(particles.vx[i] * particles.vx[i] + particles.vy[i] * particles.vy[i] <= limit)) {
                    particles.stop(i);
                    flung.set(i);
                }
            }
        }
        if (!flung.isEmpty()) {
            forget(yielding);
            forget(fixed);
            flung.clear();
        }
    }

    private void forget(ContactList list) {
        for (int i = 0; i < list.count; i++) {
            if (flung.get(list.p[i]) || flung.get(list.a[i]) || flung.get(list.b[i])) {
                list.normalImpulse[i] = 0;
                list.frictionImpulse[i] = 0;
            }
        }
    }
}
