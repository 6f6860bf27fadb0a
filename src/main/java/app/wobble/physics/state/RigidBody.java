package app.wobble.physics.state;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.Placement;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.PortableMath;
import app.wobble.geometry.PortableStreams;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Rigid;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * A body that moves as one piece. Its state is two more particles of the island: its centre, and one whose x is its
 * angle and whose mass is its inertia. So whatever integrates, shifts or copies particles serves it too. Its own
 * particles are carried along, to collide and to gather forces.
 */
public final class RigidBody extends Orientation {
    /** kg·m². Held to this range so that ratios stay finite. */
    private static final double LEAST_INERTIA = 1e-60;

    private static final double MOST_INERTIA = 1e60;

    public final ParticleRange state = new ParticleRange(2);

    /** kg. */
    public final double mass;

    /** Its motion for body pairs. */
    public final RigidMotion motion;

    private final ParticleRange range;

    /** With one pin, that is its centre. With more at different places it is held still. */
    private final int[] pins;

    /** m of each particle from the centre, in the rest shape; and the sum of those times their masses. */
    private final double[] armX;

    private final double[] armY;
    private final Vec2 moment;

    /** kg·m² about the centre, were the particles mere points. */
    private final double pointInertia;

    /** The same from the arms along x alone, and the whole inertia before any stretch. */
    private final double inertiaAcross;

    private final double designedInertia;

    /** It takes the place and the motion that fit the particles best. */
    public RigidBody(ParticleRange range, Rigid design) {
        this.range = range;
        range.carrier = state;
        Particles particles = range.particles;
        pins = all().filter(i -> !range.isFree(i)).toArray();
        mass = sum(i -> 1);
        Vec2 centerOfMass = mean(range::rest);
        Vec2 center = pins.length > 0 ? range.rest(pins[0]) : centerOfMass;
        armX = all().mapToDouble(i -> range.rest(i).x() - center.x()).toArray();
        armY = all().mapToDouble(i -> range.rest(i).y() - center.y()).toArray();
        Vec2 offset = centerOfMass.minus(center);
        moment = offset.times(mass);
        pointInertia = sum(i -> armX[i] * armX[i] + armY[i] * armY[i]);
        double inertia = design.inertia() != null
                ? design.inertia() + moment.dot(offset)
                : pointInertia + sum(i -> particles.radius[i] * particles.radius[i] / 2);
        boolean held = Arrays.stream(pins).anyMatch(pin -> armX[pin] != 0 || armY[pin] != 0);
        state.particles.mass[0] = mass;
        state.particles.inverseMass[0] = pins.length > 0 ? 0 : 1 / mass;
        state.particles.mass[1] = inertia < MOST_INERTIA ? Math.max(inertia, LEAST_INERTIA) : MOST_INERTIA;
        inertiaAcross = sum(i -> armX[i] * armX[i]);
        designedInertia = state.particles.mass[1];
        state.particles.inverseMass[1] = held || inertia == 0 ? 0 : 1 / state.particles.mass[1];
        // Only the stability of links reads these. A small inertia makes a point easier to move than its mass says.
        double ease = held ? 0 : Numbers.clamp(pointInertia / state.particles.mass[1], 1, MOST_INERTIA);
        all().forEach(i -> particles.inverseMass[i] *= ease);
        motion = new RigidMotion(range, this);
        adopt();
    }

    /** The index of its centre among the island's particles. That of its angle is the next. */
    public int center() {
        return state.first;
    }

    /** Whether no pins hold it still. */
    public boolean canMove() {
        return state.isFree(0) || state.isFree(1);
    }

