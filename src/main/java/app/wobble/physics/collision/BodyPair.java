package app.wobble.physics.collision;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Patch;
import app.wobble.physics.state.RigidMotion;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;
import app.wobble.scene.frame.ForceKind;
import org.jspecify.annotations.Nullable;

/**
 * The contacts between one soft, filled body and one other thing, taken as a whole. It sums their pushes in each substep, and
 * applies to the two rigid motions what {@link Rebound} asks for, and the rolling loss. Its impulses are equal and
 * opposite and act at one point, so both kinds of momentum are kept.
 */
final class BodyPair {
    /** The share of the push that resists rocking and rolling grows with the damping, per 1/s, up to a limit. */
    private static final double LOSS_PER_DAMPING = 0.015;

    private static final double MOST_LOSS = 0.03;

    /** 1/s at which the loss stills a slow motion. Being finite, it leaves the resting shape exact. */
    private static final double SETTLING_RATE = 60;

    /** The rate grows once the load is this many times the weight of what bears it. */
    private static final double LIGHT_LOAD = 2;

    /** Broad phases for which a pair outlasts its contacts, as they come and go within one hit. */
    private static final int LONGEST_IDLE = 8;

    private static final Object[] WALLS = {"left", "right", "bottom", "top"};

    private final Patch patch;
    private final Collider own;

    /** Tells the other thing from the rest that this body meets: a patch, a ball, an obstacle or a wall. */
    private final Object key;

    /** Absent for a wall or an obstacle. */
    private final @Nullable Collider met;

    /** Absent for those, and for anything pinned. */
    private final @Nullable RigidMotion other;

    private final Rebound rebound = new Rebound();

    /** Whether a contact belongs to it in the broad phase at hand, and for how many before none has. */
    private boolean used;

    private int idleSearches;

    /** How much each of the two had been thrown when the hit began. What comes on top is no bounce. */
    private Vec2 ownThrown = Vec2.ZERO;

    private Vec2 metThrown = Vec2.ZERO;

    /** Sums over this substep's pushes on the body, each weighted by its impulse. */
    private double weight;

    private double pushX;
    private double pushY;
    private double pointX;
    private double pointY;
    private double surfaceX;
    private double surfaceY;

    /** The parts of the weight that friction holds fast, and that bounced. */
    private double gripping;

    private double blows;

    /** Whether one of the pushes is new in this substep. */
    private boolean struck;

    private BodyPair(Patch patch, Collider own, Object key, @Nullable Collider met, @Nullable RigidMotion other) {
        this.patch = patch;
        this.own = own;
        this.key = key;
        this.met = met;
        this.other = other;
    }

    /** The pair that a contact belongs to, if it has a solid on one side and something that is not limp on the other. */
    static @Nullable BodyPair of(Space space, Contact contact) {
        int first = solidOf(space, contact.p);
        int second = solidOf(space, contact.a);
        if (first == second) {
            return null;
        }
        Patch patch = space.patches[Math.max(first, second)];
        Collider own = space.colliderOf(patch);
        contact.pairSense = first > second ? 1 : -1;
        int particle = first > second ? contact.a : contact.p;
        if (particle == space.ground) {
            return find(patch, own, contact.obstacle != null ? contact.obstacle : WALLS[contact.feature], null, null);
        }
        Collider met = space.colliderOf(particle);
        if (met.rigid != null) {
            return find(patch, own, met, met, met.rigid.canMove() ? met.rigid.motion : null);
        }
        if (met.ball != null) {
            return find(patch, own, met, met, met.ball);
        }
        Patch skin = space.patchOf[particle] < 0 ? null : space.patches[space.patchOf[particle]];
        return skin == null || !(skin.restArea > 0)
                ? null
                : find(patch, own, skin, met, Math.min(first, second) < 0 ? null : skin.motion);
    }

