package app.wobble.physics.body;

import app.wobble.geometry.Vec2;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.RigidBody;
import app.wobble.scene.frame.Energy;
import java.util.List;

/** Adds up the energy of some bodies and links. */
public final class Energies {
    private Energies() {}

    public static Energy of(List<LiveBody> bodies, List<Links> joining, Vec2 gravity) {
        double kinetic = 0;
        Vec2 moment = Vec2.ZERO;
        double elastic = 0;
        for (LiveBody body : bodies) {
            Particles particles = body.range.particles;
            RigidBody rigid = body.collider.rigid;
            for (int i = body.range.first; i < body.range.end(); i++) {
                double vx = particles.vx[i] + particles.leadX[i];
                double vy = particles.vy[i] + particles.leadY[i];
                kinetic += rigid != null ? 0 : particles.mass[i] * (vx * vx + vy * vy) / 2;
                moment = moment.plus(particles.position(i).times(particles.mass[i]));
            }
            kinetic += rigid == null ? 0 : rigid.kineticEnergy();
            elastic += body.elasticEnergy();
        }
        for (Links links : joining) {
            elastic += links.wiring.springs.energy();
        }
        return new Energy(bounded(kinetic), bounded(0 - gravity.dot(moment)), bounded(elastic));
    }

    /** An energy too large for a double is given as the largest. One that is no number stays so: that is a fault. */
    private static double bounded(double joules) {
        return Double.isInfinite(joules) ? Math.copySign(Double.MAX_VALUE, joules) : joules;
    }
}