    /** Takes over the place and the motion of its particles. Where they are one point, it keeps its angle and spin. */
    public void adopt() {
        Vec2 center = pins.length > 0 ? range.position(pins[0]) : mean(range::position);
        IntFunction<Vec2> velocity =
                i -> new Vec2(range.particles.vx[range.first + i], range.particles.vy[range.first + i]);
        Vec2 drift = pins.length > 0 ? Vec2.ZERO : mean(velocity);
        state.particles.place(center(), center, drift);
        if (pointInertia > 0) {
            int[] fitted = pins.length > 1 && !canMove() ? pins : all().toArray();
            double angle = Placement.about(
                            Vec2.ZERO,
                            center,
                            Arrays.stream(fitted)
                                    .mapToObj(i -> stretched(new Vec2(armX[i], armY[i])))
                                    .toList(),
                            Arrays.stream(fitted).mapToObj(range::position).toList(),
                            k -> range.particles.mass[range.first + fitted[k]])
                    .angle();
            state.particles.x[center() + 1] = Numbers.unwrapped(angle, turned());
            double spread = sum(
                    i -> range.position(i).minus(center).dot(range.position(i).minus(center)));
            setSpin(sum(i -> range.position(i)
                            .minus(center)
                            .cross(velocity.apply(i).minus(drift)))
                    / spread);
        }
        carry();
    }

    /** rad/s. */
    public void setSpin(double spin) {
        state.particles.place(center() + 1, new Vec2(turned(), 0), new Vec2(state.isFree(1) ? spin : 0, 0));
        spreadVelocities();
    }

    /** Gathers the forces on its particles, and then does to its state what {@link Particles#integrateVelocities} does. */
    public void integrateVelocity(Vec2 gravity, double kept, double seconds) {
        Particles particles = state.particles;
        int center = center();
        double torque = pins.length > 0 ? stretched(moment).rotated(turned()).cross(gravity) : 0;
        for (int i = range.first; i < range.end(); i++) {
            particles.forceX[center] += particles.forceX[i];
            particles.forceY[center] += particles.forceY[i];
            torque += (particles.x[i] - particles.x[center]) * particles.forceY[i]
                    - (particles.y[i] - particles.y[center]) * particles.forceX[i];
        }
        addTorque(torque);
        particles.integrateVelocities(center, center + 1, gravity, kept, seconds);
        particles.integrateVelocities(center + 1, center + 2, Vec2.ZERO, kept, seconds);
        spreadVelocities();
    }

    /** Stretches its shape, and keeps its angular momentum. Two pins hold its shape as well as its place. */
    public void stretch(double stretch) {
        if (stretch == range.stretch || !canMove()) {
            return;
        }
        range.stretch = stretch;
        Particles particles = state.particles;
        int angle = center() + 1;
        double squared = stretch * stretch;
        double growth = pointInertia > 0
                ? (inertiaAcross / squared + (pointInertia - inertiaAcross) * squared) / pointInertia
                : 1;
        double inertia = Numbers.clamp(
                designedInertia + Math.min(designedInertia, pointInertia) * (growth - 1), LEAST_INERTIA, MOST_INERTIA);
        particles.vx[angle] *= particles.mass[angle] / inertia;
        particles.mass[angle] = inertia;
        particles.inverseMass[angle] = state.isFree(1) ? 1 / inertia : 0;
    }

    /** Takes over the velocities that its pins have been given for the coming move. */
    public void followPins(double h) {
        Particles particles = state.particles;
        int center = center();
        int pivot = range.first + pins[0];
        Vec2 velocity = new Vec2(particles.vx[pivot], particles.vy[pivot]);
        // Seen from its pivot, a change of that one's velocity is a blow at the centre of mass.
        particles.vx[center + 1] -= inverseInertia()
                * stretched(moment)
                        .rotated(turned())
                        .cross(velocity.minus(new Vec2(particles.vx[center], particles.vy[center])));
        particles.vx[center] = velocity.x();
        particles.vy[center] = velocity.y();
        for (int pin : pins) {
            if (armX[pin] != 0 || armY[pin] != 0) {
                Vec2 arm = range.position(pin).minus(range.position(pins[0]));
                Vec2 next = arm.plus(new Vec2(particles.vx[range.first + pin], particles.vy[range.first + pin])
                        .minus(velocity)
                        .times(h));
                particles.vx[center + 1] = Particles.limited(PortableMath.atan2(arm.cross(next), arm.dot(next)) / h);
                break;
            }
        }
        spreadVelocities();
    }

