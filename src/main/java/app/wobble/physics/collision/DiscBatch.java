package app.wobble.physics.collision;

import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Snapshot;
import java.util.Arrays;

/**
 * Contacts between discs, no two of which share a particle, in flat arrays so that vector instructions can work on them
 * side by side. The fields mean what those of a {@link Contact} do. The JIT vectorises a loop only if it is short and
 * indexes every array alike from 0.
 */
public final class DiscBatch {
    /** m. Two discs at one place part along this slant. It rounds away otherwise. */
    private static final double NUDGE_X = 6e-101;

    private static final double NUDGE_Y = 8e-101;

    public int count;
    public int[] p = {};
    public int[] a = {};
    public double[] nx = {};
    public double[] ny = {};
    public double[] gap = {};
    public double[] thickness = {};
    public double[] mass = {};
    public double[] friction = {};
    public double[] normalImpulse = {};
    public double[] frictionImpulse = {};
    public double[] meanImpulse = {};
    public double[] warmImpulse = {};

    /** Those same arrays of numbers. */
    private double[][] columns = new double[10][0];

    /** Takes a copy of a contact. */
    void add(Contact contact) {
        if (count == p.length) {
            grow(count + count / 2 + 64);
        }
        write(count++, contact);
    }

    /** The last takes its place. */
    void remove(int i) {
        p[i] = p[--count];
        a[i] = a[count];
        for (double[] column : columns) {
            column[i] = column[count];
        }
    }

    void read(int i, Contact contact) {
        contact.begin(p[i], a[i], a[i], Contact.DISC, Contact.UNSEEN);
        contact.nx = nx[i];
        contact.ny = ny[i];
        contact.gap = gap[i];
        contact.thickness = thickness[i];
        contact.mass = mass[i];
        contact.tangentMass = mass[i];
        contact.friction = friction[i];
        contact.normalImpulse = normalImpulse[i];
        contact.frictionImpulse = frictionImpulse[i];
        contact.meanImpulse = meanImpulse[i];
        contact.warmImpulse = warmImpulse[i];
        contact.wasFree = normalImpulse[i] == 0;
    }

    void write(int i, Contact contact) {
        p[i] = contact.p;
        a[i] = contact.a;
        nx[i] = contact.nx;
        ny[i] = contact.ny;
        gap[i] = contact.gap;
        thickness[i] = contact.thickness;
        mass[i] = contact.mass;
        friction[i] = contact.friction;
        normalImpulse[i] = contact.normalImpulse;
        frictionImpulse[i] = contact.frictionImpulse;
        meanImpulse[i] = contact.meanImpulse;
        warmImpulse[i] = contact.warmImpulse;
    }

    /** Leaves in two arrays, for each contact, a vector at {@code p} less that at {@code a}. */
    public void across(double[] x, double[] y, double[] toX, double[] toY) {
        int[] near = p;
        int[] far = a;
        for (int i = 0, end = count; i < end; i++) {
            double dx = x[near[i]] - x[far[i]];
            double dy = y[near[i]] - y[far[i]];
            toX[i] = dx;
            toY[i] = dy;
        }
    }

    /** The narrow phase. */
    void measure(Particles particles) {
        across(particles.x, particles.y, nx, ny);
        measureDistances(count, nx, ny, gap);
        normalise(count, nx, ny, gap, thickness);
    }

    void transfer(Snapshot snapshot) {
        count = snapshot.value(count);
        p = snapshot.array(p);
        a = snapshot.array(a);
        columns = snapshot.reference(columns);
        for (double[] column : columns) {
            snapshot.array(column);
        }
        nameColumns();
    }

    private static void measureDistances(int count, double[] dx, double[] dy, double[] distance) {
        for (int i = 0; i < count; i++) {
            double x = dx[i] + NUDGE_X;
            double y = dy[i] + NUDGE_Y;
            dx[i] = x;
            dy[i] = y;
            distance[i] = Math.sqrt(x * x + y * y + NUDGE_X * NUDGE_X);
        }
    }

    private static void normalise(int count, double[] dx, double[] dy, double[] distance, double[] thickness) {
        for (int i = 0; i < count; i++) {
            double inverse = 1 / distance[i];
            dx[i] *= inverse;
            dy[i] *= inverse;
            distance[i] -= thickness[i];
        }
    }

    private void grow(int capacity) {
        p = Arrays.copyOf(p, capacity);
        a = Arrays.copyOf(a, capacity);
        columns = Arrays.stream(columns)
                .map(column -> Arrays.copyOf(column, capacity))
                .toArray(double[][]::new);
        nameColumns();
    }

    private void nameColumns() {
        nx = columns[0];
        ny = columns[1];
        gap = columns[2];
        thickness = columns[3];
        mass = columns[4];
        friction = columns[5];
        normalImpulse = columns[6];
        frictionImpulse = columns[7];
        meanImpulse = columns[8];
        warmImpulse = columns[9];
    }
}
