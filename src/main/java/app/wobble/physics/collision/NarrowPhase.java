package app.wobble.physics.collision;

import app.wobble.physics.state.Particles;

/** The geometry of one contact: where it touches, in which direction, and across what gap. All is in metres. */
final class NarrowPhase {
    /** As a share of the edge's own. It stops a push next to a pin from flinging the edge's other end. */
    private static final double LEAST_MOBILITY = 0.1;

    /** Two things at one place part along a slant, so that a stack of them topples. */
    private static final double SLANT_X = 0.6;

    private static final double SLANT_Y = 0.8;

    /** In thicknesses: a slide this short changes nothing about a contact but its gap. */
    private static final double SAME_POINT = 0.005;

    /** Things that are apart may also slide by this share of their gap, as they are measured again before they meet. */
    private static final double SLIDE_PER_GAP = 0.5;

    private NarrowPhase() {}

    /**
     * Decides which side of an edge a particle is held on, and says whether the edge is solid from there. Beside an
     * edge a particle keeps its side, whatever happened. Past the ends it may come round.
     *
     * @param dx the offset from the start of the edge to the particle
     */
    static boolean faces(Contact contact, double dx, double dy, double edgeX, double edgeY, boolean beside) {
        double height = dx * edgeY - dy * edgeX;
        boolean face = contact.kind == Contact.FACE;
        boolean inFront =
                height > 0 || (height == 0 && (face || partingSign(contact) * (SLANT_X * edgeY - SLANT_Y * edgeX) > 0));
        if (contact.side == Contact.UNSEEN
                || (face ? inFront || (!beside && contact.side != Contact.INSIDE) : !beside)) {
            contact.side = inFront ? Contact.FRONT : Contact.BACK;
        }
        return !(face && contact.side == Contact.BACK);
    }

    /** Against the line of an edge, from the side that the particle is held on. */
    static void measurePlane(Contact contact, double dx, double dy, double edgeX, double edgeY) {
        double perMetre = (contact.side == Contact.BACK ? -1 : 1) / Math.sqrt(edgeX * edgeX + edgeY * edgeY);
        contact.nx = edgeY * perMetre;
        contact.ny = -edgeX * perMetre;
        contact.gap = dx * contact.nx + dy * contact.ny - contact.thickness;
    }

    /** Updates only the gap, if the particle is still over the same point of a face. Says whether it does. */
    static boolean follow(Contact contact, Particles particles) {
        double dx = contact.across(particles.x);
        double dy = contact.across(particles.y);
        boolean measured =
                contact.gap < Double.POSITIVE_INFINITY && contact.kind == Contact.FACE && contact.side == Contact.FRONT;
        contact.gap = dx * contact.nx + dy * contact.ny - contact.thickness;
        return measured
                && Math.abs(dy * contact.nx - dx * contact.ny)
                        < SAME_POINT * contact.thickness + SLIDE_PER_GAP * (contact.gap + Math.abs(contact.gap)) / 2;
    }

    /** Against a point, from which the particle has this offset. */
    static void measureRound(Contact contact, double dx, double dy) {
        double distance = Math.sqrt(dx * dx + dy * dy);
        contact.gap = distance - contact.thickness;
        if (distance > 0) {
            double inverse = 1 / distance;
            contact.nx = dx * inverse;
            contact.ny = dy * inverse;
        } else {
            contact.nx = partingSign(contact) * SLANT_X;
            contact.ny = partingSign(contact) * SLANT_Y;
        }
    }

    /** Adds to the gap how far a round surface falls away from what slides past it. Without it, each joint is a bump. */
    static void allowForCurvature(Contact contact, Particles particles, double h) {
        double slide = h
                * (contact.across(particles.vy) * contact.nx
                        - contact.across(particles.vx) * contact.ny
                        - contact.slip);
        double drop = slide * slide / (2 * (contact.gap + contact.thickness));
        contact.gap += drop < contact.thickness / 2 ? drop : slide == 0 ? 0 : contact.thickness / 2;
    }

    /** Sets the masses of a contact with a body's edge. */
    static void weigh(Contact contact, double[] inverseMass) {
        double atA = inverseMass[contact.a];
        double atB = inverseMass[contact.b];
        double far = contact.along;
        double near = 1 - far;
        double mobility = inverseMass[contact.p] + near * near * atA + far * far * atB;
        double least = LEAST_MOBILITY * (atA + atB);
        mobility = mobility > least ? mobility : least;
        double lever = contact.leverX * contact.leverX + contact.leverY * contact.leverY;
        double leverAlongTangent = contact.leverY * contact.nx - contact.leverX * contact.ny;
        double turning = lever * (atA + atB) + 2 * leverAlongTangent * (far * atB - near * atA);
        contact.mass = 1 / mobility;
        contact.tangentMass = 1 / (mobility + 0.5 * (turning + Math.abs(turning)));
    }

    /** Of two things at one place the later goes up the slant. Were each to push the other one way, both would fly. */
    private static int partingSign(Contact contact) {
        return contact.p > (contact.along < 0.5 ? contact.a : contact.b) ? 1 : -1;
    }
}
