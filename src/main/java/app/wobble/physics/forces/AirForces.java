package app.wobble.physics.forces;

import app.wobble.geometry.Vec2;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Patch;
import app.wobble.physics.state.Substep;
import app.wobble.scene.Air;
import app.wobble.scene.Range;
import app.wobble.scene.frame.ForceKind;
import java.util.Arrays;

/** What the air does to one body in one frame: drag draws each particle along with the wind, and the skin is pressed. */
public final class AirForces implements Force {
    /** The share of a particle's speed through the air that one edge may take in a substep. Several meet at a particle. */
    private static final double LIMIT = 0.25;

    private final ParticleRange range;
    private final Patch[] skin;
    private final double density;

    /** m/s at each particle. Gusts are large and slow enough to be read once a frame. */
    private final Vec2[] winds;

    public AirForces(ParticleRange range, Patch[] skin, Substep step) {
        this.range = range;
        this.skin = skin;
        Air air = step.settings.air();
        density = air.density();
        winds = new Vec2[range.count];
        Arrays.setAll(winds, i -> {
            Vec2 wind = air.velocityAt(range.position(i), step.airDrift, step.time);
            return new Vec2(Particles.limited(wind.x()), Particles.limited(wind.y()));
        });
    }

    @Override
    public void apply(Substep step) {
        Particles particles = range.particles;
        double drag = Range.ANY.clamp(step.settings.drag());
        // The integrator drags toward rest. With this added, it drags toward the wind.
        for (int i = range.first; i < range.end() && drag > 0; i++) {
            particles.forceX[i] += particles.mass[i] * drag * winds[i - range.first].x();
            particles.forceY[i] += particles.mass[i] * drag * winds[i - range.first].y();
        }
        for (int k = 0; k < skin.length && density > 0; k++) {
            press(skin[k], step.h);
        }
    }

    @Override
    public ForceKind kind() {
        return ForceKind.DRAG;
    }

    /** Each half of an edge is pressed by the air that meets its own end. */
    private void press(Patch patch, double h) {
        Particles particles = range.particles;
        for (int edge = 0; edge < patch.edgeCount(); edge++) {
            int a = patch.from(edge);
            int b = patch.to(edge);
            double length = particles.distance(a, b);
            if (length > 0) {
                double inwardX = (particles.y[a] - particles.y[b]) / length;
                double inwardY = (particles.x[b] - particles.x[a]) / length;
                press(a, inwardX, inwardY, length / 2, patch.closed, h);
                press(b, inwardX, inwardY, length / 2, patch.closed, h);
            }
        }
    }

    private void press(int i, double nx, double ny, double length, boolean closed, double h) {
        Particles particles = range.particles;
        Vec2 wind = winds[i - range.first];
        double speed = (wind.x() - particles.vx[i]) * nx + (wind.y() - particles.vy[i]) * ny;
        if (speed > 0 || (speed < 0 && !closed)) {
            double force = speed * Math.min(density * Math.abs(speed) / 2 * length, LIMIT * particles.mass[i] / h);
            particles.forceX[i] += force * nx;
            particles.forceY[i] += force * ny;
        }
    }
}
