package app.wobble.physics.contact;

import app.wobble.geometry.Numbers;
import app.wobble.physics.core.Particles;
import app.wobble.physics.core.RigidMotion;
import org.jspecify.annotations.Nullable;

/**
 * The contact between one solid body and one other thing, taken as a whole. An elastic body would rebound like a
 * superball whatever its particles' restitution, so the push of its contacts is taken back out of its rigid motion
 * once that motion leads away faster than its bounce allows.
 */
final class Encounter {
    /** 1/s: a squashed body may always rise at this rate times its squash, so that it regains its shape. */
    private static final double RISING_RATE = 12;

    /** Seconds without a push, and in all, after which a hit is over. */
    private static final double LONGEST_PAUSE = 0.03;

    private static final double LONGEST_HIT = 1;

    /** Tells the other thing from the rest that this body meets. */
    final int otherId;

    /** The search in which it was last found. */
    int seen;

    private final int patch;
    private final RigidMotion body;

    /** Absent for a wall, an obstacle or anything pinned. */
    private final @Nullable RigidMotion other;

    private final double bounce;

    /** Sums over this substep's pushes on the body, each weighted by its impulse. */
    private double weight;

    private double pushX;
    private double pushY;
    private double pointX;
    private double pointY;
    private double surfaceSpeed;
    private boolean struck;

    /** m/s at which the hit came in, or 0 between hits. */
    private double approach;

    /** m by which the two have closed since then. */
    private double squash;

    private double age;
    private double pause;
    private boolean rising;

    Encounter(int patch, RigidMotion body, int otherId, @Nullable RigidMotion other, double bounce) {
        this.patch = patch;
        this.body = body;
        this.otherId = otherId;
        this.other = other;
        this.bounce = bounce;
    }

    void record(Space space, ContactList list, int i, double impulse) {
        Particles particles = space.particles;
        int p = list.p[i];
        boolean onBody = space.patchOf[p] == patch;
        double nx = onBody ? list.nx[i] : -list.nx[i];
        double ny = onBody ? list.ny[i] : -list.ny[i];
        weight += impulse;
        pushX += impulse * nx;
        pushY += impulse * ny;
        pointX += impulse * particles.x[p];
        pointY += impulse * particles.y[p];
        struck |= list.wasFree[i];
        if (other == null) {
            double vx = particles.vx[p] - (onBody ? list.across(i, particles.vx) : 0);
            double vy = particles.vy[p] - (onBody ? list.across(i, particles.vy) : 0);
            surfaceSpeed += impulse * (vx * nx + vy * ny);
        }
    }

    /** Ends a substep. A hit slower than {@code leastSpeed} m/s is only resting. */
    void restrain(Particles particles, double h, double leastSpeed) {
        double push = Numbers.length(pushX, pushY);
        pause = push > 0 ? 0 : pause + h;
        age += h;
        if (push > 0 && (struck || approach > 0)) {
            restrain(particles, push, h, leastSpeed);
        }
        if (pause > LONGEST_PAUSE || age > LONGEST_HIT) {
            approach = 0;
        }
        weight = 0;
        pushX = 0;
        pushY = 0;
        pointX = 0;
        pointY = 0;
        surfaceSpeed = 0;
        struck = false;
    }

    private void restrain(Particles particles, double push, double h, double leastSpeed) {
        double nx = pushX / push;
        double ny = pushY / push;
        double x = pointX / weight;
        double y = pointY / weight;
        body.fit(particles);
        double parting = body.speedAt(x, y, nx, ny) - surfaceSpeed / weight;
        double mobility = body.mobilityAt(x, y, nx, ny);
        if (other != null) {
            other.fit(particles);
            parting -= other.speedAt(x, y, nx, ny);
            mobility += other.mobilityAt(x, y, nx, ny);
        }
        double closing = push * mobility - parting;
        if (approach == 0) {
            if (closing < leastSpeed || parting > closing) {
                return;
            }
            squash = 0;
            age = 0;
            rising = false;
        }
        approach = rising ? approach : Math.max(approach, closing);
        squash = Math.max(0, squash - h * parting);
        double excess = Math.min(push, (parting - Math.max(bounce * approach, RISING_RATE * squash)) / mobility);
        if (excess > 0) {
            body.push(particles, x, y, -excess * nx, -excess * ny);
            if (other != null) {
                other.push(particles, x, y, excess * nx, excess * ny);
            }
        }
        approach = rising && parting < -leastSpeed ? 0 : approach;
        rising |= parting > 0;
    }
}
