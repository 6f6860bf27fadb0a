package app.wobble.playback;

/** Judges from its recent times whether a kind of work is too slow for the thread that draws. Untried work is. */
final class Effort {
    /** Nanoseconds. The two are apart so that work on the border does not change threads on every frame. */
    private static final double HEAVY = 3e6;

    private static final double LIGHT = 1e6;

    /** The weight of the latest time in the running mean. */
    private static final double WEIGHT = 0.2;

    private double mean = HEAVY;
    private boolean heavy = true;

    void note(long nanos) {
        mean += WEIGHT * (nanos - mean);
        heavy = mean > (heavy ? LIGHT : HEAVY);
    }

    boolean heavy() {
        return heavy;
    }
}
