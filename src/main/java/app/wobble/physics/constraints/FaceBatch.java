package app.wobble.physics.constraints;

import app.wobble.geometry.IntList;
import app.wobble.physics.collision.BodyPair;
import app.wobble.physics.collision.Contact;
import app.wobble.physics.collision.ContactList;
import app.wobble.physics.collision.Pace;
import app.wobble.physics.collision.Space;
import app.wobble.physics.state.Particles;
import java.util.BitSet;

/**
 * Contacts of particles that lie close in front of a closed skin. It does for this commonest case what {@link NarrowPhase}
 * and {@link ContactSolver} do for any, and hands the rare bounce or deep overlap to them.
 */
final class FaceBatch implements Tier {
    /** A contact leaves once its gap is this many times that at which it came into play. */
    private static final double LINGERING = 1.25;

    private final Toolkit tools;
    private final Space space;
    private final Particles particles;
    private final double h;
    private final Faces faces = new Faces();

    /** Stands in for one of them when it is handed over. */
    private final Contact standIn = new Contact();

    private ContactList list = new ContactList();

    /** The particles that have bounced since the measuring. */
    private final IntList struck = new IntList();

    /** Whether no pass of bounces has followed the measuring yet. */
    private boolean firstBounces;

    FaceBatch(Toolkit tools) {
        this.tools = tools;
        space = tools.space;
        particles = space.particles;
        h = tools.solver.h;
    }

    int count() {
        return faces.count;
    }

    /** Empties it, to take contacts from this list. */
    void begin(ContactList found) {
        list = found;
        faces.count = 0;
    }

    /** Takes a contact whose particle is outside a skin if it suits, and says whether it did. */
    boolean offer(int position) {
        double[] inverseMass = particles.inverseMass;
        int p = list.p[position];
        int a = list.a[position];
        int b = list.b[position];
        BodyPair encounter = list.encounter[position];
        boolean suits = list.kind[position] == Contact.FACE
                && space.thickness[a] == space.thickness[b]
                && inverseMass[p] >= NarrowPhase.LEAST_MOBILITY * (inverseMass[a] + inverseMass[b])
                && (encounter == null || encounter.isMutual());
        if (suits) {
            faces.add(list, position, space);
        }
        return suits;
    }

    /** Hands over those that bear a load, or else those that bear none. */
    void shed(boolean loaded, FaceBatch taker) {
        for (int i = faces.count - 1; i >= 0; i--) {
            if (faces.normalImpulse[i] > 0 == loaded) {
                taker.faces.add(list, remove(i), space);
            }
        }
    }

    /** After measuring: hands over those whose particle is no longer in front of the edge. */
    void shedCrossed(Singles taker) {
        for (int i = faces.nextMarked(0); i < faces.count; i = faces.nextMarked(i)) {
            taker.add(remove(i)).side = Contact.FRONT;
        }
    }

    /** After measuring: hands over those that are out of play. */
    void shedFar(Pace pace, Watch taker) {
        double furthest = LINGERING * pace.range;
        for (int i = faces.count - 1; i >= 0; i--) {
            double gap = faces.gap[i];
            if (gap > furthest && faces.normalImpulse[i] == 0) {
                taker.add(remove(i), pace.odometer + gap);
            }
        }
    }

    @Override
    public void measure(Pace pace) {
        FaceGauge.measure(faces, particles);
        struck.clear();
        firstBounces = true;
    }

    @Override
    public void recall() {
        double[] pressed = tools.bounces.pressed;
        System.arraycopy(faces.normalImpulse, 0, faces.recalled, 0, faces.count);
        for (int i = 0; i < faces.count; i++) {
            double normal = faces.normalImpulse[i];
            if (normal > 0) {
                if (!faces.grips(i)) {
                    allowForSlide(i);
                }
                faces.push(i, normal, faces.frictionImpulse[i], particles.vx, particles.vy);
                pressed[faces.p[i]] += normal;
                pressed[faces.a[i]] += normal;
            }
        }
    }

    /** Only for a batch that bears no load. */
    @Override
    public boolean bounce() {
        boolean bounced = false;
        for (int i = 0; i < faces.count; i++) {
            double parting = faces.across(i, particles.vx) * faces.nx[i] + faces.across(i, particles.vy) * faces.ny[i];
            if (-h * parting > faces.gap[i]) {
                bounced |= bounce(i);
            }
        }
        firstBounces = false;
        return bounced;
    }

    @Override
    public void solveBackward() {
        faces.solve(faces.count - 1, -1, particles.vx, particles.vy, h);
    }

    @Override
    public void solveForward() {
        faces.solve(0, 1, particles.vx, particles.vy, h);
    }

    /** After a move of more than a fifth of the thickness, anything might overlap. */
    @Override
    public void separate(double longest) {
        FaceGauge.markOverlaps(faces, h, 5 * longest);
        for (int i = faces.nextMarked(0); i < faces.count; i = faces.nextMarked(i + 1)) {
            tools.solver.separate(standIn(i));
        }
    }

    @Override
    public void record() {
        for (int i = 0; i < faces.count; i++) {
            double impulse = faces.normalImpulse[i];
            BodyPair encounter = impulse > 0 ? faces.encounter[i] : null;
            if (encounter != null) {
                int p = faces.p[i];
                double sense = faces.sense[i];
                encounter.addPush(impulse, sense * faces.nx[i], sense * faces.ny[i], particles.x[p], particles.y[p]);
                encounter.addManner(impulse, faces.recalled[i] == 0, faces.grips(i));
            }
        }
    }

    @Override
    public void writeBack() {
        for (int i = 0; i < faces.count; i++) {
            writeBack(i);
        }
    }

    @Override
    public void markTouching() {
        for (int k = 0; k < struck.size(); k++) {
            space.colliderOf(struck.get(k)).touching = true;
        }
        for (int i = 0; i < faces.count; i++) {
            if (faces.normalImpulse[i] > 0) {
                space.colliderOf(faces.p[i]).touching = true;
                space.colliderOf(faces.a[i]).touching = true;
            }
        }
    }

    @Override
    public void forgetImpulses(BitSet of) {
        for (int i = 0; i < faces.count; i++) {
            if (of.get(faces.p[i]) || of.get(faces.a[i]) || of.get(faces.b[i])) {
                faces.normalImpulse[i] = 0;
                faces.frictionImpulse[i] = 0;
            }
        }
    }

    private boolean bounce(int i) {
        if (firstBounces) {
            allowForSlide(i);
        }
        boolean blow = tools.bounces.bounce(standIn(i));
        if (blow) {
            struck.add(faces.p[i], faces.a[i]);
        }
        return blow;
    }

    /** Widens the gap at an end of the edge, which is round. */
    private void allowForSlide(int i) {
        if (faces.along[i] * (1 - faces.along[i]) == 0) {
            double slide =
                    h * (faces.across(i, particles.vy) * faces.nx[i] - faces.across(i, particles.vx) * faces.ny[i]);
            faces.gap[i] += NarrowPhase.fallingAway(slide, 1 / (faces.gap[i] + faces.thickness[i]), faces.thickness[i]);
        }
    }

    private Contact standIn(int i) {
        faces.copyTo(standIn, i);
        return standIn;
    }

    /** Returns its position in the list, where it is then up to date. */
    private int remove(int i) {
        int position = faces.source[i];
        writeBack(i);
        faces.remove(i);
        return position;
    }

    private void writeBack(int i) {
        list.setImpulses(faces.source[i], faces.normalImpulse[i], faces.frictionImpulse[i]);
        list.wasLoaded[faces.source[i]] = faces.recalled[i] > 0;
    }
}
