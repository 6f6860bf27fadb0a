package app.wobble.physics.constraints;

import app.wobble.physics.state.Orientation;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Substep;
import app.wobble.scene.Motor;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns a body toward its motor's speed. What it is mounted on takes the reaction. */
public final class MotorConstraint extends SpinConstraint {
    /** N·m. Keeps products finite. */
    private static final double GREATEST = 1e60;

    private final Supplier<Motor> design;

    public MotorConstraint(ParticleRange range, Orientation body, @Nullable Orientation base, Supplier<Motor> design) {
        super(range, body, base);
        this.design = design;
    }

    @Override
    void aim(Substep step) {
        Motor motor = design.get();
        slowest = Particles.limited(motor.speed());
        fastest = slowest;
        strongest = Math.min(motor.torque(), GREATEST);
    }
}
