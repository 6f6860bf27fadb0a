package app.wobble.physics;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.physics.body.LiveBody;
import app.wobble.physics.forces.Wiring;
import app.wobble.physics.state.Particles;
import app.wobble.scene.frame.Energy;

/** Adds up a world's energy. */
final class Energies {
    private Energies() {}

    static Energy of(Layout layout) {
        Particles particles = layout.particles;
        Vec2 gravity = layout.scene.settings().gravity();
        double kinetic = 0;
        double height = 0;
        double elastic = 0;
        for (LiveBody body : layout.bodies) {
            for (int i = body.collider.first; i < body.collider.end; i++) {
                double vx = particles.vx[i] + particles.leadX[i];
                double vy = particles.vy[i] + particles.leadY[i];
                kinetic += particles.mass[i] * (vx * vx + vy * vy) / 2;
                height -= particles.mass[i] * gravity.dot(particles.position(i));
            }
            elastic += body.gasEnergy();
        }
        for (Wiring wiring : layout.wirings) {
            elastic += wiring.energy(particles);
        }
        return new Energy(finite(kinetic), finite(height), finite(elastic));
    }

    /** An energy too large for a double is given as the largest. */
    private static double finite(double joules) {
        return Double.isNaN(joules) ? Double.MAX_VALUE : Numbers.clamp(joules, -Double.MAX_VALUE, Double.MAX_VALUE);
    }
}
