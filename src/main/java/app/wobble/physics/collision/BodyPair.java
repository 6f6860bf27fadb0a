package app.wobble.physics.collision;

import app.wobble.geometry.Numbers;
import app.wobble.physics.state.Collider;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.RigidMotion;
import org.jspecify.annotations.Nullable;

/**
 * The contact between one solid body and one other thing, taken as a whole. An elastic body would rebound like a
 * superball whatever its particles' restitution, so the push of its contacts is taken back out of its rigid motion
 * once that motion leads away faster than its bounce allows. A small share of the push also resists bobbing,
 * swaying and rolling, as the losses in real rubber do. Damping alone cannot still a pile, whose bodies rock almost rigidly.
 */
public final class BodyPair {
    /** 1/s: a squashed body may always rise at this rate times its squash, so that it regains its shape. */
    private static final double RISING_RATE = 12;

    /** A body is rising once its squash is down to this share. At the bottom, one that turns seems to rise and fall. */
    private static final double RISEN = 0.8;

    /** Seconds without a push, and in all, after which a hit is over. */
    private static final double LONGEST_PAUSE = 0.03;

    private static final double LONGEST_HIT = 1;

    /** The loss grows with the material's damping, per 1/s, up to a limit. */
    private static final double LOSS_PER_DAMPING = 0.015;

    private static final double MOST_LOSS = 0.03;

    /** 1/s at which the loss stills a slow motion. Being finite, it leaves the resting shape exact. */
    private static final double SETTLING_RATE = 60;

    /** The rate grows once the load is this many times the weight of what bears it. */
    private static final double LIGHT_LOAD = 2;

    /** A hit faster than this many spans per second bottoms out once it has closed this share of the span. */
    private static final double SLAM = 20;

    private static final double DEEPEST_SQUASH = 0.3;

    /** Tells the other thing from the rest that this body meets. */
    final int otherId;

    /** The search in which it was last found. */
    int seen;

    private final int patch;
    private final RigidMotion body;

    /** Absent for a wall, an obstacle or anything pinned. */
    private final @Nullable RigidMotion other;

    private final double bounce;

    /** The share of the push that resists such motion. */
    private final double loss;

    /** m/s: a slower approach is mere bobbing. */
    private final double leastHit;

    /** m: the sizes of what can give way, added up; infinite if it tears instead of bottoming out. */
    private final double span;

    /** Sums over this substep's pushes on the body, each weighted by its impulse. */
    private double weight;

    private double pushX;
    private double pushY;
    private double pointX;
    private double pointY;
    private double surfaceX;
    private double surfaceY;

    /** The part of the weight that friction holds fast. */
    private double gripping;

    private boolean struck;

    /** m/s at which the hit came in, or 0 between hits. */
    private double approach;

    /** m by which the two have closed since then: now, and at the most. */
    private double squash;

    private double deepest;

    private double age;
    private double pause;
    private boolean rising;

    BodyPair(int patch, RigidMotion body, Collider own, int otherId, @Nullable RigidMotion other, Collider met) {
        loss = Math.min(MOST_LOSS, LOSS_PER_DAMPING * Math.max(own.damping, met.damping));
        span = own.tears || met.tears ? Double.POSITIVE_INFINITY : own.size + (other == null ? 0 : met.size);
        this.patch = patch;
        this.body = body;
        this.otherId = otherId;
        this.other = other;
        leastHit = 2 * own.size;
        bounce = Math.max(own.bounce, met.bounce);
    }

    public void record(Space space, Contact contact, double impulse) {
        Particles particles = space.particles;
        int p = contact.p;
        boolean onBody = isOn(space, p);
        double sense = onBody ? 1 : -1;
        addPush(impulse, sense * contact.nx, sense * contact.ny, particles.x[p], particles.y[p]);
        addManner(impulse, contact.wasFree, contact.slip == 0 && contact.grips());
        if (other == null) {
            double vx = particles.vx[p] - (onBody ? contact.across(particles.vx) : 0);
            double vy = particles.vy[p] - (onBody ? contact.across(particles.vy) : 0);
            surfaceX += impulse * vx;
            surfaceY += impulse * vy;
        }
    }

    /** Whether the particle is of this body, and not of the other thing. */
    public boolean isOn(Space space, int particle) {
        return space.patchOf[particle] == patch;
    }

    /** Whether the other thing gives way too. If not, only {@link #record} tells all that is needed of a push. */
    public boolean isMutual() {
        return other != null;
    }

