package app.wobble.physics.contact;

import app.wobble.geometry.Numbers;
import app.wobble.physics.core.Particles;
import app.wobble.physics.core.RigidMotion;
import org.jspecify.annotations.Nullable;

/**
 * The contact between one solid body and one other thing, taken as a whole. An elastic body would rebound like a
 * superball whatever its particles' restitution, so the push of its contacts is taken back out of its rigid motion
 * once that motion leads away faster than its bounce allows. A small share of the push also resists bobbing and
 * rolling, as the losses in real rubber do. Damping alone cannot still a pile, whose bodies rock almost rigidly.
 */
final class Encounter {
    /** 1/s: a squashed body may always rise at this rate times its squash, so that it regains its shape. */
    private static final double RISING_RATE = 12;

    /** Seconds without a push, and in all, after which a hit is over. */
    private static final double LONGEST_PAUSE = 0.03;

    private static final double LONGEST_HIT = 1;

    /** The loss grows with the material's damping, per 1/s, up to a limit. */
    private static final double LOSS_PER_DAMPING = 0.015;

    private static final double MOST_LOSS = 0.03;

    /** 1/s at which the loss stills a slow motion. Being finite, it leaves the resting shape exact. */
    private static final double SETTLING_RATE = 60;

    /** Tells the other thing from the rest that this body meets. */
    final int otherId;

    /** The search in which it was last found. */
    int seen;

    private final int patch;
    private final RigidMotion body;

    /** Absent for a wall, an obstacle or anything pinned. */
    private final @Nullable RigidMotion other;

    private final double bounce;

    /** The share of the push that resists bobbing and rolling. */
    private final double loss;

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

    Encounter(int patch, RigidMotion body, int otherId, @Nullable RigidMotion other, double bounce, double damping) {
        loss = Math.min(MOST_LOSS, LOSS_PER_DAMPING * damping);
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
        if (push > 0) {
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
        double share = Math.min(1, SETTLING_RATE * h);
        double back = Numbers.clamp(share * parting / mobility, -loss * push, loss * push);
        back = Numbers.clamp(excess(parting, push * mobility - parting, h, leastSpeed) / mobility, back, push);
        body.push(particles, x, y, -back * nx, -back * ny);
        if (other != null) {
            other.push(particles, x, y, back * nx, back * ny);
        }
        resistRolling(particles, share, loss * push * Math.sqrt(body.inertia() / body.mass()));
    }

    private void resistRolling(Particles particles, double share, double strongest) {
        double spin = body.spin() - (other == null ? 0 : other.spin());
        double mobility = 1 / body.inertia() + (other == null ? 0 : 1 / other.inertia());
        if (mobility > 0 && (other == null || other.members.length > 1)) {
            double impulse = Numbers.clamp(share * spin / mobility, -strongest, strongest);
            body.twist(particles, -impulse);
            if (other != null) {
                other.twist(particles, impulse);
            }
        }
    }

    /** The m/s by which the two part faster than a hit allows, or minus infinity if they do not. */
    private double excess(double parting, double closing, double h, double leastSpeed) {
        if (approach == 0) {
            if (!struck || closing < leastSpeed || parting > closing) {
                return Double.NEGATIVE_INFINITY;
            }
            squash = 0;
            age = 0;
            rising = false;
        }
        approach = rising ? approach : Math.max(approach, closing);
        squash = Math.max(0, squash - h * parting);
        double excess = parting - Math.max(bounce * approach, RISING_RATE * squash);
        approach = rising && parting < -leastSpeed ? 0 : approach;
        rising |= parting > 0;
        return excess > 0 ? excess : Double.NEGATIVE_INFINITY;
    }
}
