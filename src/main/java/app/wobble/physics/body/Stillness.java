package app.wobble.physics.body;

import app.wobble.physics.collision.Collider;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Snapshot;

/** Judges whether a body is at rest by how far it moves, since speed is zero at the top of every swing. */
public final class Stillness {
    /** Frames in one spell of watching. Rest takes two spells. */
    private static final int SPELL = 30;

    /** The share of its size that a body may move in a spell, when it touches something and when it does not. */
    private static final double SUPPORTED = 3e-4;

    private static final double ALOFT = 1e-6;

    /** A pile may creep on for minutes, too slowly to see. This much counts as rest after this many dwindling spells. */
    private static final double CREEPING = 2e-3;

    private static final int CREEPING_SPELLS = 8;

    private final Collider collider;
    private final double[] anchorX;
    private final double[] anchorY;
    private int frames;

    /** The furthest move in this spell and in the one before, as a share of its size. */
    private double moved;

    private double movedBefore;
    private boolean still;

    /** How many spells it has only crept for, and how far in the first of them. */
    private int creepingSpells;

    private double firstCreep;

    Stillness(Collider collider) {
        this.collider = collider;
        anchorX = new double[collider.range.count];
        anchorY = new double[collider.range.count];
        forget();
    }

    /** Watches the body for one more frame, and says whether it is at rest. */
    public boolean watch() {
        ParticleRange range = collider.range;
        double furthest = 0;
        for (int i = 0; i < range.count; i++) {
            double away = Math.abs(range.particles.x[range.first + i] - anchorX[i])
                    + Math.abs(range.particles.y[range.first + i] - anchorY[i]);
            furthest = away > furthest ? away : furthest;
        }
        moved = Math.max(moved, furthest / collider.size);
        double allowed = !collider.touching
                ? ALOFT
                : creepingSpells >= CREEPING_SPELLS ? Math.max(SUPPORTED, 0.95 * firstCreep) : SUPPORTED;
        still &= moved <= allowed;
        if (++frames == SPELL) {
            creepingSpells = moved <= CREEPING ? creepingSpells + 1 : 0;
            firstCreep = creepingSpells == 1 ? moved : firstCreep;
            // A move that grows, however small, is something starting to topple or slide.
            boolean dwindling =
                    moved <= Math.max(movedBefore, ALOFT) || (creepingSpells > CREEPING_SPELLS && moved < firstCreep);
            still = Math.max(movedBefore, moved) <= allowed && dwindling;
            beginSpell(moved);
        }
        return still;
    }

    public void forget() {
        still = false;
        creepingSpells = 0;
        beginSpell(Double.POSITIVE_INFINITY);
    }

    void transfer(Snapshot snapshot) {
        snapshot.array(anchorX);
        snapshot.array(anchorY);
        frames = snapshot.value(frames);
        moved = snapshot.value(moved);
        movedBefore = snapshot.value(movedBefore);
        still = snapshot.value(still);
        creepingSpells = snapshot.value(creepingSpells);
        firstCreep = snapshot.value(firstCreep);
    }

    private void beginSpell(double before) {
        ParticleRange range = collider.range;
        System.arraycopy(range.particles.x, range.first, anchorX, 0, range.count);
        System.arraycopy(range.particles.y, range.first, anchorY, 0, range.count);
        movedBefore = before;
        moved = 0;
        frames = 0;
    }
}
