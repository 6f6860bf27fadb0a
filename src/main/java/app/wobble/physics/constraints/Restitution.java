package app.wobble.physics.constraints;

import app.wobble.geometry.Numbers;
import app.wobble.physics.collision.Contact;
import app.wobble.physics.collision.ContactList;
import app.wobble.physics.collision.Space;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Substep;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Bounces what is about to hit, before the solver stops the rest. Blows go in rounds, so one runs down a row of balls as
 * it does in Newton's cradle. Each is Poisson's: the impulse that would stop it, and {@code bounce} times that again.
 */
final class Restitution {

    private static final int MOST_ROUNDS = 16;

    /** Contacts that the rounds after the first may look at in a substep. */
    private static final int MOST_LOOKS = 2000;

    private static final int MOST_SWEEPS = 50;

    private final Space space;
    private final Particles particles;
    private final ContactList[] lists;
    private final Constraint[] constraints;
    private final SweepBudget budget;

    /** The blows on sticks and rigid bodies in this round. They are solved together, as a box lands on two corners at once. */
    private final List<Contact> group = new ArrayList<>();

    /** The N·s that would stop each of those, and the m/s that they would add to each particle. */
    private double[] stopping = {};

    private double[] changeX = {};
    private double[] changeY = {};

    /** Scratch. */
    private int[] candidates = {};

    Restitution(Space space, ContactList[] lists, Constraint[] constraints, SweepBudget budget) {
        this.space = space;
        this.lists = lists;
        this.constraints = constraints;
        this.budget = budget;
        particles = space.particles;
    }

    void apply(Substep step) {
        int count = 0;
        for (ContactList list : lists) {
            count += list.count;
        }
        int rounds = 1;
        while (bounceOnce(step, rounds == 1) && rounds < MOST_ROUNDS && rounds * count <= MOST_LOOKS) {
            rounds++;
        }
    }

    /** One round, with no blows solved together. It writes only to the particles of its own lists. */
    void applyOnce(Substep step) {
        bounceOnce(step, true);
    }

    /** A blow begins at a contact that bears no load. Says whether there was any. */
    private boolean bounceOnce(Substep step, boolean opening) {
        boolean bounced = false;
        group.clear();
        for (ContactList list : lists) {
            for (int i = 0, count = findCandidates(list, opening); i < count; i++) {
                Contact contact = list.contacts[candidates[i]];
                if (isBlow(contact, step)) {
                    bounced = true;
                    if (!(space.passesBlows[contact.p] || space.passesBlows[contact.a]) || !budget.canSpend()) {
                        bounce(contact, step);
                    } else if (group.isEmpty() || group.get(0).bounce(particles) == contact.bounce(particles)) {
                        group.add(contact);
                    }
                }
            }
        }
        if (!group.isEmpty()) {
            bounceGroup(step);
        }
        return bounced;
    }

    /** Lists them with no branch, which would often be mispredicted. */
    private int findCandidates(ContactList list, boolean onlyFree) {

        candidates = candidates.length < list.count ? new int[list.contacts.length] : candidates;
        int[] found = candidates;
        int count = 0;
        int always = onlyFree ? 0 : 1;
        for (int i = 0; i < list.count; i++) {
            found[count] = i;
            count += always | ((list.contacts[i].wasFree ? 1 : 0) & (list.contacts[i].mayHit ? 1 : 0));
        }
        return count;
    }

    /** It must have been closing before this substep's forces, or the chatter of a pile would feed on itself. */
    private boolean isBlow(Contact contact, Substep step) {
        double closing = -contact.partingSpeed(particles);
        if (!(closing > step.slowestBlow() && closing * step.h > contact.gap)) {
            return false;
        }
        return contact.bounce(particles) > 0
                && closingAfter(contact, -step.h / 2, step) > Math.max(step.tolerance, step.slowestBlow());
    }

