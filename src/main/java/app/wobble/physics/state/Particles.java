package app.wobble.physics.state;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;

/** Every particle of a world, obstacle corners included. Each body owns one run of indices. */
public final class Particles {
    /** Stands for an obstacle's friction or bounce when it takes that of whatever touches it. */
    public static final double INHERIT = -1;

    /** m/s. Far past any use, and low enough that products of speeds and distances stay finite. */
    private static final double TOP_SPEED = 1e12;

    public final int count;
    public final double[] x;
    public final double[] y;

    /** m/s over the latest substep, so half a substep behind the positions. */
    public final double[] vx;

    public final double[] vy;

    /** m/s to add to a velocity to bring it level with the position. */
    public final double[] leadX;

    public final double[] leadY;

    /** m to add to the coming move. It corrects a position without giving any speed. */
    public final double[] shiftX;

    public final double[] shiftY;

    /** N gathered in this substep. */
    public final double[] forceX;

    public final double[] forceY;

    /** Equal for the particles of one connected piece. */
    public final int[] piece;

    public final double[] restX;
    public final double[] restY;
    public final double[] mass;

    /** 0 for whatever forces cannot move. */
    public final double[] inverseMass;

    public final double[] radius;
    public final double[] friction;
    public final double[] bounce;

    public Particles(int count) {
        this.count = count;
        x = new double[count];
        y = new double[count];
        vx = new double[count];
        vy = new double[count];
        leadX = new double[count];
        leadY = new double[count];
        shiftX = new double[count];
        shiftY = new double[count];
        forceX = new double[count];
        forceY = new double[count];
        piece = new int[count];
        restX = new double[count];
        restY = new double[count];
        mass = new double[count];
        inverseMass = new double[count];
        radius = new double[count];
        friction = new double[count];
        bounce = new double[count];
    }

    public Vec2 position(int i) {
        return new Vec2(x[i], y[i]);
    }

    public Vec2 rest(int i) {
        return new Vec2(restX[i], restY[i]);
    }

    public double distance(int a, int b) {
        return Numbers.length(x[a] - x[b], y[a] - y[b]);
    }

    public void place(int i, Vec2 position, Vec2 velocity) {
        x[i] = position.x();
        y[i] = position.y();
        vx[i] = velocity.x();
        vy[i] = velocity.y();
    }

    public void copyMotion(int i, Particles source, int from) {
        x[i] = source.x[from];
        y[i] = source.y[from];
        vx[i] = source.vx[from];
        vy[i] = source.vy[from];
        leadX[i] = source.leadX[from];
        leadY[i] = source.leadY[from];
    }

    public void stop(int i) {
        vx[i] = 0;
        vy[i] = 0;
        leadX[i] = 0;
        leadY[i] = 0;
    }

    /** Keeps a share of each velocity, then applies gravity and the gathered forces for some seconds. */
    public void accelerate(int first, int end, Vec2 gravity, double kept, double seconds) {
        for (int i = first; i < end; i++) {
            if (inverseMass[i] > 0) {
                vx[i] = kept * vx[i] + seconds * (gravity.x() + inverseMass[i] * forceX[i]);
                vy[i] = kept * vy[i] + seconds * (gravity.y() + inverseMass[i] * forceY[i]);
            }
            forceX[i] = 0;
            forceY[i] = 0;
        }
    }

    /** Moves the particles from {@code first} up to {@code end} through a substep of {@code h} seconds. */
    public void move(int first, int end, double h) {
        for (int i = first; i < end; i++) {
            double dx = h * vx[i] + shiftX[i];
            double dy = h * vy[i] + shiftY[i];
            if (!(Math.abs(dx) + Math.abs(dy) <= h * TOP_SPEED)) {
                vx[i] = limited(vx[i]);
                vy[i] = limited(vy[i]);
                dx = h * vx[i];
                dy = h * vy[i];
            }
            x[i] += dx;
            y[i] += dy;
            shiftX[i] = 0;
            shiftY[i] = 0;
        }
    }

    /** A speed held to the solver's range; 0 if it overflowed into no number at all. */
    public static double limited(double speed) {
        return Double.isNaN(speed) ? 0 : Numbers.clamp(speed, -TOP_SPEED, TOP_SPEED);
    }
}
