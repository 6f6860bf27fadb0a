package app.wobble.physics.constraints;

import app.wobble.geometry.Numbers;
import app.wobble.physics.collision.Contact;
import app.wobble.physics.collision.Space;
import app.wobble.physics.state.Particles;

/** Bounces what is about to hit, one pair at a time, which can never add energy. */
public final class Bounces {
    /** A hit bounces only if it is faster than a fall from this share of the thickness. */
    private static final double LEAST_DROP = 0.01;

    /** It must also be this many times the lasting push on its particles, or a heap would boil. */
    private static final double LEAST_BLOW = 10;

    /** And for a solid body, this many of its sizes per second. Slower hits are left to its springs. */
    private static final double LEAST_FOR_SOLIDS = 2;

    /** Substeps after a bounce in which a joined particle does not bounce again. */
    private static final int REST = 16;

    /** N·s: the sum of the lasting impulses on each particle. */
    final double[] pressed;

    private final Space space;
    private final Particles particles;
    private final double h;

    /** m/s². */
    private final double gravity;

    /** For each particle, the substep from which it may bounce again. */
    private final long[] readyAt;

    private long substep;

    Bounces(Space space, double h, double gravity) {
        this.space = space;
        this.h = h;
        this.gravity = gravity;
        particles = space.particles;
        pressed = new double[particles.count];
        readyAt = new long[particles.count];
    }

    public void beginSubstep() {
        substep++;
    }

    /** One pass. Says whether anything bounced. */
    boolean bounce(Singles list) {
        boolean bounced = false;
        for (int k = list.loadedCount; k < list.liveCount; k++) {
            Contact contact = list.live(k);
            contact.wasFree = true;
            bounced |= bounce(contact);
        }
        return bounced;
    }

    /** Bounces a contact that bears no load, if it is a blow, and says whether it was. */
    boolean bounce(Contact contact) {
        double closing = -contact.across(particles.vx) * contact.nx - contact.across(particles.vy) * contact.ny;
        return closing * h > contact.gap && isBlow(contact, closing) && rebound(contact, closing);
    }

    /** m/s: what gravity gives in a few substeps is no blow. */
    double slowestBlow() {
        return 3 * gravity * h;
    }

    /** Whether two particles that close at this many m/s do more than press on each other. */
    boolean outweighsLoad(int p, int a, double closing) {
        return closing > slowestBlow()
                && closing
                        > LEAST_BLOW * (pressed[p] * particles.inverseMass[p] + pressed[a] * particles.inverseMass[a]);
    }

    private boolean isBlow(Contact contact, double closing) {
        int p = contact.p;
        int a = contact.a;
        return outweighsLoad(p, a, closing)
                && substep >= readyAt[p]
                && substep >= readyAt[a]
                && closing * closing > 2 * gravity * LEAST_DROP * contact.thickness
                && (contact.encounter == null
                        || closing > LEAST_FOR_SOLIDS * Math.min(space.colliderOf(p).size, space.colliderOf(a).size));
    }

    private boolean rebound(Contact contact, double closing) {
        double restitution = Math.max(particles.bounce[contact.p], particles.bounce[contact.a]);
        if (restitution <= 0) {
            return false;
        }
        double normal = (1 + restitution) * contact.mass * closing;
        double sliding =
                contact.across(particles.vy) * contact.nx - contact.across(particles.vx) * contact.ny - contact.slip;
        double friction = Numbers.clamp(-contact.mass * sliding, -contact.friction * normal, contact.friction * normal);
        contact.push(normal, friction, particles.inverseMass, particles.vx, particles.vy);
        // The hit comes part-way through the substep, so the old velocity still holds until then.
        double delay = Math.max(0, contact.gap) / closing;
        contact.push(-delay * normal, -delay * friction, particles.inverseMass, particles.shiftX, particles.shiftY);
        contact.bounced = true;
        rest(contact.p);
        rest(contact.a);
        if (contact.encounter != null) {
            contact.encounter.record(space, contact, normal);
        }
        return true;
    }

    /** A particle that its own sticks or stiff springs throw straight back would gain energy with each bounce. */
    private void rest(int particle) {
        if (space.joined[particle]) {
            readyAt[particle] = substep + REST;
        }
    }
}
