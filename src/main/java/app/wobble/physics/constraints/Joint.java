package app.wobble.physics.constraints;

import app.wobble.geometry.Numbers;
import app.wobble.physics.state.RestLengths;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;

/** A stick or a hinge that may end on a rigid body. A hinge's two rows are solved as one block. */
public final class Joint implements Constraint {
    /** The share of an error that one substep mends, but no faster than so many times the error and the grain a second. */
    private static final double MENDED_SHARE = 0.25;

    private static final double ERROR_RATE = 4;
    private static final double GRAIN_RATE = 10;

    private final Attachment a;
    private final Attachment b;
    private final RestLengths lengths;
    private final int bond;

    /** m: the finest detail of the two bodies. */
    private final double grain;

    /** N·s on b, and the seconds of force that it stands for. */
    private double impulseX;

    private double impulseY;
    private double kick = 1;

    /** kg, as a symmetric matrix: from a change of the ends' relative velocity to the impulse. */
    private double massXx;

    private double massXy;
    private double massYy;

    /** 1/kg, to judge convergence by. */
    private double mobility;

    /** m/s of b relative to a that keeps it whole, and the m by which b is off now. */
    private double targetX;

    private double targetY;
    private double errorX;
    private double errorY;

    public Joint(Attachment a, Attachment b, RestLengths lengths, int bond, double grain) {
        this.a = a;
        this.b = b;
        this.lengths = lengths;
        this.bond = bond;
        this.grain = grain;
    }

    @Override
    public int rows() {
        return 1;
    }

    @Override
    public void prepare(Substep step) {
        a.measure();
        b.measure();
        double[] vx = a.particles().vx;
        // A point of a turning body moves along a chord, which falls short of the tangent.
        double pullA = step.h / 2 * a.spin(vx) * a.spin(vx);
        double pullB = step.h / 2 * b.spin(vx) * b.spin(vx);
        targetX = pullB * b.armX - pullA * a.armX;
        targetY = pullB * b.armY - pullA * a.armY;
        errorX = b.x() - a.x();
        errorY = b.y() - a.y();
        double linear = a.inverseMass + b.inverseMass;
        double xx = linear + a.inverseInertia * a.armY * a.armY + b.inverseInertia * b.armY * b.armY;
        double xy = -a.inverseInertia * a.armX * a.armY - b.inverseInertia * b.armX * b.armY;
        double yy = linear + a.inverseInertia * a.armX * a.armX + b.inverseInertia * b.armX * b.armX;
        mobility = xx + yy;
        double swivel =
                a.inverseInertia * Numbers.length(a.armX, a.armY) + b.inverseInertia * Numbers.length(b.armX, b.armY);
        // Between two pivots a direction may be immovable. The floor keeps its mass finite.
        double floor = linear > 0 ? 0 : 1e-3 * mobility;
        if (lengths.bonds.length[bond] == 0) {
            invert(xx + floor, xy, yy + floor);
        } else {
            swivel += mobility / aimStick(xx + floor, xy, yy + floor, step);
        }
        warmStart(swivel, step);
    }

    @Override
    public boolean solve(Substep step, boolean forward) {
        double[] vx = a.particles().vx;
        double[] vy = a.particles().vy;
        double lackingX = targetX - relativeX(vx);
        double lackingY = targetY - relativeY(vx, vy);
        double x = massXx * lackingX + massXy * lackingY;
        double y = massXy * lackingX + massYy * lackingY;
        if (Double.isFinite(x + y)) {
            impulseX += x;
            impulseY += y;
            a.push(-x, -y, vx, vy);
            b.push(x, y, vx, vy);
        }
        return !((Math.abs(x) + Math.abs(y)) * mobility > step.tolerance);
    }

    @Override
    public void correctPositions(Substep step) {
        double[] shiftX = a.particles().shiftX;
        double[] shiftY = a.particles().shiftY;
        double share =
                Math.min(MENDED_SHARE, step.h * (ERROR_RATE + GRAIN_RATE * grain / Numbers.length(errorX, errorY)));
        change(-share * errorX - relativeX(shiftX), -share * errorY - relativeY(shiftX, shiftY), shiftX, shiftY);
    }

    @Override
    public void transmit(double[] changeX, double[] changeY, boolean forward) {
        change(-relativeX(changeX), -relativeY(changeX, changeY), changeX, changeY);
    }

    @Override
    public void transfer(Snapshot snapshot) {
        impulseX = snapshot.value(impulseX);
        impulseY = snapshot.value(impulseY);
        kick = snapshot.value(kick);
    }

    @Override
    public void readTensions(float[] into, int first) {
        double size = Numbers.length(impulseX, impulseY) / kick;
        boolean pushes = lengths.bonds.length[bond] > 0 && impulseX * (b.x() - a.x()) + impulseY * (b.y() - a.y()) > 0;
        into[first + bond] = (float) (pushes ? -size : size);
    }

    private void invert(double xx, double xy, double yy) {
        double determinant = xx * yy - xy * xy;
        double inverse = determinant > 0 ? 1 / determinant : 0;
        massXx = yy * inverse;
        massXy = -xy * inverse;
        massYy = xx * inverse;
    }

    /** Narrows it to the one direction between its ends, and returns their distance. */
    private double aimStick(double xx, double xy, double yy, Substep step) {
        double length = Numbers.length(errorX, errorY);
        double nx = length > 0 ? errorX / length : 1;
        double ny = length > 0 ? errorY / length : 0;
        lengths.flex(step, 0, bond);
        double rest = lengths.current()[bond];
        lengths.flex(step, step.h, bond);
        double sideways = relativeY(a.particles().vx, a.particles().vy) * nx - relativeX(a.particles().vx) * ny;
        // A swing lengthens a stick too. Allowing for that keeps a pendulum's energy.
        double swing = Numbers.clamp(step.h * sideways * sideways / (2 * length), 0, Math.abs(sideways));
        double parting = (lengths.current()[bond] - rest) / step.h - swing;
        targetX += parting * nx;
        targetY += parting * ny;
        errorX -= rest * nx;
        errorY -= rest * ny;
        double along = xx * nx * nx + 2 * xy * nx * ny + yy * ny * ny;
        double mass = along > 0 ? 1 / along : 0;
        massXx = mass * nx * nx;
        massXy = mass * nx * ny;
        massYy = mass * ny * ny;
        double tension = impulseX * nx + impulseY * ny;
        impulseX = tension * nx;
        impulseY = tension * ny;
        return length;
    }

    /** @param swivel rad/s that a unit impulse across it gives. More than a radian in a substep would shake it */
    private void warmStart(double swivel, Substep step) {
        double radians = step.h * swivel * Numbers.length(impulseX, impulseY);
        double kept = step.kick / kick * (radians <= 1 ? 1 : radians > 1 ? 1 / radians : 0);
        kick = step.kick;
        impulseX *= kept;
        impulseY *= kept;
        a.addForce(-impulseX / kick, -impulseY / kick);
        b.addForce(impulseX / kick, impulseY / kick);
    }

    private double relativeX(double[] x) {
        return b.rateX(x) - a.rateX(x);
    }

    private double relativeY(double[] x, double[] y) {
        return b.rateY(x, y) - a.rateY(x, y);
    }

    /** Changes the rate of b relative to a. */
    private void change(double byX, double byY, double[] toX, double[] toY) {
        double x = massXx * byX + massXy * byY;
        double y = massXy * byX + massYy * byY;
        if (Double.isFinite(x + y)) {
            a.push(-x, -y, toX, toY);
            b.push(x, y, toX, toY);
        }
    }
}
