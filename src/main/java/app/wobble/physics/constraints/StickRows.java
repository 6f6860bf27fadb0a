package app.wobble.physics.constraints;

import app.wobble.geometry.Vec2;
import app.wobble.physics.state.Bonds;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The rows of {@link DistanceConstraints}, in the order of the sweep. The loops that index every array alike are short,
 * so that the JIT vectorises them.
 */
final class StickRows {
    /** m. Two ends at one place are taken to be this far apart along x. It rounds away otherwise. */
    private static final double NUDGE = 1e-100;

    /** rad²: a stick that turns this far in a substep is no longer followed truly, and loses energy instead. */
    private static final double SHARPEST_TURN = 0.1;

    final int count;

    /** A stick of no length has no direction. Those come after so many others, as a row along x and one along y. */
    final int directed;

    final int[] bond;

    /** kg felt by an impulse along it. */
    final double[] mass;

    /** 1 over the number of sticks at its busier end. */
    final double[] solitude;

    /** m at rest at the start of the substep, and the m/s at which the ends should part in it. */
    final double[] rest;

    final double[] target;

    /** Its impulse in this substep, as the m/s by which that parts the ends. */
    final double[] impulse;

    private final ParticleRange range;
    private final Bonds bonds;

    /** Its ends within the range, and the share of a correction that each of them takes. */
    private final int[] a;

    private final int[] b;
    private final double[] shareA;
    private final double[] shareB;

    /** Its present length and direction. */
    private final double[] length;

    private final double[] nx;
    private final double[] ny;

    StickRows(ParticleRange range, Bonds bonds) {
        this.range = range;
        this.bonds = bonds;
        int[] order = SweepOrder.of(bonds);
        int[] hinges = Arrays.stream(order)
                .filter(i -> bonds.length[i] == 0)
                .flatMap(i -> IntStream.of(i, i))
                .toArray();
        bond = IntStream.concat(Arrays.stream(order).filter(i -> bonds.length[i] != 0), Arrays.stream(hinges))
                .toArray();
        count = bond.length;
        directed = count - hinges.length;
        mass = new double[count];
        solitude = new double[count];
        rest = new double[count];
        target = new double[count];
        impulse = new double[count];
        a = new int[count];
        b = new int[count];
        shareA = new double[count];
        shareB = new double[count];
        length = new double[count];
        nx = new double[count];
        ny = new double[count];
        for (int row = directed; row < count; row += 2) {
            nx[row] = 1;
            ny[row + 1] = 1;
        }
    }

    void locate() {
        double[] inverseMass = range.particles.inverseMass;
        int[] ends = bonds.ends();
        int[] degree = new int[Arrays.stream(ends).max().orElse(-1) + 1];
        Arrays.stream(ends).forEach(end -> degree[end]++);
        for (int row = 0; row < count; row++) {
            a[row] = bonds.a[bond[row]];
            b[row] = bonds.b[bond[row]];
            solitude[row] = 1.0 / Math.max(degree[a[row]], degree[b[row]]);
            double mobility = inverseMass[range.first + a[row]] + inverseMass[range.first + b[row]];
            mass[row] = mobility > 0 ? 1 / mobility : 0;
            shareA[row] = mass[row] * inverseMass[range.first + a[row]];
            shareB[row] = mass[row] * inverseMass[range.first + b[row]];
        }
    }

    /** m. That of a row along an axis has a sign. */
    double presentLength(int row) {
        Vec2 offset = range.position(b[row]).minus(range.position(a[row]));
        return row < directed ? offset.length() : offset.x() * nx[row] + offset.y() * ny[row];
    }

    /** Leaves in {@link #target} the radians by which each row turns in a substep, for {@link #aim}. */
    void measure(double h) {
        double[] x = range.particles.x;
        double[] y = range.particles.y;
        double[] vx = range.particles.vx;
        double[] vy = range.particles.vy;
        int first = range.first;
        for (int row = 0; row < directed; row++) {
            int from = first + a[row];
            int to = first + b[row];
            double dx = x[to] - x[from];
            double dy = y[to] - y[from];
            double swept = (vy[to] - vy[from]) * dx - (vx[to] - vx[from]) * dy;
            nx[row] = dx;
            ny[row] = dy;
            target[row] = swept;
        }
        normalise(directed, h, nx, ny, length, target);
        for (int row = directed; row < count; row++) {
            int from = first + a[row];
            int to = first + b[row];
            length[row] = (x[to] - x[from]) * nx[row] + (y[to] - y[from]) * ny[row];
        }
    }

