package app.wobble.physics.constraints;

import app.wobble.physics.state.Snapshot;

/**
 * The work, in rows, that an island may spend beyond one sweep each way in a substep. It saves up while little happens,
 * so that a landing can be solved to the end. It depends on nothing but the island.
 */
final class SweepBudget {
    private static final int MOST_SAVED = 50_000;

    /** An island with more rows than this lives on its warm start, which converges over some substeps. */
    private static final int MOST_ROWS = 500;

    private int saved = MOST_SAVED;
    private int rows;

    /** Begins a substep, which earns one more sweep each way. */
    void earn(int rowsNow) {
        rows = rowsNow;
        saved = Math.min(MOST_SAVED, saved + rows);
    }

    boolean isLarge() {
        return rows > MOST_ROWS;
    }

    boolean canSpend() {
        return !isLarge() && rows <= saved;
    }

    /** Pays for one more sweep each way, if it can. */
    boolean spend() {
        boolean able = canSpend();
        saved -= able ? rows : 0;
        return able;
    }

    void transfer(Snapshot snapshot) {
        saved = snapshot.value(saved);
    }
}
