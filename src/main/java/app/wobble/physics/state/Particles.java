package app.wobble.physics.state;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import java.util.Arrays;

/** The particles of one island, in flat arrays. Each body owns one {@link ParticleRange} of them. */
public final class Particles {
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
    public final double[] restX;
    public final double[] restY;
    public final double[] mass;

    /** 0 for whatever forces cannot move. */
    public final double[] inverseMass;

    public final double[] radius;

    /** m: the radius in collisions with anything but a wall. It is never 0, so that centres need never cross. */
    public final double[] thickness;

    public final double[] bounce;

    /** The arrays that hold something from one frame to the next. */
    private final double[][] lasting;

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
        restX = new double[count];
        restY = new double[count];
        mass = new double[count];
        inverseMass = new double[count];
        radius = new double[count];
        thickness = new double[count];
        bounce = new double[count];
        lasting =
                new double[][] {x, y, vx, vy, leadX, leadY, restX, restY, mass, inverseMass, radius, thickness, bounce};
    }

    /** A speed held to the solver's range; 0 if it overflowed into no number at all. */
    public static double limited(double speed) {
        return Double.isNaN(speed) ? 0 : Numbers.clamp(speed, -TOP_SPEED, TOP_SPEED);
    }

    public Vec2 position(int i) {
        return new Vec2(x[i], y[i]);
    }

    /** m/s, level with the position. */
    public Vec2 velocity(int i) {
        return new Vec2(vx[i] + leadX[i], vy[i] + leadY[i]);
    }

    public double distance(int a, int b) {
        return Numbers.length(x[a] - x[b], y[a] - y[b]);
    }

    public void place(int i, Vec2 position, Vec2 velocity) {
        x[i] = position.x();
        y[i] = position.y();
        vx[i] = limited(velocity.x());
        vy[i] = limited(velocity.y());
        leadX[i] = 0;
        leadY[i] = 0;
    }

    public void stop(int i) {
        vx[i] = 0;
        vy[i] = 0;
        leadX[i] = 0;
        leadY[i] = 0;
    }

    /** Copies some particles of other arrays to here. */
    public void copy(Particles source, int from, int to, int length) {
        for (int k = 0; k < lasting.length; k++) {
            System.arraycopy(source.lasting[k], from, lasting[k], to, length);
        }
    }

    /** Keeps some velocities in the place of their lead, which is worked out from them when the frame ends. */
    public void rememberVelocities(int first, int end) {
        System.arraycopy(vx, first, leadX, first, end - first);
        System.arraycopy(vy, first, leadY, first, end - first);
    }

    /** Makes the lead a share of what a velocity has gained since it was remembered. */
    public void level(int i, double share) {
        leadX[i] = share * (vx[i] - leadX[i]);
        leadY[i] = share * (vy[i] - leadY[i]);
        limitSpeed(i);
    }

    void limitSpeed(int i) {
        if (!(Math.abs(vx[i]) + Math.abs(vy[i]) + Math.abs(leadX[i]) + Math.abs(leadY[i]) <= TOP_SPEED)) {
            place(i, position(i), new Vec2(vx[i], vy[i]));
        }
    }

    /** Keeps a share of each velocity, then applies gravity and the gathered forces for some seconds. */
    public void integrateVelocities(int first, int end, Vec2 gravity, double kept, double seconds) {
        for (int i = first; i < end; i++) {
            if (inverseMass[i] > 0) {
                vx[i] = kept * vx[i] + seconds * (gravity.x() + inverseMass[i] * forceX[i]);
                vy[i] = kept * vy[i] + seconds * (gravity.y() + inverseMass[i] * forceY[i]);
            }
        }
    }

    /** Moves some particles through a substep, and clears what was gathered for it. */
    public void integratePositions(int first, int end, Substep step) {
        for (int i = first; i < end && !(step.longestMove <= step.h * TOP_SPEED); i++) {
            vx[i] = limited(vx[i]);
            vy[i] = limited(vy[i]);
            shiftX[i] = 0;
            shiftY[i] = 0;
        }
        move(first, end, step.h, x, vx, shiftX);
        move(first, end, step.h, y, vy, shiftY);
        Arrays.fill(forceX, first, end, 0);
        Arrays.fill(forceY, first, end, 0);
    }

    /** A loop as plain as this is vectorised. */
    private static void move(int first, int end, double h, double[] place, double[] speed, double[] shift) {
        for (int i = first; i < end; i++) {
            place[i] += h * speed[i] + shift[i];
        }
        Arrays.fill(shift, first, end, 0);
    }

    public void transfer(Snapshot snapshot) {
        for (double[] values : lasting) {
            snapshot.array(values);
        }
    }
}
