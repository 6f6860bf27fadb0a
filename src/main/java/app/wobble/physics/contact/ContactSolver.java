package app.wobble.physics.contact;

import app.wobble.geometry.Numbers;
import app.wobble.physics.core.Particles;
import java.util.Arrays;

/**
 * Resolves measured contacts. Velocities are corrected so that the coming move ends at the surface. What overlap is
 * left is mended by shifting positions, which gives no speed and so cannot make a pile buzz.
 */
final class ContactSolver {
    /** The share of the thickness by which things may overlap unmended. It keeps a resting contact closed. */
    private static final double SLOP = 0.01;

    /** Overlap is mended at this many grains per second, plus {@link #DEPTH_RATE} times its depth. */
    private static final double GRAIN_RATE = 10;

    private static final double DEPTH_RATE = 4;

    /** A hit bounces only if it is faster than a fall from this share of the thickness. */
    private static final double LEAST_DROP = 0.01;

    /** It must also be this many times the lasting push on its particles, or a heap would boil. */
    private static final double LEAST_BLOW = 10;

    /** And for a solid body, this many of its sizes per second. Slower hits are left to its springs. */
    private static final double LEAST_FOR_SOLIDS = 2;

    /** Substeps after a bounce in which a joined particle does not bounce again. */
    private static final int REST = 16;

    /** The share of the thickness up to which a contact under load may stay dented, on top of the slop. */
    private static final double DEEPEST_DENT = 0.06;

    /** The share of an overlap that one substep mends. Deep ones thus win over shallow ones in a jam. */
    private static final double MENDED_SHARE = 0.25;

    private final Space space;
    private final Particles particles;

    /** N·s: the sum of the lasting impulses on each particle. */
    private final double[] pressed;

    /** For each particle, the substep from which it may bounce again. */
    private final long[] readyAt;

    private long substep;

    ContactSolver(Space space) {
        this.space = space;
        particles = space.particles;
        pressed = new double[particles.count];
        readyAt = new long[particles.count];
    }

    /**
     * Bounces what is about to hit, one pair at a time, which can never add energy. Says whether anything did.
     *
     * @param gravity m/s²
     */
    boolean bounce(ContactList list, double h, double gravity) {
        boolean bounced = false;
        for (int k = 0; k < list.liveCount; k++) {
            int i = list.live[k];
            list.wasFree[i] = list.normalImpulse[i] == 0;
            if (!list.wasFree[i]) {
                continue;
            }
            double closing = -normalSpeed(list, i);
            if (closing * h > list.gap[i] && isBlow(list, i, closing, gravity, h)) {
                bounced |= bounce(list, i, closing);
            }
        }
        return bounced;
    }

    /** Applies the impulses of the substep before, which are nearly right for anything at rest. */
    void recall(ContactList yielding, ContactList fixed) {
        substep++;
        Arrays.fill(pressed, 0);
        recall(yielding);
        recall(fixed);
    }

    private void recall(ContactList list) {
        for (int k = 0; k < list.liveCount; k++) {
            int i = list.live[k];
            if (list.normalImpulse[i] > 0) {
                push(list, i, list.normalImpulse[i], list.frictionImpulse[i], particles.vx, particles.vy);
                pressed[list.p[i]] += list.normalImpulse[i];
                pressed[list.a[i]] += list.normalImpulse[i];
            }
        }
    }

    /** One pass over the velocities, with Coulomb friction. */
    void solve(ContactList list, double h) {
        double perSecond = 1 / h;
        for (int k = 0; k < list.liveCount; k++) {
            int i = list.live[k];
            double vx = list.across(i, particles.vx);
            double vy = list.across(i, particles.vy);
            double room = list.gap[i] > 0 ? list.gap[i] * perSecond : 0;
            double before = list.normalImpulse[i];
            double normal = before - list.mass[i] * (vx * list.nx[i] + vy * list.ny[i] + room);
            if (!(normal > 0 && normal < Double.POSITIVE_INFINITY)) {
                if (before == 0) {
                    continue;
                }
                normal = 0;
            }
            double grip = list.friction[i] * normal;
            double sliding = vy * list.nx[i] - vx * list.ny[i] - list.slip[i];
            double friction = Numbers.clamp(list.frictionImpulse[i] - list.mass[i] * sliding, -grip, grip);
            push(list, i, normal - before, friction - list.frictionImpulse[i], particles.vx, particles.vy);
            list.normalImpulse[i] = normal;
            list.frictionImpulse[i] = friction;
        }
    }

