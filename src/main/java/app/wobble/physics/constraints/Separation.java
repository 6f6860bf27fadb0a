package app.wobble.physics.constraints;

import app.wobble.physics.collision.Contact;
import app.wobble.physics.collision.ContactList;
import app.wobble.physics.collision.Space;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Substep;

/** Mends the overlap that contacts are left with. It shifts positions, which gives no speed and so makes no pile buzz. */
final class Separation {
    /** The share of the thickness by which things may overlap unmended. It keeps a resting contact closed. */
    private static final double SLOP = 0.01;

    /** The share of the thickness up to which a contact under load may stay dented, on top of the slop. */
    private static final double DEEPEST_DENT = 0.06;

    /** The share of an overlap that one substep mends. Deep ones thus win over shallow ones in a jam. */
    private static final double MENDED_SHARE = 0.25;

    /** Overlap is mended no faster than this many grains per second, plus {@link #DEPTH_RATE} times its depth. */
    private static final double GRAIN_RATE = 10;

    private static final double DEPTH_RATE = 4;

    /** Passes of position correction against scenery, which must hold even in a tight corner. */
    private static final int SCENERY_PASSES = 4;

    private final Space space;
    private final Particles particles;
    private final ContactList list;
    private final boolean scenery;

    Separation(Space space, ContactList list, boolean scenery) {
        this.space = space;
        this.list = list;
        this.scenery = scenery;
        particles = space.particles;
    }

    void apply(Substep step) {
        for (int pass = 0; pass < (scenery ? SCENERY_PASSES : 1); pass++) {
            if (!separateAll(step.h)) {
                return;
            }
        }
        if (scenery) {
            stopCrossings(step.h);
        }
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

    /**
     * The last resort in a tight corner: a particle that would still cross an obstacle moves with it instead. A rigid body
     * cannot give way, so between an obstacle and a wall it stays in the room.
     */
    private void stopCrossings(double h) {
        for (int i = 0; i < list.count; i++) {
            Contact contact = list.contacts[i];
            int p = contact.p;
            if (contact.kind == Contact.WALL && contact.levers != null) {
                separate(contact, h);
            } else if (contact.kind != Contact.WALL
                    && p != space.ground
                    && contact.levers == null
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
                + contact.alongNormal(particles.shiftX, particles.shiftY);
    }
}
