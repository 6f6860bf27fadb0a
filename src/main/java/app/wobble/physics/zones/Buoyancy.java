package app.wobble.physics.zones;

import app.wobble.geometry.CommonArea;
import app.wobble.geometry.PortableMath;
import app.wobble.geometry.Vec2;
import app.wobble.physics.collision.Collider;
import app.wobble.physics.forces.Force;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Patch;
import app.wobble.physics.state.RigidBody;
import app.wobble.physics.state.Substep;
import app.wobble.scene.Liquid;
import app.wobble.scene.Range;
import app.wobble.scene.frame.ForceKind;

/**
 * Archimedes' force and a liquid's drag on one body. For a closed skin the force and its torque are those of the exact
 * area under water, shared among the particles by how wet they are. Pressure on the skin would crush a soft body. Any
 * other particle counts as a disc.
 */
final class Buoyancy implements Force {
    private final LiveZone zone;
    private final Liquid liquid;
    private final Collider body;
    private final ParticleRange range;
    private final CommonArea submerged = new CommonArea();

    /** For each particle: the share of it that is under water, and whether a closed skin covers it. */
    private final double[] wetness;

    private final boolean[] covered;

    Buoyancy(LiveZone zone, Liquid liquid, Collider body) {
        this.zone = zone;
        this.liquid = liquid;
        this.body = body;
        range = body.range;
        wetness = new double[range.count];
        covered = new boolean[range.count];
        for (Patch patch : body.patches) {
            for (int k = 0; k < patch.memberCount() && patch.restArea > 0; k++) {
                covered[patch.member(k) - range.first] = true;
            }
        }
    }

    @Override
    public void apply(Substep step) {
        Particles particles = range.particles;
        // N on each m² under water.
        Vec2 lift = new Vec2(
                Range.ANY.clamp(-liquid.density() * step.settings.gravity().x()),
                Range.ANY.clamp(-liquid.density() * step.settings.gravity().y()));
        double drag = Math.min(liquid.drag(), 1 / step.h);
        for (int k = 0; k < range.count; k++) {
            int i = range.first + k;
            // Under a skin a particle stands for the material around it, which is about two grains each way.
            wetness[k] = discShare(zone.depthAt(particles.x[i], particles.y[i])
                    / (covered[k] ? 2 * body.grain : particles.thickness[i]));
            double area =
                    covered[k] ? 0 : Range.ANY.clamp(wetness[k] * Math.PI * particles.radius[i] * particles.radius[i]);
            particles.forceX[i] += area * lift.x() - drag * wetness[k] * particles.mass[i] * particles.vx[i];
            particles.forceY[i] += area * lift.y() - drag * wetness[k] * particles.mass[i] * particles.vy[i];
            if (body.ledger != null) {
                double slowing = -step.h * drag * wetness[k] * particles.mass[i];
                body.ledger.add(ForceKind.DRAG, i, slowing * particles.vx[i], slowing * particles.vy[i]);
                body.ledger.add(ForceKind.BUOYANCY, i, -slowing * particles.vx[i], -slowing * particles.vy[i]);
            }
        }
        for (Patch patch : body.patches) {
            if (patch.restArea > 0) {
                lift(patch, lift);
            }
        }
        RigidBody wheel = range.count == 1 ? body.rigid : null;
        if (wheel != null && wheel.inverseInertia() > 0) {
            wheel.addTorque(-drag * wetness[0] * wheel.spin(particles.vx, particles.vy) / wheel.inverseInertia());
        }
    }

    @Override
    public ForceKind kind() {
        return ForceKind.BUOYANCY;
    }

    private void lift(Patch patch, Vec2 perArea) {
        Particles particles = range.particles;
        Vec2 shift = zone.chase.shift();
        submerged.clear(particles.x[patch.member(0)] - shift.x(), particles.y[patch.member(0)] - shift.y());
        for (int edge = 0; edge < patch.edgeCount(); edge++) {
            int a = patch.from(edge);
            int b = patch.to(edge);
            submerged.add(
                    particles.x[a] - shift.x(),
                    particles.y[a] - shift.y(),
                    particles.x[b] - shift.x(),
                    particles.y[b] - shift.y(),
                    zone.corners);
        }
        if (submerged.area() > 1e-12 * patch.restArea && submerged.area() < Range.GREATEST) {
            share(
                    patch,
                    perArea.times(submerged.area()),
                    submerged.centroidX() + shift.x(),
                    submerged.centroidY() + shift.y());
        }
    }

    /** Gives the particles forces that add up to one at a point. */
    private void share(Patch patch, Vec2 force, double x, double y) {
        Particles particles = range.particles;
        double total = 0;
        double wetX = 0;
        double wetY = 0;
        double meanX = 0;
        double meanY = 0;
        double second = 0;
        int count = patch.memberCount();
        for (int k = 0; k < count; k++) {
            int i = patch.member(k);
            double dx = particles.x[i] - x;
            double dy = particles.y[i] - y;
            total += weight(i);
            wetX += weight(i) * dx;
            wetY += weight(i) * dy;
            meanX += dx / count;
            meanY += dy / count;
            second += dx * dx + dy * dy;
        }
        // The torque that the shares have about that point is taken out again, by a couple.
        double spread = second - count * (meanX * meanX + meanY * meanY);
        double couple = spread > 1e-12 * second ? (wetY * force.x() - wetX * force.y()) / total / spread : 0;
        for (int k = 0; k < count; k++) {
            int i = patch.member(k);
            particles.forceX[i] += force.x() * weight(i) / total - couple * (particles.y[i] - y - meanY);
            particles.forceY[i] += force.y() * weight(i) / total + couple * (particles.x[i] - x - meanX);
        }
    }

    /** Never 0, as water may reach a skin between its particles. */
    private double weight(int i) {
        return wetness[i - range.first] + 1e-9;
    }

    /** The share of a disc that is under a level surface, given the depth of its centre in radii. */
    private static double discShare(double depth) {
        return depth >= 1
                ? 1
                : depth > -1 ? 0.5 + (PortableMath.asin(depth) + depth * Math.sqrt(1 - depth * depth)) / Math.PI : 0;
    }
}
