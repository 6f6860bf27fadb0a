package app.wobble.physics.recovery;

import app.wobble.physics.state.Particles;
import app.wobble.physics.state.RigidMotion;
import java.util.List;

/**
 * Notices when a piece is mirrored or tangled, which its springs cannot feel, and steers it back to its rest shape.
 * Steering moves positions only, so it gives the piece no speed.
 */
public final class Untangling {
    /** 1/s at which the distance to the rest shape shrinks. */
    private static final double RATE = 10;

    private static final double CLOSE_ENOUGH = 0.05;

    /** The share of its area below which a blob is flat. */
    private static final double FLAT = 1e-5;

    /** Frames for which a tangle may last before steering starts, and for which steering may last. */
    private static final int PATIENCE = 15;

    private static final int LONGEST_STEERING = 45;

    /** Frames without a tangle after which earlier attempts are forgotten. */
    private static final int FORGIVEN = 120;

    private final ShapeFit shape;
    private final RigidMotion motion;
    private final AreaConstraints cells;
    private final AreaConstraints probes;
    private final int[][] loops;
    private final int[] restWindings;
    private final boolean convex;
    private final boolean limp;

    private int tangledFrames;
    private int soundFrames;
    private int steeringFrames;
    private int attempts;

    /**
     * @param probes triangles whose flipping shows a fold in a piece that has no cells
     * @param convex whether the piece is a blob, which can be judged by one linear map
     * @param limp whether it is a rag, whose cells are guarded but which has no shape to stand up in
     */
    public Untangling(
            Particles particles,
            int[] members,
            AreaConstraints cells,
            AreaConstraints probes,
            List<int[]> loops,
            boolean convex,
            boolean limp) {
        this.limp = limp;
        shape = new ShapeFit(members);
        motion = new RigidMotion(members);
        this.cells = cells;
        this.probes = probes;
        this.loops = loops.toArray(int[][]::new);
        this.convex = convex;
        restWindings = loops.stream()
                .mapToInt(loop -> winding(particles.restX, particles.restY, loop))
                .toArray();
    }

    /**
     * Decides, once a frame, whether to steer.
     *
     * @param firm whether the material could bear its own weight
     */
    public void review(Particles particles, boolean firm) {
        if (limp) {
            return;
        }
        if (steeringFrames > 0) {
            shape.fit(particles);
            steeringFrames = shape.distortion() < CLOSE_ENOUGH ? 0 : steeringFrames - 1;
            return;
        }
        int inverted = cells.countBelow(particles, 0);
        boolean mirrored = 2 * inverted > cells.count() || isMirroredBlob(particles, firm);
        boolean tangled = mirrored
                || inverted > 0
                || probes.countBelow(particles, -0.3) > probes.count() / 100
                || isWound(particles);
        if (convex && Math.abs(shape.areaRatio()) < FLAT) {
            // Springs that lie in one line cannot push out of it. A hint is enough, and lets goo stay a puddle.
            shape.approach(particles, FLAT);
        }
        tangledFrames = tangled ? tangledFrames + 1 : 0;
        soundFrames = tangled ? 0 : soundFrames + 1;
        attempts = soundFrames > FORGIVEN ? 0 : attempts;
        // Each attempt waits longer, so that a piece which is held crushed does not twitch.
        if (tangledFrames > (mirrored ? 0 : PATIENCE) + PATIENCE * attempts * attempts) {
            steeringFrames = LONGEST_STEERING;
            tangledFrames = 0;
            attempts++;
        }
    }

    public boolean isSteering() {
        return steeringFrames > 0;
    }

    public void hold(Particles particles, double h) {
        if (steeringFrames == 0) {
            cells.hold(particles, h);
            return;
        }
        motion.fit(particles);
        motion.pull(particles, 1);
        shape.fit(particles);
        shape.approach(particles, RATE * h);
        cells.holdUntwisted(particles, h, shape);
    }

    /** A firm blob that lies flat counts too: its springs would load up along the floor until it leapt. */
    private boolean isMirroredBlob(Particles particles, boolean firm) {
        if (convex) {
            shape.fit(particles);
        }
        return convex && shape.areaRatio() < (firm ? 0.01 : -0.05);
    }

    private boolean isWound(Particles particles) {
        for (int i = 0; i < loops.length; i++) {
            if (winding(particles.x, particles.y, loops[i]) != restWindings[i]) {
                return true;
            }
        }
        return false;
    }

    /** The whole turns that a loop's direction makes: the times that it swings through "due right". */
    private static int winding(double[] x, double[] y, int[] loop) {
        int turns = 0;
        int a = loop[Math.floorMod(-2, loop.length)];
        int b = loop[loop.length - 1];
        for (int c : loop) {
            boolean wasFalling = y[b] < y[a];
            boolean isFalling = y[c] < y[b];
            boolean toTheLeft = (x[b] - x[a]) * (y[c] - y[b]) > (y[b] - y[a]) * (x[c] - x[b]);
            if (wasFalling != isFalling && wasFalling == toTheLeft) {
                turns += toTheLeft ? 1 : -1;
            }
            a = b;
            b = c;
        }
        return turns;
    }
}
