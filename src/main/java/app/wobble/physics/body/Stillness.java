package app.wobble.physics.body;

import app.wobble.physics.collision.Collider;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Snapshot;
import app.wobble.scene.frame.Frame;

/** Judges whether a body is at rest by how far it moves, since speed is zero at the top of every swing. */
public final class Stillness {
    /** Frames in one spell of watching. Rest takes two spells. */
    private static final int SPELL = 30;

    /** The share of its size that a body may move in a spell, when it touches something and when it does not. */
    private static final double SUPPORTED = 3e-4;

    private static final double ALOFT = 1e-6;

    private final Collider collider;
    private final double[] anchorX;
    private final double[] anchorY;
    private double anchorAngle;
    private int frames;

    /** The furthest move in this spell and in the one before, as a share of its size. */
    private double moved;

    private double movedBefore;
    private boolean still;

    Stillness(Collider collider) {
        this.collider = collider;
        anchorX = new double[collider.range.count];
        anchorY = new double[collider.range.count];
        forget();
    }

    /**
     * Watches the body for one more frame, and says whether it is at rest.
     *
     * @param noise m/s that the solver leaves unresolved
     */
    public boolean watch(double noise) {
        ParticleRange range = collider.range;
        double furthest = 0;
        for (int i = 0; i < range.count; i++) {
            double away = Math.abs(range.particles.x[range.first + i] - anchorX[i])
                    + Math.abs(range.particles.y[range.first + i] - anchorY[i]);
            furthest = away > furthest ? away : furthest;
        }
        moved = Math.max(moved, furthest / collider.size);
        // A wheel may turn on the spot.
        moved = collider.rigid == null ? moved : Math.max(moved, Math.abs(collider.rigid.angle() - anchorAngle));
        double allowed = collider.touching ? SUPPORTED : ALOFT;
        still &= moved <= allowed;
        if (++frames == SPELL) {

            // A move that grows past that noise is something starting to topple or slide.
            double jitter = Math.max(ALOFT, noise * SPELL / Frame.PER_SECOND / collider.size);
            boolean dwindling = moved <= Math.max(movedBefore, jitter);
            still = Math.max(movedBefore, moved) <= allowed && dwindling;
            beginSpell(moved);
        }
        return still;
    }

    public void forget() {
        still = false;
        beginSpell(Double.POSITIVE_INFINITY);
    }

    void transfer(Snapshot snapshot) {
        snapshot.array(anchorX);
        snapshot.array(anchorY);
        anchorAngle = snapshot.value(anchorAngle);
        frames = snapshot.value(frames);
        moved = snapshot.value(moved);
        movedBefore = snapshot.value(movedBefore);
        still = snapshot.value(still);
    }

    private void beginSpell(double before) {
        ParticleRange range = collider.range;
        System.arraycopy(range.particles.x, range.first, anchorX, 0, range.count);
        System.arraycopy(range.particles.y, range.first, anchorY, 0, range.count);
        anchorAngle = collider.rigid == null ? 0 : collider.rigid.angle();
        movedBefore = before;
        moved = 0;
        frames = 0;
    }
}
