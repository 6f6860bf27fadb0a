package app.wobble.physics.recovery;

import app.wobble.physics.constraints.AreaConstraints;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.RigidMotion;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Triangles;
import java.util.List;

/**
 * Notices when a piece is mirrored or tangled, which its springs cannot feel, and steers it back to its rest shape.
 * Steering moves positions only, so it gives the piece no speed.
 */
public final class Untangling {
    /** 1/s at which the distance to the rest shape shrinks. */
    private static final double RATE = 10;

    private static final double CLOSE_ENOUGH = 0.05;

    /** Frames for which a tangle may last before steering starts, and for which steering may last. */
    private static final int PATIENCE = 15;

    private static final int LONGEST_STEERING = 45;

    /** Frames without a tangle after which earlier attempts are forgotten. */
    private static final int FORGIVEN = 120;

    private final ShapeFit shape;
    private final RigidMotion motion;
    private final ParticleRange range;
    private final AreaConstraints areas;
    private final Triangles cells;
    private final Triangles probes;
    private final int[][] loops;
    private final int[] restWindings;
    private final boolean convex;

    private int tangledFrames;
    private int soundFrames;
    private int steeringFrames;
    private int attempts;

    /**
     * @param probes triangles whose flipping shows a fold in a piece that has no cells
     * @param convex whether the piece is a blob, which can be judged by one linear map
     */
    Untangling(int[] members, AreaConstraints areas, Triangles probes, List<int[]> loops, boolean convex) {
        this.areas = areas;
        this.probes = probes;
        this.loops = loops.toArray(int[][]::new);
        this.convex = convex;
        cells = areas.cells;
        range = cells.range;
        shape = new ShapeFit(range, members);
        motion = new RigidMotion(range, members, RigidMotion.FREE);
        restWindings = loops.stream()
                .mapToInt(loop -> winding(range.particles.restX, range.particles.restY, loop))
                .toArray();
    }

    /**
     * Decides, once a frame, whether to steer.
     *
     * @param firm whether it could bear its own weight. If not it is only turned back when mirrored, as it would stand
     *     up just to fall again
     * @param dented whether it has yielded. A blob then has no shape to return to
     */
    boolean review(boolean firm, boolean dented) {
        if (steeringFrames > 0) {
            shape.fit();
            steeringFrames = shape.distortion() < CLOSE_ENOUGH ? 0 : steeringFrames - 1;
        } else if (!(dented && convex)) {
            watch(firm);
        }
        exemptTwistedCells();
        return steeringFrames > 0;
    }

    void steer(double h) {
        if (steeringFrames > 0) {
            motion.fit();
            motion.apply(1);
            exemptTwistedCells();
            shape.approach(RATE * h);
        }
    }

    void transfer(Snapshot snapshot) {
        tangledFrames = snapshot.value(tangledFrames);
        soundFrames = snapshot.value(soundFrames);
        steeringFrames = snapshot.value(steeringFrames);
        attempts = snapshot.value(attempts);
    }

    private void watch(boolean firm) {
        int inverted = areas.areClear() ? 0 : cells.countBelow(0);
        boolean mirrored = isMirroredBlob(firm) || 2 * inverted > cells.count();
        boolean tangled = mirrored
                || (firm
                        && (inverted > 0
                                || probes.countBelow(-0.3) > probes.count() / 100
                                || isWound(range.particles)));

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

    /** A cell that is inside out, or turned by more than a right angle, may have to pass through being flat. */
    private void exemptTwistedCells() {
        areas.exempt.clear();
        if (steeringFrames > 0) {
            shape.fit();
            for (int cell = 0; cell < cells.count(); cell++) {
                int a = cells.corner(cell, 0);
                int b = cells.corner(cell, 1);
                int c = cells.corner(cell, 2);
                areas.exempt.set(
                        cell, cells.area(cell) < 0 || shape.crossWithFitted(a, b, c) <= shape.crossWithFitted(a, c, b));
            }
        }
    }

    /** A firm blob that lies flat counts too: its springs would load up along the floor until it leapt. */
    private boolean isMirroredBlob(boolean firm) {
        if (convex) {
            shape.fit();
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
    private int winding(double[] x, double[] y, int[] loop) {
        int turns = 0;
        int a = range.first + loop[Math.floorMod(-2, loop.length)];
        int b = range.first + loop[loop.length - 1];
        for (int corner : loop) {
            int c = range.first + corner;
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
