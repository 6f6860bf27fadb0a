package app.wobble.physics.constraints;

import app.wobble.physics.collision.Contact;
import app.wobble.physics.collision.ContactList;
import app.wobble.physics.collision.Space;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;

/**
 * Contacts with Coulomb friction. They are speculative: a gap may close in the coming move, but no further. Overlap is
 * mended by shifting positions, which gives no speed and so cannot make a pile buzz.
 */
final class ContactConstraints implements Constraint {
    /** The share of the thickness by which things may overlap unmended. It keeps a resting contact closed. */
    private static final double SLOP = 0.01;

    /** The share of the thickness up to which a contact under load may stay dented, on top of the slop. */
    private static final double DEEPEST_DENT = 0.06;

    /** The share of an overlap that one substep mends. Deep ones thus win over shallow ones in a jam. */
    private static final double MENDED_SHARE = 0.25;

    /** Overlap is mended no faster than this many grains per second, plus {@link #DEPTH_RATE} times its depth. */
    private static final double GRAIN_RATE = 10;

    private static final double DEPTH_RATE = 4;

    /**
     * Where sweeps cannot converge, a warm start acts as a spring, and a deep heap would bob on it. So an impulse that is on
     * its way back to its mean over so many seconds is hastened, at this rate in 1/s but to no more than so many times its
     * own pace. A rising load and a steady one are borne in full.
     */
    private static final double MEAN_TIME = 0.3;

    private static final double LEAK_RATE = 40;
    private static final double MOST_HASTE = 4;

    /** Passes of position correction against scenery, which must hold even in a tight corner. */
    private static final int SCENERY_PASSES = 4;

    /**
     * In grains: the most that a warm start may move the two things. A light particle that is wedged between heavy ones
     * gathers a huge impulse, which would fling it when it slips out.
     */
    private static final double LONGEST_WARM_START = 0.25;

    final ContactList list;

    private final Space space;
    private final Particles particles;
    private final boolean scenery;
    private final DiscConstraints discs;

    /** Scratch. Scenery has the last word, so all its contacts count as unsettled. */
    private int[] unsettled = {};

    private int unsettledCount;

    ContactConstraints(Space space, ContactList list, boolean scenery) {
        this.space = space;
        this.list = list;
        this.scenery = scenery;
        particles = space.particles;
        discs = new DiscConstraints(list.discBatches(), particles);
    }

    @Override
    public int rows() {
        return list.count + discs.rows();
    }

    @Override
    public void prepare(Substep step) {
        list.measure(step);
        double rescale = step.kick / list.kick;
        double perKick = 1 / step.kick;
        double fastest = LONGEST_WARM_START / step.h;
        double averaged = step.h / MEAN_TIME;
        double leaked = step.h * LEAK_RATE;
        list.kick = step.kick;
        discs.warmStart(rescale, averaged, leaked, perKick);
        for (int i = 0; i < list.count; i++) {
            Contact contact = list.contacts[i];
            contact.blow = 0;
            contact.wasFree = contact.normalImpulse == 0;
            if (rescale != 1) {
                contact.scaleImpulses(rescale);
            }
            contact.meanImpulse += averaged * (contact.normalImpulse - contact.meanImpulse);
            double most = contact.mass * fastest * (space.grain[contact.p] + space.grain[contact.a]);
            if (contact.normalImpulse + Math.abs(contact.frictionImpulse) > most) {
                contact.scaleImpulses(most / (contact.normalImpulse + Math.abs(contact.frictionImpulse)));
            }
            if (contact.wasFree) {
                contact.frictionImpulse = 0;
            } else {
                contact.normalImpulse = hastened(
                        contact.normalImpulse,
                        contact.warmImpulse,
                        leaked * (contact.meanImpulse - contact.normalImpulse));
                contact.frictionImpulse = within(contact.frictionImpulse, contact.friction * contact.normalImpulse);
                pushByForce(contact, contact.normalImpulse * perKick, contact.frictionImpulse * perKick);
            }
            contact.warmImpulse = contact.normalImpulse;
        }
    }

    /** The sweep forward goes only over the contacts that the sweep back has just found unsettled. */
    @Override
    public boolean solve(Substep step, boolean forward) {
        Contact[] contacts = list.contacts;
        double perSecond = 1 / step.h;
        double relaxation = scenery ? 1 : step.relaxation;
        discs.solve(relaxation, perSecond);
        if (forward) {
            boolean settled = discs.rows() == 0;
            for (int k = unsettledCount - 1; k >= 0; k--) {
                Contact contact = contacts[unsettled[k]];
                settled &= solve(contact, relaxation, perSecond) <= step.tolerance * contact.mass && scenery;
            }
            return settled;
        }
        unsettled = unsettled.length < list.count ? new int[contacts.length] : unsettled;
        unsettledCount = 0;
        for (int i = list.count - 1; i >= 0; i--) {
            unsettled[unsettledCount] = i;
            unsettledCount +=
                    solve(contacts[i], relaxation, perSecond) > step.tolerance * contacts[i].mass || scenery ? 1 : 0;
        }
        return false;
    }

    @Override
    public void correctPositions(Substep step) {
        for (int pass = 0; pass < (scenery ? SCENERY_PASSES : 1); pass++) {
            if (!separateAll(step.h)) {
                return;
            }
        }
        if (scenery) {
            stopCrossings(step.h);
        }
    }

    /** The list is part of the collisions' snapshot. */
    @Override
    public void transfer(Snapshot snapshot) {}

    /** An impulse with a leak added, if it is heading that way already. */
    static double hastened(double impulse, double before, double leak) {
        double trend = MOST_HASTE * (impulse - before);
        double sum = leak + trend;
        double spread = Math.abs(leak - trend);
        // The median of the leak, the trend and 0, with no branch.
        return impulse + 0.25 * (2 * sum + Math.abs(sum - spread) - Math.abs(sum + spread));
    }

