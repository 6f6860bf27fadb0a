package app.wobble.physics.forces;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.physics.state.Orientation;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Substep;
import app.wobble.scene.Home;
import app.wobble.scene.Range;

/** Damped springs that draw a body's centre and its angle home. They accelerate it as one piece, so it keeps its shape. */
public final class Homing implements Force {
    /** The most that h times an angular frequency, or a rate of damping, may be. */
    private static final double LIMIT = 0.5;

    private final ParticleRange range;
    private final Orientation orientation;
    private final Home home;
    private final Vec2 place;

    /** @param start m: the body's centre of mass at frame 0 */
    public Homing(ParticleRange range, Orientation orientation, Home home, Vec2 start) {
        this.range = range;
        this.orientation = orientation;
        this.home = home;
        place = start.plus(home.offset());
    }

    @Override
    public void apply(Substep step) {
        Particles particles = range.particles;
        if (home.place() > 0) {
            range.accelerate(
                    acceleration(home.place(), range.mean(particles.x) - place.x(), range.mean(particles.vx), step.h),
                    acceleration(home.place(), range.mean(particles.y) - place.y(), range.mean(particles.vy), step.h));
        }
        if (home.turn() > 0) {
            orientation.measure();
            if (orientation.inverseInertia() > 0) {
                orientation.addTorque(acceleration(
                                home.turn(),
                                orientation.angle() - home.angle(),
                                orientation.spin(particles.vx, particles.vy),
                                step.h)
                        / orientation.inverseInertia());
            }
        }
    }

    private double acceleration(double hertz, double away, double speed, double h) {
        double rate = Math.min(Numbers.TAU * hertz, LIMIT / h);
        return Range.ANY.clamp(-rate * rate * away - Math.min(2 * home.damping() * rate, 2 * LIMIT / h) * speed);
    }
}
