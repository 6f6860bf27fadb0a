package app.wobble.physics.state;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.PortableMath;
import app.wobble.scene.frame.Frame;
import java.util.Arrays;

/** The orientation of a soft body: the turn that carries its rest shape closest to it, weighing each particle's mass. */
public final class FittedOrientation extends Orientation {
    private final ParticleRange range;
    private final int[] members;

    /** The pins, about whose middle a torque turns it. Without any it turns about its centre of mass. */
    private final int[] pins;

    /** m of each member from the centre of mass, in the rest shape. */
    private final double[] restX;

    private final double[] restY;

    private double turned;

    /** The same at the end of the latest frame. */
    private double turnedBefore;

    /** What {@link #measure} found, for the substep at hand. */
    private double pivotX;

    private double pivotY;
    private double inverseInertia;

    /** What {@link #fit} found: radians within one turn, and rad/s. */
    private double fitted;

    private double spin;

    public FittedOrientation(ParticleRange range, int[] members) {
        this.range = range;
        this.members = members;
        pins = Arrays.stream(members).filter(i -> !range.isFree(i)).toArray();
        Particles particles = range.particles;
        double centerX = mean(members, particles.restX);
        double centerY = mean(members, particles.restY);
        restX = Arrays.stream(members)
                .mapToDouble(i -> range.rest(i).x() - centerX)
                .toArray();
        restY = Arrays.stream(members)
                .mapToDouble(i -> range.rest(i).y() - centerY)
                .toArray();
        turnNear(0);
    }

    /** The spin tells how many whole turns it made, should it make more than half a one in a frame. */
    @Override
    public void endFrame() {
        fit();
        turned = Numbers.unwrapped(fitted, turnedBefore + spin / Frame.PER_SECOND);
        turnedBefore = turned;
    }

    @Override
    double turned() {
        return turned;
    }

    @Override
    void turnNear(double angle) {
        fit();
        turned = Numbers.unwrapped(fitted, angle);
        turnedBefore = turned;
    }

    @Override
    public void measure() {
        Particles particles = range.particles;
        fit();
        turned = Numbers.unwrapped(fitted, turned);
        pivotX = mean(pins.length > 0 ? pins : members, particles.x);
        pivotY = mean(pins.length > 0 ? pins : members, particles.y);
        double inertia = 0;
        for (int member : members) {
            int i = range.first + member;
            double dx = particles.x[i] - pivotX;
            double dy = particles.y[i] - pivotY;
            inertia += freeMass(i) * (dx * dx + dy * dy);
        }
        inverseInertia = members.length > 1 && inertia > 1e-100 ? 1 / inertia : 0;
    }

    @Override
    public double inverseInertia() {
        return inverseInertia;
    }

    @Override
    public double spin(double[] vx, double[] vy) {
        Particles particles = range.particles;
        double momentum = 0;
        for (int member : members) {
            int i = range.first + member;
            momentum += freeMass(i) * ((particles.x[i] - pivotX) * vy[i] - (particles.y[i] - pivotY) * vx[i]);
        }
        return momentum * inverseInertia;
    }

    @Override
    public void addSpin(double added, double[] vx, double[] vy) {
        spread(added, false, vx, vy);
    }

    @Override
    public void addTorque(double torque) {
        spread(torque * inverseInertia, true, range.particles.forceX, range.particles.forceY);
    }

    @Override
    public double levelSpin() {
        fit();
        return spin;
    }

    @Override
    public void transfer(Snapshot snapshot) {
        super.transfer(snapshot);
        turned = snapshot.value(turned);
        turnedBefore = snapshot.value(turnedBefore);
    }

    /** One pass, with sums taken from one of the particles, to stay exact far from the origin. */
    private void fit() {
        fitted = Double.NaN;
        spin = 0;
        if (members.length < 2) {
            return;
        }
        Particles particles = range.particles;
        double originX = particles.x[range.first + members[0]];
        double originY = particles.y[range.first + members[0]];
        double total = 0;
        double momentX = 0;
        double momentY = 0;
        double momentumX = 0;
        double momentumY = 0;
        double second = 0;
        double angular = 0;
        double dot = 0;
        double cross = 0;
        double narrowing = 1 / range.stretch;
        for (int k = 0; k < members.length; k++) {
            int i = range.first + members[k];
            double m = particles.mass[i];
            double x = particles.x[i] - originX;
            double y = particles.y[i] - originY;
            double px = m * (particles.vx[i] + particles.leadX[i]);
            double py = m * (particles.vy[i] + particles.leadY[i]);
            total += m;
            momentX += m * x;
            momentY += m * y;
            momentumX += px;
            momentumY += py;
            second += m * (x * x + y * y);
            angular += x * py - y * px;
            double across = restX[k] * narrowing;
            double up = restY[k] * range.stretch;
            dot += m * (across * x + up * y);
            cross += m * (across * y - up * x);
        }
        double inertia = second - (momentX * momentX + momentY * momentY) / total;
        if (inertia > 1e-12 * second) {
            spin = Particles.limited((angular - (momentX * momentumY - momentY * momentumX) / total) / inertia);
            fitted = PortableMath.atan2(cross, dot);
        }
    }

    private void spread(double turn, boolean byMass, double[] toX, double[] toY) {
        Particles particles = range.particles;
        for (int member : members) {
            int i = range.first + member;
            double own = particles.inverseMass[i] == 0 ? 0 : byMass ? turn * particles.mass[i] : turn;
            toX[i] -= own * (particles.y[i] - pivotY);
            toY[i] += own * (particles.x[i] - pivotX);
        }
    }

    private double freeMass(int i) {
        return range.particles.inverseMass[i] > 0 ? range.particles.mass[i] : 0;
    }

    private double mean(int[] some, double[] values) {
        double total = 0;
        double sum = 0;
        for (int member : some) {
            int i = range.first + member;
            total += range.particles.mass[i];
            sum += range.particles.mass[i] * (values[i] - values[range.first + some[0]]);
        }
        return some.length == 0 ? 0 : values[range.first + some[0]] + sum / total;
    }
}