    /** Drops the pairs that no contact belongs to any more. */
    static void forgetUnused(Space space, ContactList[] lists) {
        if (space.patches.length == 0) {
            return;
        }
        for (ContactList list : lists) {
            for (int i = 0; i < list.count; i++) {
                BodyPair pair = list.contacts[i].pair;
                if (pair != null) {
                    pair.used = true;
                }
            }
        }
        for (Collider collider : space.colliders) {
            for (int k = collider.pairs.size() - 1; k >= 0; k--) {
                BodyPair pair = collider.pairs.get(k);
                pair.idleSearches = pair.used ? 0 : pair.idleSearches + 1;
                pair.used = false;
                if (pair.idleSearches > LONGEST_IDLE) {
                    collider.pairs.remove(k);
                }
            }
        }
    }

    void record(Space space, Contact contact) {
        Particles particles = space.particles;
        double impulse = contact.normalImpulse + contact.blow;
        double signed = contact.pairSense * impulse;
        weight += impulse;
        pushX += signed * contact.nx;
        pushY += signed * contact.ny;
        pointX += impulse * contact.pointX(space);
        pointY += impulse * contact.pointY(space);
        gripping += contact.grips() ? impulse : 0;
        blows += contact.blow;
        struck |= contact.wasFree;
        if (other == null) {
            boolean onBody = contact.pairSense > 0;
            surfaceX += impulse * (particles.vx[contact.p] - (onBody ? contact.across(particles.vx) : 0))
                    + signed * (contact.surfaceSpeed * contact.nx - contact.slip * contact.ny);
            surfaceY += impulse * (particles.vy[contact.p] - (onBody ? contact.across(particles.vy) : 0))
                    + signed * (contact.surfaceSpeed * contact.ny + contact.slip * contact.nx);
        }
    }

    void fitOwnMotion() {
        if (weight > 0) {
            patch.motion.fit();
        }
    }

    /** Ends the seconds that it has summed over. Muscles and the hand may throw a body as hard as they can. */
    void restrain(double h, Substep step) {
        double push = Numbers.length(pushX, pushY);
        boolean passive = !own.driven && !own.grabbed && (met == null || (!met.driven && !met.grabbed));
        if (push > 0 && passive) {
            restrain(push, h, step);
        }
        rebound.age(h, push > 0);
        weight = 0;
        pushX = 0;
        pushY = 0;
        pointX = 0;
        pointY = 0;
        surfaceX = 0;
        surfaceY = 0;
        gripping = 0;
        blows = 0;
        struck = false;
    }

    void transfer(Snapshot snapshot) {
        rebound.transfer(snapshot);
        ownThrown = snapshot.reference(ownThrown);
        metThrown = snapshot.reference(metThrown);
        idleSearches = snapshot.value(idleSearches);
    }