    private void bounce(Contact contact, Substep step) {
        double delay = delayOf(contact);
        double impulse =
                (1 + contact.bounce(particles)) * contact.mass * Math.max(0, closingAfter(contact, delay, step));
        contact.push(impulse, particles.inverseMass, particles.vx, particles.vy);
        contact.push(-delay * impulse, particles.inverseMass, particles.shiftX, particles.shiftY);

        contact.blow += impulse;
    }

    /**
     * Seconds into the substep. Loose particles and rigid bodies hit part-way through it. Joined particles bounce at its
     * start, where their speeds are level with the stretch of their springs, so that no energy is made.
     */
    private double delayOf(Contact contact) {
        return hasNoSprings(contact.p) && hasNoSprings(contact.a)
                ? Math.max(0, contact.gap) / -contact.partingSpeed(particles)
                : 0;
    }

    private void bounceGroup(Substep step) {
        double delay = step.h;
        for (int k = 0; k < group.size(); k++) {
            delay = Numbers.clamp(delayOf(group.get(k)), 0, delay);
        }
        if (stopping.length < group.size()) {
            stopping = new double[2 * group.size()];
        }
        if (changeX.length == 0) {
            changeX = new double[particles.count];
            changeY = new double[particles.count];
        }
        Arrays.fill(stopping, 0);
        Arrays.fill(changeX, 0);
        Arrays.fill(changeY, 0);
        for (int sweeps = 0; !stopGroup(delay, step) && sweeps < MOST_SWEEPS && budget.spend(); sweeps++) {
            for (int k = 0; k < 2 * constraints.length; k++) {
                boolean forward = k < constraints.length;
                constraints[forward ? k : 2 * constraints.length - 1 - k].transmit(changeX, changeY, forward);
            }
        }
        double factor = (1 + group.get(0).bounce(particles)) * leastEnergyFactor(delay, step);
        for (int i = 0; i < particles.count; i++) {
            particles.vx[i] += factor * changeX[i];
            particles.vy[i] += factor * changeY[i];
            particles.shiftX[i] -= delay * factor * changeX[i];
            particles.shiftY[i] -= delay * factor * changeY[i];
        }
        for (int k = 0; k < group.size(); k++) {
            group.get(k).blow += factor * stopping[k];
        }
    }

    /** One sweep over the group. Says whether it has converged. */
    private boolean stopGroup(double delay, Substep step) {
        boolean settled = true;
        for (int k = 0; k < group.size(); k++) {
            Contact contact = group.get(k);
            double closing = closingAfter(contact, delay, step) - contact.alongNormal(changeX, changeY);
            double change = Math.max(-stopping[k], contact.mass * closing);
            stopping[k] += change;
            contact.push(change, particles.inverseMass, changeX, changeY);
            settled &= Math.abs(change) <= step.tolerance * contact.mass;
        }
        return settled;
    }

    /** The multiple of the change that takes the most energy. It is 1 once the sweeps have converged. */
    private double leastEnergyFactor(double delay, Substep step) {
        double work = 0;
        for (int k = 0; k < group.size(); k++) {
            work += stopping[k] * closingAfter(group.get(k), delay, step);
        }
        double twiceEnergy = 0;
        for (int i = 0; i < particles.count; i++) {
            twiceEnergy += particles.mass[i] * (changeX[i] * changeX[i] + changeY[i] * changeY[i]);
        }
        return work > 0 && twiceEnergy > 0 ? Math.min(1, work / twiceEnergy) : 0;
    }

    /** m/s at which it closes some seconds into the substep. Velocities stand for the middle of it. */
    private double closingAfter(Contact contact, double seconds, Substep step) {
        double parting = contact.partingAcceleration(particles, step.settings.gravity());
        // A warm start is among the forces, and may be wrong. So they may add no more than gravity can.
        double gained = Math.min((0.5 - seconds / step.h) * step.kick * parting, step.gravity * step.kick);
        return gained - contact.partingSpeed(particles);
    }

    private boolean hasNoSprings(int particle) {
        return particle == space.ground || space.colliderOf(particle).loose || space.colliderOf(particle).rigid != null;
    }
}
