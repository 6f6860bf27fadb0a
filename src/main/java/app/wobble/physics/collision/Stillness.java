package app.wobble.physics.collision;

import app.wobble.physics.state.Collider;
import java.util.Arrays;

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

    private final Space space;
    private final double[] anchorX;
    private final double[] anchorY;
    private final int[] frames;

    /** For each collider: the furthest move in this spell and in the one before, as a share of its size. */
    private final double[] moved;

    private final double[] movedBefore;
    private final boolean[] still;

    /** For each collider: how many spells it has only crept for, and how far in the first of them. */
    private final int[] creepingSpells;

    private final double[] firstCreep;

    public Stillness(Space space) {
        this.space = space;
        anchorX = space.particles.x.clone();
        anchorY = space.particles.y.clone();
        frames = new int[space.colliders.length];
        moved = new double[frames.length];
        movedBefore = new double[frames.length];
        still = new boolean[frames.length];
        creepingSpells = new int[frames.length];
        firstCreep = new double[frames.length];
        Arrays.fill(movedBefore, Double.POSITIVE_INFINITY);
    }

    /** Watches a body for one more frame, and says whether it is at rest. */
    public boolean watch(int index) {
        Collider collider = space.colliders[index];
        double furthest = 0;
        for (int i = collider.first; i < collider.end; i++) {
            furthest = Math.max(
                    furthest,
                    Math.abs(space.particles.x[i] - anchorX[i]) + Math.abs(space.particles.y[i] - anchorY[i]));
        }
        moved[index] = Math.max(moved[index], furthest / collider.size);
        double allowed = !collider.touching
                ? ALOFT
                : creepingSpells[index] >= CREEPING_SPELLS ? Math.max(SUPPORTED, 0.95 * firstCreep[index]) : SUPPORTED;
        still[index] &= moved[index] <= allowed;
        if (++frames[index] == SPELL) {
            creepingSpells[index] = moved[index] <= CREEPING ? creepingSpells[index] + 1 : 0;
            firstCreep[index] = creepingSpells[index] == 1 ? moved[index] : firstCreep[index];
            // A move that grows, however small, is something starting to topple or slide.
            boolean dwindling = moved[index] <= Math.max(movedBefore[index], ALOFT)
                    || (creepingSpells[index] > CREEPING_SPELLS && moved[index] < firstCreep[index]);
            still[index] = Math.max(movedBefore[index], moved[index]) <= allowed && dwindling;
            beginSpell(index, moved[index]);
        }
        return still[index];
    }

    public void forget(int index) {
        still[index] = false;
        creepingSpells[index] = 0;
        beginSpell(index, Double.POSITIVE_INFINITY);
    }

    private void beginSpell(int index, double before) {
        Collider collider = space.colliders[index];
        System.arraycopy(space.particles.x, collider.first, anchorX, collider.first, collider.end - collider.first);
        System.arraycopy(space.particles.y, collider.first, anchorY, collider.first, collider.end - collider.first);
        movedBefore[index] = before;
        moved[index] = 0;
        frames[index] = 0;
    }
}
