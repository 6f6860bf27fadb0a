package app.wobble.physics.constraints;

import app.wobble.physics.collision.Contact;
import app.wobble.physics.collision.Space;
import app.wobble.physics.state.Particles;

/**
 * Resolves measured contacts. Velocities are corrected so that the coming move ends at the surface. What overlap is
 * left is mended by shifting positions, which gives no speed and so cannot make a pile buzz.
 */
public final class ContactSolver {
    /** The share of the thickness by which things may overlap unmended. It keeps a resting contact closed. */
    static final double SLOP = 0.01;

    /** Overlap is mended at this many grains per second, plus {@link #DEPTH_RATE} times its depth. */
    private static final double GRAIN_RATE = 10;

    private static final double DEPTH_RATE = 4;

    /** The share of the thickness up to which a contact under load may stay dented, on top of the slop. */
    static final double DEEPEST_DENT = 0.06;

    /** The share of an overlap that one substep mends. Deep ones thus win over shallow ones in a jam. */
    private static final double MENDED_SHARE = 0.25;

    private final Space space;
    private final Particles particles;
    /** Seconds in a substep. */
    public final double h;

    private final double halfPerSecond;

    ContactSolver(Space space, double h) {
        this.space = space;
        this.h = h;
        halfPerSecond = 0.5 / h;
        particles = space.particles;
    }

    /**
     * Applies the impulses of the substep before, which are nearly right for anything at rest.
     *
     * @param pressed gains the N·s on each particle
     */
    void recall(Singles list, double[] pressed) {
        for (int k = 0; k < list.loadedCount; k++) {
            Contact contact = list.live(k);
            contact.wasFree = false;
            contact.push(
                    contact.normalImpulse, contact.frictionImpulse, particles.inverseMass, particles.vx, particles.vy);
            pressed[contact.p] += contact.normalImpulse;
            pressed[contact.a] += contact.normalImpulse;
        }
    }

    void solveForward(Singles list) {
        for (int k = 0; k < list.liveCount; k++) {
            solve(list.live(k));
        }
    }

    void solveBackward(Singles list) {
        for (int k = list.liveCount - 1; k >= 0; k--) {
            solve(list.live(k));
        }
    }

    /**
     * One pass over the coming move. Says whether it had to shift anything noticeably.
     *
     * @param longest m: while no move is longer than the slop, only what already overlaps too far is looked at
     */
    public boolean separate(Singles list, double longest) {
        boolean shifted = false;
        for (int k = 0; k < list.liveCount; k++) {
            Contact contact = list.live(k);
            if (longest >= SLOP * contact.thickness || isTooDeep(contact)) {
                shifted |= separate(contact);
            }
        }
        return shifted;
    }

    boolean separate(Contact contact) {
        double end = gapAfterMove(contact);
        if (end >= (contact.kind >= Contact.WALL ? 0 : -SLOP * contact.thickness)) {
            return false;
        }
        double lacking = wantedGap(contact) - end;
        if (lacking > 0) {
            contact.push(contact.mass * lacking, 0, particles.inverseMass, particles.shiftX, particles.shiftY);
        }
        return lacking > SLOP * contact.thickness;
    }

    /** The last resort in a tight corner: a particle that would still cross an obstacle moves with it instead. */
    public void stopCrossings(Singles list) {
        for (int k = 0; k < list.liveCount; k++) {
            Contact contact = list.live(k);
            int p = contact.p;
            if (contact.kind < Contact.WALL
                    && particles.inverseMass[p] > 0
                    && contact.gap > -contact.thickness
                    && gapAfterMove(contact) < Math.min(contact.gap, -contact.thickness / 2)) {
                particles.vx[p] -= contact.across(particles.vx);
                particles.vy[p] -= contact.across(particles.vy);
                particles.shiftX[p] = 0;
                particles.shiftY[p] = 0;
            }
        }
    }

    /** With Coulomb friction. */
    private void solve(Contact contact) {
        double[] vx = particles.vx;
        double[] vy = particles.vy;
        double acrossX = contact.across(vx);
        double acrossY = contact.across(vy);
        double before = contact.normalImpulse;
        double normal = before
                - contact.mass
                        * (acrossX * contact.nx
                                + acrossY * contact.ny
                                + (contact.gap + Math.abs(contact.gap)) * halfPerSecond);
        if (!(normal > 0 && normal < Double.POSITIVE_INFINITY)) {
            if (before == 0) {
                return;
            }
            normal = 0;
        }
        double grip = contact.friction * normal;
        double sliding = acrossY * contact.nx - acrossX * contact.ny - contact.slip;
        double friction = contact.frictionImpulse - contact.mass * sliding;
        if (!(Math.abs(friction) <= grip)) {
            friction = Math.copySign(grip, friction);
        }
        contact.push(normal - before, friction - contact.frictionImpulse, particles.inverseMass, vx, vy);
        contact.normalImpulse = normal;
        contact.frictionImpulse = friction;
    }

    /**
     * A kept impulse acts as a stiff spring, so a loaded contact is dented by about what the impulse moves in a
     * substep. Mending that dent too would pump energy into a deep heap.
     */
    private double wantedGap(Contact contact) {
        double gap = contact.gap;
        double allowed = contact.kind >= Contact.WALL
                ? 0
                : -SLOP * contact.thickness
                        - Math.min(DEEPEST_DENT * contact.thickness, h * contact.normalImpulse / contact.mass);
        if (gap >= allowed) {
            return allowed;
        }
        double fastest = h * (GRAIN_RATE * (space.grain[contact.p] + space.grain[contact.a]) - DEPTH_RATE * gap);
        return gap + Math.min(MENDED_SHARE * (allowed - gap), fastest);
    }

    /** Whether its gap is below what {@link #wantedGap} allows between two bodies. */
    private boolean isTooDeep(Contact contact) {
        double dent = -contact.gap - SLOP * contact.thickness;
        return dent * contact.mass > h * contact.normalImpulse || dent > DEEPEST_DENT * contact.thickness;
    }

    private double gapAfterMove(Contact contact) {
        return contact.gap
                + (h * contact.across(particles.vx) + contact.across(particles.shiftX)) * contact.nx
                + (h * contact.across(particles.vy) + contact.across(particles.shiftY)) * contact.ny;
    }
}
