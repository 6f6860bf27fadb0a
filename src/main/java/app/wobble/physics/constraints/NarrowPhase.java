package app.wobble.physics.constraints;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.Segments;
import app.wobble.geometry.Vec2;
import app.wobble.physics.collision.Contact;
import app.wobble.physics.collision.ContactList;
import app.wobble.physics.collision.ContactSet;
import app.wobble.physics.collision.Pace;
import app.wobble.physics.collision.Room;
import app.wobble.physics.collision.Space;
import app.wobble.physics.state.Particles;
import java.util.Arrays;

/** Measures contacts: where each touches, in which direction, and across what gap. */
public final class NarrowPhase {
    /** As a share of the edge's own. It stops a push next to a pin from flinging the edge's other end. */
    static final double LEAST_MOBILITY = 0.1;

    /** Two things at one place part along a slant, so that a stack of them topples. */
    private static final double SLANT_X = 0.6;

    private static final double SLANT_Y = 0.8;

    private final Space space;
    private final Particles particles;

    private final double h;

    public NarrowPhase(Space space, double h) {
        this.h = h;
        this.space = space;
        particles = space.particles;
    }

    /** Where the contacts that bear a load touch, as x, y pairs. */
    public float[] points(ContactSet contacts) {
        float[] points = new float
                [2 * Arrays.stream(contacts.all).mapToInt(list -> list.count).sum()];
        int size = 0;
        for (ContactList list : contacts.all) {
            for (int i = 0; i < list.count; i++) {
                if (list.isTouching(i)) {
                    Vec2 point = pointOf(list.p[i], list.a[i], list.b[i], list.kind[i]);
                    points[size++] = (float) point.x();
                    points[size++] = (float) point.y();
                }
            }
        }
        return Arrays.copyOf(points, size);
    }

    private Vec2 pointOf(int p, int from, int to, byte kind) {
        Vec2 center = particles.position(p);
        int wall = kind - Contact.WALL;
        if (wall >= 0) {
            return center.minus(new Vec2(Room.normalX(wall), Room.normalY(wall)).times(particles.radius[p]));
        }
        Vec2 a = particles.position(from);
        Vec2 b = particles.position(to);
        Vec2 nearest = a.toward(b, Segments.closestShare(center.x(), center.y(), a.x(), a.y(), b.x(), b.y()));
        return center.toward(nearest, space.thickness[p] / (space.thickness[p] + space.thickness[from]));
    }

    /** Makes a contact the copy of one in a list, and sets what stays the same until the next search. */
    Contact describe(Contact contact, ContactList list, int position) {
        contact.read(list, position);
        int p = contact.p;
        int a = contact.a;
        contact.friction = friction(particles, p, a);
        contact.slip = p < space.firstFixed && a < space.firstFixed
                ? 0
                : space.colliderOf(p).rimSpeed + space.colliderOf(a).rimSpeed;
        contact.along = 0;
        contact.mass = 1 / (particles.inverseMass[p] + particles.inverseMass[a]);
        contact.thickness = space.thickness[p] + space.thickness[a];
        return contact;
    }

    static double friction(Particles particles, int p, int a) {
        double own = particles.friction[p];
        double other = particles.friction[a];
        return own < 0 ? other : other < 0 || own == other ? own : Math.sqrt(own) * Math.sqrt(other);
    }

    /** Measures every contact that could close, and lists those that are in play. */
    void measure(Singles list, Pace pace) {
        int[] live = list.live;
        int loaded = 0;
        int free = live.length;
        double horizon = pace.odometer + pace.range;
        for (int i = 0; i < list.count; i++) {
            if (!(horizon < list.clearUntil[i]) && isInPlay(list, i, pace)) {
                live[list.all[i].normalImpulse == 0 ? --free : loaded++] = i;
            }
        }
        list.loadedCount = loaded;
        list.liveCount = loaded + live.length - free;
        System.arraycopy(live, free, live, loaded, live.length - free);
    }

