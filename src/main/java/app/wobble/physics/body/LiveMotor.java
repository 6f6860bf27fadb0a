package app.wobble.physics.body;

import app.wobble.physics.constraints.Constraint;
import app.wobble.physics.constraints.MotorConstraint;
import app.wobble.scene.Motor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A running motor: the body that it turns, and the one that it is mounted on. Its numbers are read from the design. */
public final class LiveMotor {
    public final LiveBody body;
    public final @Nullable LiveBody base;
    public final Constraint constraint;

    private LiveMotor(LiveBody body, @Nullable LiveBody base) {
        this.body = body;
        this.base = base;
        constraint =
                new MotorConstraint(body.range, body.orientation, base == null ? null : base.orientation, this::design);
    }

    /** The motors of a scene's bodies. Those that are between the same two as before carry on. */
    static List<LiveMotor> of(List<LiveBody> bodies, List<LiveMotor> before) {
        Map<LiveBody, LiveMotor> known = new HashMap<>();
        before.forEach(motor -> known.put(motor.body, motor));
        List<LiveMotor> motors = new ArrayList<>();
        for (LiveBody body : bodies) {
            Motor design = body.design().motor();
            if (design != null) {
                LiveBody base = design.against() == null ? null : bodies.get(design.against());
                LiveMotor old = known.get(body);
                motors.add(old != null && old.base == base ? old : new LiveMotor(body, base));
            }
        }
        return motors;
    }

    /** Whether it can add energy, which a brake cannot. */
    public boolean isDriving() {
        return design().speed() != 0 && design().torque() > 0;
    }

    private Motor design() {
        return Objects.requireNonNull(body.numbers().motor());
    }
}
