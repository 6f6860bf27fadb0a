package app.wobble.physics.constraints;

import app.wobble.physics.collision.BodyPair;
import app.wobble.physics.collision.Contact;
import app.wobble.physics.collision.ContactList;
import app.wobble.physics.collision.Space;
import app.wobble.physics.state.Particles;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The contacts of a {@link FaceBatch}, in flat arrays under the names that {@link Contact} explains. */
final class Faces {
    private static final double[] ZEROS = new double[512];

    int count;
    int[] source = {};
    int[] p = {};
    int[] a = {};
    int[] b = {};
    double[] thickness = {};
    double[] friction = {};
    double[] normalImpulse = {};
    double[] frictionImpulse = {};
    double[] along = {};
    double[] nx = {};
    double[] ny = {};
    double[] gap = {};
    double[] mass = {};

    @Nullable
    BodyPair[] encounter = {};

    /** 1 where the particle is of the encounter's own body, and -1 where the edge is. */
    byte[] sense = {};

    /** The three particles' inverse masses. */
    double[] atP = {};

    double[] atA = {};
    double[] atB = {};

    /** Positive for those that bore a load when the substep began. */
    double[] recalled = {};

    /** Positive for those that need a closer look, and else 0. */
    double[] marks = {};

    /** It must be measured before anything else is done with it. */
    void add(ContactList list, int position, Space space) {
        if (count == p.length) {
            grow(count + count / 2 + 32);
        }
        Particles particles = space.particles;
        int i = count++;
        source[i] = position;
        p[i] = list.p[position];
        a[i] = list.a[position];
        b[i] = list.b[position];
        thickness[i] = space.thickness[p[i]] + space.thickness[a[i]];
        friction[i] = NarrowPhase.friction(particles, p[i], a[i]);
        atP[i] = particles.inverseMass[p[i]];
        atA[i] = particles.inverseMass[a[i]];
        atB[i] = particles.inverseMass[b[i]];
        normalImpulse[i] = list.normalImpulse[position];
        frictionImpulse[i] = list.frictionImpulse[position];
        recalled[i] = list.wasLoaded[position] ? 1 : 0;
        BodyPair whole = list.encounter[position];
        encounter[i] = whole;
        sense[i] = (byte) (whole != null && whole.isOn(space, p[i]) ? 1 : -1);
    }

    /** The last takes its place. */
    void remove(int i) {
        int last = --count;
        source[i] = source[last];
        p[i] = p[last];
        a[i] = a[last];
        b[i] = b[last];
        thickness[i] = thickness[last];
        friction[i] = friction[last];
        atP[i] = atP[last];
        atA[i] = atA[last];
        atB[i] = atB[last];
        normalImpulse[i] = normalImpulse[last];
        frictionImpulse[i] = frictionImpulse[last];
        recalled[i] = recalled[last];
        encounter[i] = encounter[last];
        sense[i] = sense[last];
        along[i] = along[last];
        nx[i] = nx[last];
        ny[i] = ny[last];
        gap[i] = gap[last];
        mass[i] = mass[last];
        marks[i] = marks[last];
    }

    /** The library's comparison of arrays skips a run of zeros with vector instructions. */
    int nextMarked(int from) {
        for (int start = from; start < count; start += ZEROS.length) {
            int length = Math.min(ZEROS.length, count - start);
            int skipped = Arrays.mismatch(marks, start, start + length, ZEROS, 0, length);
            if (skipped >= 0) {
                return start + skipped;
            }
        }
        return count;
    }

    boolean grips(int i) {
        return Math.abs(frictionImpulse[i]) < friction[i] * normalImpulse[i];
    }

    double across(int i, double[] values) {
        double start = values[a[i]];
        return values[p[i]] - start - along[i] * (values[b[i]] - start);
    }

    void push(int i, double normal, double tangent, double[] vx, double[] vy) {
        double impulseX = normal * nx[i] - tangent * ny[i];
        double impulseY = normal * ny[i] + tangent * nx[i];
        double own = atP[i];
        double near = (1 - along[i]) * atA[i];
        double far = along[i] * atB[i];
        vx[p[i]] += own * impulseX;
        vy[p[i]] += own * impulseY;
        vx[a[i]] -= near * impulseX;
        vy[a[i]] -= near * impulseY;
        vx[b[i]] -= far * impulseX;
        vy[b[i]] -= far * impulseY;
    }

    /** One pass over the velocities, from either end. It is all in one loop, as the JIT would not inline so much. */
    void solve(int first, int step, double[] vx, double[] vy, double h) {
        double halfPerSecond = 0.5 / h;
        for (int left = count, i = first; left > 0; left--, i += step) {
            double acrossX = across(i, vx);
            double acrossY = across(i, vy);
            double before = normalImpulse[i];
            double normal = before
                    - mass[i] * (acrossX * nx[i] + acrossY * ny[i] + (gap[i] + Math.abs(gap[i])) * halfPerSecond);
            if (!(normal > 0 && normal < Double.POSITIVE_INFINITY)) {
                if (before == 0) {
                    continue;
                }
                normal = 0;
            }
            double grip = friction[i] * normal;
            double held = frictionImpulse[i];
            double tangent = held - mass[i] * (acrossY * nx[i] - acrossX * ny[i]);
            if (!(Math.abs(tangent) <= grip)) {
                tangent = Math.copySign(grip, tangent);
            }
            push(i, normal - before, tangent - held, vx, vy);
            normalImpulse[i] = normal;
            frictionImpulse[i] = tangent;
        }
    }

    void copyTo(Contact contact, int i) {
        contact.kind = Contact.FACE;
        contact.wasFree = recalled[i] == 0;
        contact.p = p[i];
        contact.a = a[i];
        contact.b = b[i];
        contact.thickness = thickness[i];
        contact.friction = friction[i];
        contact.normalImpulse = normalImpulse[i];
        contact.frictionImpulse = frictionImpulse[i];
        contact.along = along[i];
        contact.nx = nx[i];
        contact.ny = ny[i];
        contact.gap = gap[i];
        contact.mass = mass[i];
        contact.encounter = encounter[i];
    }

    private void grow(int capacity) {
        source = Arrays.copyOf(source, capacity);
        p = Arrays.copyOf(p, capacity);
        a = Arrays.copyOf(a, capacity);
        b = Arrays.copyOf(b, capacity);
        thickness = Arrays.copyOf(thickness, capacity);
        friction = Arrays.copyOf(friction, capacity);
        atP = Arrays.copyOf(atP, capacity);
        atA = Arrays.copyOf(atA, capacity);
        atB = Arrays.copyOf(atB, capacity);
        normalImpulse = Arrays.copyOf(normalImpulse, capacity);
        frictionImpulse = Arrays.copyOf(frictionImpulse, capacity);
        recalled = Arrays.copyOf(recalled, capacity);
        encounter = Arrays.copyOf(encounter, capacity);
        sense = Arrays.copyOf(sense, capacity);
        along = Arrays.copyOf(along, capacity);
        nx = Arrays.copyOf(nx, capacity);
        ny = Arrays.copyOf(ny, capacity);
        gap = Arrays.copyOf(gap, capacity);
        mass = Arrays.copyOf(mass, capacity);
        marks = Arrays.copyOf(marks, capacity);
    }
}
