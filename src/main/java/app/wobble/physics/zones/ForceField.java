package app.wobble.physics.zones;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.PortableMath;
import app.wobble.physics.forces.Force;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Substep;
import app.wobble.scene.Range;
import app.wobble.scene.Zone;

/** A zone's push, pull and swirl on the particles of one body. */
final class ForceField implements Force {
    /**
     * h² times the squared angular frequency that an orbit may reach. Nearer the centre than that no step could follow it,
     * and the field falls to 0 as it does within a planet.
     */
    private static final double LIMIT = 0.002;

    private final LiveZone zone;
    private final ParticleRange range;

    ForceField(LiveZone zone, ParticleRange range) {
        this.zone = zone;
        this.range = range;
    }

    @Override
    public void apply(Substep step) {
        Zone field = zone.numbers;
        Particles particles = range.particles;
        double strength = Numbers.length(field.pull(), field.swirl());
        double core = strength > 0 && field.falloff() > -1
                ? PortableMath.pow(strength * step.h * step.h / LIMIT, 1 / (1 + field.falloff()))
                : 0;
        for (int i = range.first; i < range.end(); i++) {
            if (zone.contains(particles.x[i], particles.y[i])) {
                double dx = zone.centerX() - particles.x[i];
                double dy = zone.centerY() - particles.y[i];
                double perMetre = strength > 0
                        ? Range.ANY.clamp(PortableMath.pow(
                                Math.max(Numbers.length(dx, dy), Math.max(core, particles.thickness[i])),
                                -1 - field.falloff()))
                        : 0;
                particles.forceX[i] += particles.mass[i]
                        * Range.ANY.clamp(field.push().x() + perMetre * (field.pull() * dx + field.swirl() * dy));
                particles.forceY[i] += particles.mass[i]
                        * Range.ANY.clamp(field.push().y() + perMetre * (field.pull() * dy - field.swirl() * dx));
            }
        }
    }
}
