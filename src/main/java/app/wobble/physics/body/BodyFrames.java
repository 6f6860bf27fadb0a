package app.wobble.physics.body;

import app.wobble.physics.forces.Force;
import app.wobble.physics.state.Namesakes;
import app.wobble.physics.state.Particles;
import app.wobble.scene.Body;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Measures;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Copies what a running body looks like now. */
public final class BodyFrames {
    private static final float[] NO_CELLS = {};

    private BodyFrames() {}

    /** A body that is not in the world, as it would start. */
    public static BodyFrame absent(Body design) {
        return of(Rebuilding.fresh(design, new Namesakes<>(), null), false, false, null);
    }

    /** @param softLinks whether the links that start at it were softened */
    static BodyFrame of(LiveBody body, boolean softLinks, boolean present, @Nullable Measures measures) {
        Particles particles = body.range.particles;
        double[] positions = new double[2 * body.range.count];
        double[] velocities = new double[positions.length];
        for (int i = 0, at = body.range.first; i < positions.length; i += 2, at++) {
            positions[i] = particles.x[at];
            positions[i + 1] = particles.y[at];
            velocities[i] = particles.vx[at] + particles.leadX[at];
            velocities[i + 1] = particles.vy[at] + particles.leadY[at];
        }
        return new BodyFrame(
                body.design(),
                body.anatomy.topology,
                positions,
                velocities,
                new BodyFrame.Turn(body.orientation.angle(), body.orientation.levelSpin()),
                body.collider.rigid == null ? body.wiring.restLengths() : body.fabric.designedLengths(),
                body.elasticity == null ? NO_CELLS : body.elasticity.elements.cellStrains(),
                body.asleep,
                softLinks || Arrays.stream(body.forces).anyMatch(Force::isSoftened),
                present,
                measures);
    }
}