    private void restrain(double push, double h, Substep step) {
        RigidMotion body = patch.motion;
        double perPush = 1 / push;
        double nx = pushX * perPush;
        double ny = pushY * perPush;
        double perWeight = 1 / weight;
        pointX *= perWeight;
        pointY *= perWeight;
        if (other != null) {
            other.fit();
        }
        if (met != null && met.ball != null) {
            // A ball cannot turn, so an impulse off its centre would lose angular momentum.
            pointX = met.range.particles.x[met.range.first];
            pointY = met.range.particles.y[met.range.first];
        }
        double fall = step.gravity * h;
        double parting = speedAlong(nx, ny);
        double mobility = mobilityAlong(nx, ny);
        double mass = 1 / mobility;
        double loss = Math.min(
                MOST_LOSS,
                LOSS_PER_DAMPING * Math.max(own.material.damping(), met == null ? 0 : met.material.damping()));
        // A light body under a heavy load has to still that load too.
        double share = Numbers.clamp(SETTLING_RATE * h * Math.max(1, push * mobility / (LIGHT_LOAD * fall)), 0, 0.5);
        double thrown = thrownAlong(nx, ny);
        double excess =
                rebound.excess(parting, push * mobility - parting, struck, bounce(), h, step.slowestBlow()) - thrown;
        // In a real hit the bounce alone says what is lost.
        double resisted = rebound.isHit(own.size) ? 0 : loss * push * (1 - blows * perWeight);
        double bobbing = Numbers.clamp(share * parting * mass, -resisted, resisted);
        double back = Numbers.clamp(excess * mass, bobbing, push);
        if (rebound.bottomsOut(span(), parting, h)) {
            // The skin of a pinned body may whip about, but its pins can do no more than stop what hits it.
            boolean pinned = other == null && met != null;
            back = mass * (pinned ? Numbers.clamp(body.speedAt(pointX, pointY, nx, ny), parting, 0) : parting);
            body.stiffen();
            if (other != null) {
                other.stiffen();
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
        enter(own, body, -back, -swaying, nx, ny);
        if (other != null && met != null) {
            enter(met, other, back, swaying, nx, ny);
        }
        resistRolling(share, loss * push * body.gyration());
    }

    /** Enters N·s along a normal and across it in a ledger, if one is kept. */
    private static void enter(
            Collider collider, RigidMotion motion, double along, double across, double nx, double ny) {
        if (collider.ledger != null) {
            int particle = collider.range.first + motion.members[0];
            collider.ledger.add(ForceKind.CONTACT, particle, along * nx, along * ny);
            collider.ledger.add(ForceKind.FRICTION, particle, -across * ny, across * nx);
        }
    }

    /** m/s at which a program has thrown the two apart since the hit began. */
    private double thrownAlong(double nx, double ny) {
        Vec2 theirs = met == null ? Vec2.ZERO : met.thrown;
        if (!rebound.isUnderWay()) {
            ownThrown = own.thrown;
            metThrown = theirs;
        }
        double speed = nx * (own.thrown.x() - ownThrown.x() - theirs.x() + metThrown.x())
                + ny * (own.thrown.y() - ownThrown.y() - theirs.y() + metThrown.y());
        return speed > 0 ? speed : 0;
    }

    private void resistRolling(double share, double strongest) {
        RigidMotion body = patch.motion;
        double spin = body.spin() - (other == null ? 0 : other.spin());
        double mobility = body.inverseInertia() + (other == null ? 0 : other.inverseInertia());
        if (mobility > 0 && (other == null || other.members.length > 1)) {
            double impulse = Numbers.clamp(share * spin / mobility, -strongest, strongest);
            body.twist(-impulse);
            if (other != null) {
                other.twist(impulse);
            }
        }
    }

    private double bounce() {
        Double ofObstacle = key instanceof LiveObstacle obstacle ? obstacle.design.bounce() : null;
        double theirs = met != null ? met.material.bounce() : ofObstacle != null ? ofObstacle : 0;
        return Math.max(own.material.bounce(), theirs);
    }

    /** m: the sizes of what can give way, added up; infinite if it tears instead of bottoming out. */
    private double span() {
        boolean tears = own.material.tear() != null || (met != null && met.material.tear() != null);
        return tears
                ? Double.POSITIVE_INFINITY
                : own.size + (other == null || met == null || met.rigid != null ? 0 : met.size);
    }

    /** m/s of the body's rigid motion at the point of contact, relative to the other thing. */
    private double speedAlong(double nx, double ny) {
        return patch.motion.speedAt(pointX, pointY, nx, ny)
                - (other == null ? (surfaceX * nx + surfaceY * ny) / weight : other.speedAt(pointX, pointY, nx, ny));
    }

    private double mobilityAlong(double nx, double ny) {
        return patch.motion.mobilityAt(pointX, pointY, nx, ny)
                + (other == null ? 0 : other.mobilityAt(pointX, pointY, nx, ny));
    }

    private static int solidOf(Space space, int particle) {
        int patch = space.patchOf[particle];
        return patch >= 0 && space.solid[patch] ? patch : -1;
    }

    private static BodyPair find(
            Patch patch, Collider own, Object key, @Nullable Collider met, @Nullable RigidMotion other) {
        for (int k = 0; k < own.pairs.size(); k++) {
            BodyPair known = own.pairs.get(k);
            if (known.patch == patch && known.key == key) {
                return known;
            }
        }
        BodyPair pair = new BodyPair(patch, own, key, met, other);
        own.pairs.add(pair);
        return pair;
    }
}
