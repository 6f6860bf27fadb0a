package app.wobble.physics.forces;

import app.wobble.geometry.Vec2;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Substep;

/** The same acceleration for each particle of a body, in m/s². */
public record Thrust(ParticleRange range, Vec2 acceleration) implements Force {
    @Override
    public void apply(Substep step) {
        range.accelerate(acceleration.x(), acceleration.y());
    }
}