    private boolean isInPlay(Singles list, int single, Pace pace) {
        Contact contact = list.all[single];
        double range = pace.range;
        int p = contact.p;
        int a = contact.a;
        contact.bounced = false;
        boolean facing = true;
        if (contact.kind == Contact.POINT) {
            measureRound(contact, particles.x[p] - particles.x[a], particles.y[p] - particles.y[a], range);
        } else if (contact.kind >= Contact.WALL) {
            contact.nx = Room.normalX(contact.kind - Contact.WALL);
            contact.ny = Room.normalY(contact.kind - Contact.WALL);
            contact.gap = space.room.gap(p, contact.kind - Contact.WALL);
        } else if (!measureEdge(contact, range)) {
            contact.forgetImpulses();
            facing = false;
        }
        if (contact.gap > range && contact.normalImpulse == 0) {
            list.clearUntil[single] = pace.odometer + contact.gap;
            contact.side = facing ? Contact.AWAY : Contact.BACK;
            return false;
        }
        if (facing && contact.a != contact.b) {
            weigh(contact);
        }
        return facing;
    }

    private void weigh(Contact contact) {
        double atA = particles.inverseMass[contact.a];
        double atB = particles.inverseMass[contact.b];
        double share = contact.along;
        double mobility = particles.inverseMass[contact.p] + (1 - share) * (1 - share) * atA + share * share * atB;
        double least = LEAST_MOBILITY * (atA + atB);
        contact.mass = 1 / (mobility > least ? mobility : least);
    }

    /** Says whether the edge faces the particle. */
    private boolean measureEdge(Contact contact, double range) {
        int p = contact.p;
        int a = contact.a;
        int b = contact.b;
        double edgeX = particles.x[b] - particles.x[a];
        double edgeY = particles.y[b] - particles.y[a];
        double dx = particles.x[p] - particles.x[a];
        double dy = particles.y[p] - particles.y[a];
        double squared = edgeX * edgeX + edgeY * edgeY;
        double share = (dx * edgeX + dy * edgeY) / squared;
        double height = dx * edgeY - dy * edgeX;
        boolean beside = share > 0 && share < 1;
        boolean face = contact.kind == Contact.FACE;
        boolean inFront = height > 0
                || (height == 0 && (face || partingSign(contact, share) * (SLANT_X * edgeY - SLANT_Y * edgeX) > 0));
        // Beside an edge a particle keeps its side, whatever happened. Past the ends it may come round.
        if (contact.side == Contact.AWAY || (face ? inFront || (!beside && contact.side != Contact.INSIDE) : !beside)) {
            contact.side = inFront ? Contact.FRONT : Contact.BACK;
        }
        share = Numbers.clamp(share, 0, 1);
        contact.thickness = space.thickness[p] + space.thickness[a] + share * (space.thickness[b] - space.thickness[a]);
        if (face && contact.side == Contact.BACK) {
            contact.gap = Numbers.length(dx - share * edgeX, dy - share * edgeY) - contact.thickness;
            return false;
        }
        contact.along = share;
        if (beside || (contact.side == Contact.INSIDE && squared > 0)) {
            double perMetre = (contact.side == Contact.BACK ? -1 : 1) / Math.sqrt(squared);
            contact.nx = edgeY * perMetre;
            contact.ny = -edgeX * perMetre;
            contact.gap = dx * contact.nx + dy * contact.ny - contact.thickness;
        } else {
            measureRound(contact, dx - share * edgeX, dy - share * edgeY, range);
        }
        return true;
    }

    private void measureRound(Contact contact, double dx, double dy, double range) {
        double distance = Math.sqrt(dx * dx + dy * dy);
        contact.gap = distance - contact.thickness;
        if (contact.gap > range && contact.normalImpulse == 0) {
            return;
        }
        double inverse = distance > 0 ? 1 / distance : 0;
        double nx = distance > 0 ? dx * inverse : partingSign(contact, contact.along) * SLANT_X;
        double ny = distance > 0 ? dy * inverse : partingSign(contact, contact.along) * SLANT_Y;
        contact.nx = nx;
        contact.ny = ny;
        if (!contact.grips()) {
            // Without this, each joint in a skin is a bump.
            double slide = h * (contact.across(particles.vy) * nx - contact.across(particles.vx) * ny);
            contact.gap += fallingAway(slide, inverse, contact.thickness);
        }
    }

    /** m by which a round surface, of this curvature in 1/m, falls away from what slides this many m past it. */
    static double fallingAway(double slide, double curvature, double thickness) {
        double drop = slide * slide * curvature / 2;
        return drop < thickness / 2 ? drop : thickness / 2;
    }

    /** Of two things at one place the later goes up the slant. Were each to push the other one way, both would fly. */
    private static int partingSign(Contact contact, double along) {
        return contact.p > (along < 0.5 ? contact.a : contact.b) ? 1 : -1;
    }
}
