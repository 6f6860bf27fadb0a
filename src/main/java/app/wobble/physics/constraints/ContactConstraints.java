package app.wobble.physics.constraints;

import app.wobble.physics.collision.Contact;
import app.wobble.physics.collision.ContactList;
import app.wobble.physics.collision.Levers;
import app.wobble.physics.collision.Space;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;

/** Contacts with Coulomb friction. They are speculative: a gap may close in the coming move, but no further. */
final class ContactConstraints implements Constraint {
    /**
     * Where sweeps cannot converge, a warm start acts as a spring, and a deep heap would bob on it. So an impulse that is on
     * its way back to its mean over so many seconds is hastened, at this rate in 1/s but to no more than so many times its
     * own pace. A rising load and a steady one are borne in full.
     */
    private static final double MEAN_TIME = 0.3;

    private static final double LEAK_RATE = 40;
    private static final double MOST_HASTE = 4;

    /**
     * In grains: the most that a warm start may move the two things. A light particle that is wedged between heavy ones
     * gathers a huge impulse, which would fling it when it slips out.
     */
    private static final double LONGEST_WARM_START = 0.25;

    /** The same in grains a second. A finer step needs less to bear the same load, and must not allow more. */
    private static final double FASTEST_WARM_START = 240;

    /** For an island too large to converge. It makes a deep heap three times as stiff; much more would ring. */
    private static final double OVER_RELAXATION = 1.5;

    final ContactList list;

    private final Space space;
    private final Particles particles;
    private final boolean scenery;
    private final boolean anyRigid;
    private final DiscConstraints discs;
    private final Separation separation;

    /** Scratch. Scenery has the last word, so all its contacts count as unsettled. */
    private int[] unsettled = {};

    private int unsettledCount;

    ContactConstraints(Space space, ContactList list, boolean scenery) {
        this.space = space;
        this.list = list;
        this.scenery = scenery;
        particles = space.particles;
        anyRigid = space.rigidBodies.length > 0;
        separation = new Separation(space, list, scenery);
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
        double fastest = Math.min(LONGEST_WARM_START / step.h, FASTEST_WARM_START);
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
            if (contact.wasFree) {
                contact.frictionImpulse = 0;
            } else {
                double most = contact.mass * fastest * (space.grain[contact.p] + space.grain[contact.a]);
                if (contact.normalImpulse + Math.abs(contact.frictionImpulse) > most) {
                    bound(contact, most, step);
                }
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
        double relaxation = step.large && !scenery ? OVER_RELAXATION : 1;
        discs.solve(relaxation, perSecond, step.tolerance, forward);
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

    /** Takes in what has come into range since it was solved, and solves just that. Says whether there was any. */
    boolean admit(Substep step) {
        int from = list.count;
        list.admit(step);
        for (int i = from; i < list.count && step.large; i++) {
            solve(list.contacts[i], 1, 1 / step.h);
        }
        return list.count > from;
    }

    @Override
    public void correctPositions(Substep step) {
        separation.apply(step);
    }

    /** The list is part of the collisions' snapshot. */
    @Override
    public void transfer(Snapshot snapshot) {}

    /**
     * In a large island the sweeps cannot make up for a load that is cut off. There, what only holds back the forces that
     * press the two together is allowed on top, with as much again for friction.
     */
    private void bound(Contact contact, double most, Substep step) {
        double pressed = -contact.mass * step.kick * contact.partingAcceleration(particles, step.settings.gravity());
        double share = (most + (step.large && pressed > 0 ? 2 * pressed : 0))
                / (contact.normalImpulse + Math.abs(contact.frictionImpulse));
        contact.scaleImpulses(share < 1 ? share : 1);
    }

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
        if (anyRigid && contact.levers != null) {
            return solveRigid(contact, contact.levers, relaxation, perSecond);
        }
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

    /** The same. A push along the normal turns a rigid body, so the sliding is read after it. */
    private double solveRigid(Contact contact, Levers levers, double relaxation, double perSecond) {
        double parting = contact.partingSpeed(particles) + Math.max(0, contact.gap) * perSecond;
        double before = contact.normalImpulse;
        double wanted = before - (before > 0 ? relaxation : 1) * contact.mass * parting;
        contact.normalImpulse = wanted > 0 && wanted < Double.POSITIVE_INFINITY ? wanted : 0;
        if (before + contact.normalImpulse + contact.blow == 0) {
            return 0;
        }
        double pressed = contact.normalImpulse - before;
        levers.push(pressed, 0, particles.inverseMass, particles.vx, particles.vy);
        double friction = within(
                contact.frictionImpulse - contact.tangentMass * contact.slidingSpeed(particles),
                contact.friction * (contact.normalImpulse + contact.blow));
        double rubbed = friction - contact.frictionImpulse;
        contact.frictionImpulse = friction;
        levers.push(0, rubbed, particles.inverseMass, particles.vx, particles.vy);
        return Math.abs(pressed) + Math.abs(rubbed);
    }

    private void pushByForce(Contact contact, double normal, double tangent) {
        if (anyRigid && contact.levers != null) {
            contact.levers.push(normal, tangent, null, particles.forceX, particles.forceY);
            return;
        }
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

    private static double within(double value, double limit) {
        return Math.abs(value) <= limit ? value : value > 0 ? limit : -limit;
    }
}