    /** One pass over the coming move. Says whether it had to shift anything noticeably. */
    boolean separate(ContactList list, double h) {
        boolean shifted = false;
        for (int k = 0; k < list.liveCount; k++) {
            int i = list.live[k];
            double end = gapAfterMove(list, i, h);
            if (end >= 0) {
                continue;
            }
            double lacking = wantedGap(list, i, h) - end;
            if (lacking > 0) {
                push(list, i, list.mass[i] * lacking, 0, particles.shiftX, particles.shiftY);
                shifted |= lacking > SLOP * list.thickness[i];
            }
        }
        return shifted;
    }

    /** The last resort in a tight corner: a particle that would still cross an obstacle moves with it instead. */
    void stopCrossings(ContactList list, double h) {
        for (int k = 0; k < list.liveCount; k++) {
            int i = list.live[k];
            double centres = list.thickness[i];
            int p = list.p[i];
            if (list.kind[i] < ContactList.WALL
                    && particles.inverseMass[p] > 0
                    && list.gap[i] > -centres
                    && gapAfterMove(list, i, h) < Math.min(list.gap[i], -centres / 2)) {
                double vx = list.across(i, particles.vx);
                double vy = list.across(i, particles.vy);
                particles.vx[p] -= vx;
                particles.vy[p] -= vy;
                particles.shiftX[p] = 0;
                particles.shiftY[p] = 0;
            }
        }
    }

    private boolean isBlow(ContactList list, int i, double closing, double gravity, double h) {
        int p = list.p[i];
        int a = list.a[i];
        return substep >= readyAt[p]
                && substep >= readyAt[a]
                && closing > 3 * gravity * h
                && closing * closing > 2 * gravity * LEAST_DROP * list.thickness[i]
                && closing
                        > LEAST_BLOW * (pressed[p] * particles.inverseMass[p] + pressed[a] * particles.inverseMass[a])
                && (list.encounter[i] == null
                        || closing > LEAST_FOR_SOLIDS * Math.min(space.colliderOf(p).size, space.colliderOf(a).size));
    }

    private boolean bounce(ContactList list, int i, double closing) {
        double restitution = Math.max(particles.bounce[list.p[i]], particles.bounce[list.a[i]]);
        if (restitution <= 0) {
            return false;
        }
        double normal = (1 + restitution) * list.mass[i] * closing;
        double sliding =
                list.across(i, particles.vy) * list.nx[i] - list.across(i, particles.vx) * list.ny[i] - list.slip[i];
        double friction = Numbers.clamp(-list.mass[i] * sliding, -list.friction[i] * normal, list.friction[i] * normal);
        push(list, i, normal, friction, particles.vx, particles.vy);
        // The hit comes part-way through the substep, so the old velocity still holds until then.
        double delay = Math.max(0, list.gap[i]) / closing;
        push(list, i, -delay * normal, -delay * friction, particles.shiftX, particles.shiftY);
        list.bounced[i] = true;
        rest(list.p[i]);
        rest(list.a[i]);
        Encounter encounter = list.encounter[i];
        if (encounter != null) {
            encounter.record(space, list, i, normal);
        }
        return true;
    }

    /**
     * A kept impulse acts as a stiff spring, so a loaded contact is dented by about what the impulse moves in a
     * substep. Mending that dent too would pump energy into a deep heap.
     */
    private double wantedGap(ContactList list, int i, double h) {
        double gap = list.gap[i];
        boolean wall = list.kind[i] >= ContactList.WALL;
        double allowed = wall
                ? 0
                : -SLOP * list.thickness[i]
                        - Math.min(DEEPEST_DENT * list.thickness[i], h * list.normalImpulse[i] / list.mass[i]);
        double fastest = h * (GRAIN_RATE * (space.grain[list.p[i]] + space.grain[list.a[i]]) - DEPTH_RATE * gap);
        return gap >= allowed ? allowed : gap + Math.min(MENDED_SHARE * (allowed - gap), fastest);
    }

    /** A particle that its own sticks or stiff springs throw straight back would gain energy with each bounce. */
    private void rest(int particle) {
        if (space.joined[particle]) {
            readyAt[particle] = substep + REST;
        }
    }

    private double normalSpeed(ContactList list, int i) {
        return list.across(i, particles.vx) * list.nx[i] + list.across(i, particles.vy) * list.ny[i];
    }

    private double gapAfterMove(ContactList list, int i, double h) {
        return list.gap[i]
                + h * normalSpeed(list, i)
                + list.across(i, particles.shiftX) * list.nx[i]
                + list.across(i, particles.shiftY) * list.ny[i];
    }

    private void push(ContactList list, int i, double normal, double tangent, double[] toX, double[] toY) {
        list.spread(
                i,
                normal * list.nx[i] - tangent * list.ny[i],
                normal * list.ny[i] + tangent * list.nx[i],
                particles.inverseMass,
                toX,
                toY);
    }
}