    /** Gives its particles the coming move. */
    public void spreadMove() {
        spreadVelocities();
        spread(state.particles.shiftX, state.particles.shiftY, range.particles.shiftX, range.particles.shiftY);
    }

    /** Puts its particles where its state says. */
    public void carry() {
        double cos = PortableMath.cos(turned());
        double sin = PortableMath.sin(turned());
        double x = state.particles.x[center()];
        double y = state.particles.y[center()];
        double narrowing = 1 / range.stretch;
        for (int i = 0; i < range.count; i++) {
            double across = armX[i] * narrowing;
            double up = armY[i] * range.stretch;
            range.particles.x[range.first + i] = x + cos * across - sin * up;
            range.particles.y[range.first + i] = y + sin * across + cos * up;
        }
        spreadVelocities();
    }

    /** As {@link Particles#level}. */
    public void level(double share) {
        state.particles.level(center(), share);
        state.particles.level(center() + 1, share);
        spreadVelocities();
        spread(state.particles.leadX, state.particles.leadY, range.particles.leadX, range.particles.leadY);
        for (int i = range.first; i < range.end(); i++) {
            range.particles.limitSpeed(i);
        }
    }

    /** Joules. */
    public double kineticEnergy() {
        Vec2 velocity = state.particles.velocity(center());
        return (mass * velocity.dot(velocity) + state.particles.mass[center() + 1] * levelSpin() * levelSpin()) / 2;
    }

    @Override
    public void succeed(Orientation before) {
        super.succeed(before);
        if (pointInertia == 0) {
            setSpin(before.levelSpin());
        }
    }

    @Override
    double turned() {
        return state.particles.x[center() + 1];
    }

    @Override
    void turnNear(double angle) {
        state.particles.x[center() + 1] = pointInertia > 0 ? Numbers.unwrapped(turned(), angle) : angle;
    }

    @Override
    public void measure() {}

    @Override
    public double inverseInertia() {
        return state.particles.inverseMass[center() + 1];
    }

    @Override
    public double spin(double[] vx, double[] vy) {
        return vx[center() + 1];
    }

    @Override
    public void addSpin(double spin, double[] vx, double[] vy) {
        vx[center() + 1] += spin;
    }

    @Override
    public void addTorque(double torque) {
        state.particles.forceX[center() + 1] += torque;
    }

    @Override
    public double levelSpin() {
        return state.particles.vx[center() + 1] + state.particles.leadX[center() + 1];
    }

    @Override
    public void transfer(Snapshot snapshot) {
        super.transfer(snapshot);
        state.transfer(snapshot);
    }

    void spreadVelocities() {
        spread(state.particles.vx, state.particles.vy, range.particles.vx, range.particles.vy);
    }

    /** From a rate of its state to that of each particle. */
    private void spread(double[] ofStateX, double[] ofStateY, double[] toX, double[] toY) {
        double x = state.particles.x[center()];
        double y = state.particles.y[center()];
        double alongX = ofStateX[center()];
        double alongY = ofStateY[center()];
        double spin = ofStateX[center() + 1];
        for (int i = range.first; i < range.end(); i++) {
            toX[i] = alongX - spin * (range.particles.y[i] - y);
            toY[i] = alongY + spin * (range.particles.x[i] - x);
        }
    }

    private Vec2 stretched(Vec2 arm) {
        return new Vec2(arm.x() / range.stretch, arm.y() * range.stretch);
    }

    private IntStream all() {
        return IntStream.range(0, range.count);
    }

    /** Over its particles, of each one's mass times a value. */
    private double sum(IntToDoubleFunction value) {
        return PortableStreams.sum(
                all().mapToDouble(i -> range.particles.mass[range.first + i] * value.applyAsDouble(i)));
    }

    private Vec2 mean(IntFunction<Vec2> value) {
        return Polygons.mean(range.count, value, i -> range.particles.mass[range.first + i]);
    }
}