    /** Adds an impulse on the body, along a unit direction and at a point. */
    public void addPush(double impulse, double nx, double ny, double x, double y) {
        weight += impulse;
        pushX += impulse * nx;
        pushY += impulse * ny;
        pointX += impulse * x;
        pointY += impulse * y;
    }

    /** Says of that impulse whether it is new in this substep, and whether friction holds it fast. */
    public void addManner(double impulse, boolean fresh, boolean grips) {
        struck |= fresh;
        gripping += grips ? impulse : 0;
    }

    /** Ends a substep. Gravity gave {@code fall} m/s in it; a hit that is hardly faster is only resting. */
    void restrain(Particles particles, double h, double fall) {
        double push = Numbers.length(pushX, pushY);
        pause = push > 0 ? 0 : pause + h;
        age += h;
        if (push > 0) {
            restrain(particles, push, h, fall);
        }
        if (pause > LONGEST_PAUSE || age > LONGEST_HIT) {
            approach = 0;
        }
        weight = 0;
        pushX = 0;
        pushY = 0;
        pointX = 0;
        pointY = 0;
        surfaceX = 0;
        surfaceY = 0;
        gripping = 0;
        struck = false;
    }

    /** Hands the particles what {@link #restrain} has worked out. */
    void commit(Particles particles) {
        body.commit(particles);
        if (other != null) {
            other.commit(particles);
        }
    }

    private void restrain(Particles particles, double push, double h, double fall) {
        double nx = pushX / push;
        double ny = pushY / push;
        pointX /= weight;
        pointY /= weight;
        body.open(particles);
        if (other != null) {
            other.open(particles);
        }

        double parting = speedAlong(nx, ny);
        double mobility = mobilityAlong(nx, ny);
        // A light body under a heavy load has to still that load too.
        double share = Numbers.clamp(SETTLING_RATE * h * Math.max(1, push * mobility / (LIGHT_LOAD * fall)), 0, 0.5);
        // In a real hit the bounce alone says what is lost.
        double resisted = approach > leastHit ? 0 : loss * push;
        double bobbing = Numbers.clamp(share * parting / mobility, -resisted, resisted);
        double back = Numbers.clamp(excess(parting, push * mobility - parting, h, 3 * fall) / mobility, bobbing, push);
        if (approach > SLAM * span && parting < 0 && squash - h * parting > DEEPEST_SQUASH * span) {
            // Real jelly cannot be squeezed to nothing. Springs can, and the two would pass through each other.
            back = parting / mobility;
            body.stiffen(particles);
            if (other != null) {
                other.stiffen(particles);
            }
        }
        double grip = loss * Math.min(push, gripping);
        double swaying = Numbers.clamp(share * speedAlong(-ny, nx) / mobilityAlong(-ny, nx), -grip, grip);
        double impulseX = back * nx - swaying * ny;
        double impulseY = back * ny + swaying * nx;
        body.push(pointX, pointY, -impulseX, -impulseY);
        if (other != null) {
            other.push(pointX, pointY, impulseX, impulseY);
        }
        resistRolling(share, loss * push * Math.sqrt(body.inertia() / body.mass()));
    }

    /** m/s of the body's rigid motion at the point of contact, relative to the other thing. */
    private double speedAlong(double nx, double ny) {
        return body.speedAt(pointX, pointY, nx, ny)
                - (other == null ? (surfaceX * nx + surfaceY * ny) / weight : other.speedAt(pointX, pointY, nx, ny));
    }

    private double mobilityAlong(double nx, double ny) {
        return body.mobilityAt(pointX, pointY, nx, ny) + (other == null ? 0 : other.mobilityAt(pointX, pointY, nx, ny));
    }

    private void resistRolling(double share, double strongest) {
        double spin = body.spin() - (other == null ? 0 : other.spin());
        double mobility = 1 / body.inertia() + (other == null ? 0 : 1 / other.inertia());
        if (mobility > 0 && (other == null || other.members.length > 1)) {
            double impulse = Numbers.clamp(share * spin / mobility, -strongest, strongest);
            body.twist(-impulse);
            if (other != null) {
                other.twist(impulse);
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
            deepest = 0;
            age = 0;
            rising = false;
        }
        approach = rising ? approach : Math.max(approach, closing);
        squash = Math.max(0, squash - h * parting);
        double excess = parting - Math.max(bounce * approach, RISING_RATE * squash);
        approach = rising && parting < -leastSpeed ? 0 : approach;
        deepest = Math.max(deepest, squash);
        rising |= parting > 0 && squash <= RISEN * deepest;
        return excess > 0 ? excess : Double.NEGATIVE_INFINITY;
    }
}
