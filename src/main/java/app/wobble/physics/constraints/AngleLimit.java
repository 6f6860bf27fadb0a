package app.wobble.physics.constraints;

import app.wobble.geometry.Numbers;
import app.wobble.physics.state.Orientation;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Substep;
import app.wobble.scene.AngleRange;
import java.util.function.Supplier;

/** The stops of a hinge. They are speculative, as contacts are, and do not bounce. */
public final class AngleLimit extends SpinConstraint {
    /** A body that lies past a stop is turned back by this share in a substep, but no faster than so many rad/s. */
    private static final double MENDED_SHARE = 0.25;

    private static final double FASTEST_MENDING = 4;

    private final Supplier<AngleRange> design;

    /** Radians that do not count: the whole turns that the two had made before the stops were put in. */
    private final double wound;

    /** Radians from where it is back to within the stops. */
    private double lacking;

    public AngleLimit(ParticleRange range, Orientation body, Orientation base, Supplier<AngleRange> design) {
        super(range, body, base);
        this.design = design;
        strongest = Double.MAX_VALUE;
        double beyond = angle()
                - Numbers.clamp(angle(), design.get().least(), design.get().most());
        wound = Math.abs(beyond) > Math.PI ? angle() - Numbers.unwrapped(angle(), 0) : 0;
    }

    @Override
    void aim(Substep step) {
        double down = design.get().least() - (angle() - wound);
        double up = design.get().most() - (angle() - wound);
        slowest = Math.min(0, down) / step.h;
        fastest = Math.max(0, up) / step.h;
        lacking = Numbers.clamp(0, down, up);
    }

    @Override
    public void correctPositions(Substep step) {
        if (lacking != 0) {
            Particles particles = range.particles;
            double most = FASTEST_MENDING * step.h;
            double left = Numbers.clamp(MENDED_SHARE * lacking, -most, most)
                    - step.h * spin(particles.vx, particles.vy)
                    - spin(particles.shiftX, particles.shiftY);
            shift(left * lacking > 0 ? left : 0);
        }
    }
}