    /** Sets the speeds that mend each error in some seconds, but no faster than so many lengths a second. */
    void aim(double h, double seconds, double fastest) {
        aim(directed, 1 / h, 1 / seconds, fastest / 2, rest, length, target);
        for (int row = directed; row < count; row++) {
            target[row] = (rest[row] - length[row]) / seconds;
        }
    }

    /** Keeps a share of each impulse, and adds it as a force. */
    void warmStart(double kept, Substep step) {
        if (!(kept > 0)) {
            Arrays.fill(impulse, 0);
            return;
        }
        double[] forceX = range.particles.forceX;
        double[] forceY = range.particles.forceY;
        double perKick = 1 / step.kick;
        double perSecond = 1 / step.h;
        for (int row = 0; row < count; row++) {
            // Tensions that could together move a particle by a stick's length in a substep would shake it sideways.
            double most = row < directed ? perSecond * length[row] * solitude[row] : Double.MAX_VALUE;
            impulse[row] = Math.abs(kept * impulse[row]) <= most ? kept * impulse[row] : 0;
            double newtons = impulse[row] * mass[row] * perKick;
            int from = range.first + a[row];
            int to = range.first + b[row];
            forceX[from] -= newtons * nx[row];
            forceY[from] -= newtons * ny[row];
            forceX[to] += newtons * nx[row];
            forceY[to] += newtons * ny[row];
        }
    }

    /** Says whether a forward sweep changed no speed by more than a tolerance. */
    boolean sweep(double relaxation, boolean forward, double tolerance) {
        double[] vx = range.particles.vx;
        double[] vy = range.particles.vy;
        int first = range.first;
        int row = 0;
        for (int back = forward ? -1 : count - 1; back >= 0; back--) {
            solve(back, first, relaxation, vx, vy);
        }
        boolean settled = true;
        for (; forward && settled && row < count; row++) {
            settled = !(Math.abs(solve(row, first, relaxation, vx, vy)) * (shareA[row] + shareB[row]) > tolerance);
        }
        for (; forward && row < count; row++) {
            solve(row, first, relaxation, vx, vy);
        }
        return settled;
    }

    void transmit(double[] changeX, double[] changeY, boolean forward) {
        for (int k = 0; k < count; k++) {
            int row = forward ? k : count - 1 - k;
            correct(row, range.first, 0, 1, changeX, changeY);
        }
    }

    void transfer(Snapshot snapshot) {
        snapshot.array(rest);
        snapshot.array(impulse);
        if (snapshot.isRestoring()) {
            locate();
        }
    }

    private double solve(int row, int first, double relaxation, double[] vx, double[] vy) {
        double change = correct(row, first, target[row], relaxation, vx, vy);
        impulse[row] += change;
        return change;
    }

    /** Returns the m/s by which it made the ends part faster. */
    private double correct(int row, int first, double wanted, double relaxation, double[] vx, double[] vy) {
        int from = first + a[row];
        int to = first + b[row];
        double ax = vx[from];
        double ay = vy[from];
        double bx = vx[to];
        double by = vy[to];
        double change = relaxation * (wanted - (bx - ax) * nx[row] - (by - ay) * ny[row]);
        double alongX = change * nx[row];
        double alongY = change * ny[row];
        double near = shareA[row];
        double far = shareB[row];
        vx[from] = ax - near * alongX;
        vy[from] = ay - near * alongY;
        vx[to] = bx + far * alongX;
        vy[to] = by + far * alongY;
        return change;
    }

    private static void normalise(int count, double h, double[] dx, double[] dy, double[] length, double[] swept) {
        for (int row = 0; row < count; row++) {
            double across = dx[row] + NUDGE;
            double up = dy[row];
            double distance = Math.sqrt(across * across + up * up + NUDGE * NUDGE);
            double inverse = 1 / distance;
            length[row] = distance;
            dx[row] = across * inverse;
            dy[row] = up * inverse;
            swept[row] *= h * inverse * inverse;
        }
    }

    /** A swing lengthens a stick too. Allowing for that keeps a pendulum's energy. */
    private static void aim(
            int count, double perSecond, double rate, double fastest, double[] rest, double[] length, double[] target) {
        for (int row = 0; row < count; row++) {
            double turn = target[row] * target[row];
            double followed = 1 - turn * (1 / SHARPEST_TURN);
            target[row] = -0.25 * perSecond * length[row] * turn * (followed + Math.abs(followed));
        }
        for (int row = 0; row < count; row++) {
            double mending = (rest[row] - length[row]) * rate;
            double most = (rest[row] + length[row]) * fastest;
            target[row] += 0.5 * (Math.abs(mending + most) - Math.abs(mending - most));
        }
    }
}