    /** Returns the N·s by which its impulses changed. */
    private double solve(Contact contact, double relaxation, double perSecond) {
        double[] vx = particles.vx;
        double[] vy = particles.vy;
        int p = contact.p;
        int a = contact.a;
        int b = contact.b;
        double px = vx[p];
        double py = vy[p];
        double ax = vx[a];
        double ay = vy[a];
        double bx = vx[b];
        double by = vy[b];
        double acrossX = px - ax - contact.along * (bx - ax);
        double acrossY = py - ay - contact.along * (by - ay);
        double closable = 0.5 * (contact.gap + Math.abs(contact.gap)) * perSecond;
        double parting = acrossX * contact.nx + acrossY * contact.ny - contact.surfaceSpeed + closable;
        double before = contact.normalImpulse;
        double normal = before - (before > 0 ? relaxation : 1) * contact.mass * parting;
        if (!(normal > 0 && normal < Double.POSITIVE_INFINITY)) {
            if (before + contact.blow == 0) {
                return 0;
            }
            normal = 0;
        }
        double sliding = acrossY * contact.nx
                - acrossX * contact.ny
                - contact.slip
                + contact.leverX * (ax - bx)
                + contact.leverY * (ay - by);
        double friction = within(
                contact.frictionImpulse - contact.tangentMass * sliding, contact.friction * (normal + contact.blow));
        double pressed = normal - before;
        double rubbed = friction - contact.frictionImpulse;
        contact.normalImpulse = normal;
        contact.frictionImpulse = friction;
        double x = pressed * contact.nx - rubbed * contact.ny;
        double y = pressed * contact.ny + rubbed * contact.nx;
        double farX = contact.along * x + rubbed * contact.leverX;
        double farY = contact.along * y + rubbed * contact.leverY;
        double onP = particles.inverseMass[p];
        double onA = particles.inverseMass[a];
        double onB = particles.inverseMass[b];
        vx[p] = px + onP * x;
        vy[p] = py + onP * y;
        // In this order, as a and b may be one particle.
        vx[b] = bx - onB * farX;
        vy[b] = by - onB * farY;
        vx[a] = ax - onA * (x - farX);
        vy[a] = ay - onA * (y - farY);
        return Math.abs(pressed) + Math.abs(rubbed);
    }

    private void pushByForce(Contact contact, double normal, double tangent) {
        double x = normal * contact.nx - tangent * contact.ny;
        double y = normal * contact.ny + tangent * contact.nx;
        double farX = contact.along * x + tangent * contact.leverX;
        double farY = contact.along * y + tangent * contact.leverY;
        particles.forceX[contact.p] += x;
        particles.forceY[contact.p] += y;
        particles.forceX[contact.a] -= x - farX;
        particles.forceY[contact.a] -= y - farY;
        particles.forceX[contact.b] -= farX;
        particles.forceY[contact.b] -= farY;
    }

    /** Says whether it had to shift anything noticeably. */
    private boolean separateAll(double h) {
        boolean shifted = false;
        for (int i = 0; i < list.count; i++) {
            Contact contact = list.contacts[i];
            if (scenery || isTooDeep(contact, h)) {
                shifted |= separate(contact, h);
            }
        }
        return shifted;
    }

    private static boolean isTooDeep(Contact contact, double h) {
        double dent = -contact.gap - SLOP * contact.thickness;
        return dent * contact.mass > h * contact.normalImpulse || dent > DEEPEST_DENT * contact.thickness;
    }

    /** A loaded contact is dented by about what its impulse moves in a substep. Mending that would pump up a heap. */
    private boolean separate(Contact contact, double h) {
        double gap = contact.gap;
        double dent = Math.min(h * contact.normalImpulse / contact.mass, DEEPEST_DENT * contact.thickness);
        double wanted = contact.kind == Contact.WALL ? 0 : -SLOP * contact.thickness - dent;
        if (gap < wanted) {
            double fastest = h * (GRAIN_RATE * (space.grain[contact.p] + space.grain[contact.a]) - DEPTH_RATE * gap);
            wanted = gap + Math.min(MENDED_SHARE * (wanted - gap), fastest);
        }
        double lacking = wanted - gapAfterMove(contact, h);
        if (lacking > 0) {
            contact.push(contact.mass * lacking, particles.inverseMass, particles.shiftX, particles.shiftY);
        }
        return lacking > SLOP * contact.thickness;
    }

    /** The last resort in a tight corner: a particle that would still cross an obstacle moves with it instead. */
    private void stopCrossings(double h) {
        for (int i = 0; i < list.count; i++) {
            Contact contact = list.contacts[i];
            int p = contact.p;
            if (contact.kind != Contact.WALL
                    && p != space.ground
                    && contact.gap > -contact.thickness
                    && gapAfterMove(contact, h) < Math.min(contact.gap, -contact.thickness / 2)) {
                particles.vx[p] = contact.surfaceSpeed * contact.nx - contact.slip * contact.ny;
                particles.vy[p] = contact.surfaceSpeed * contact.ny + contact.slip * contact.nx;
                particles.shiftX[p] = 0;
                particles.shiftY[p] = 0;
            }
        }
    }

    private double gapAfterMove(Contact contact, double h) {
        return contact.gap
                + h * contact.partingSpeed(particles)
                + contact.across(particles.shiftX) * contact.nx
                + contact.across(particles.shiftY) * contact.ny;
    }

    private static double within(double value, double limit) {
        return Math.abs(value) <= limit ? value : value > 0 ? limit : -limit;
    }
}
