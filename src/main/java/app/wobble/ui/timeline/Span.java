package app.wobble.ui.timeline;

import app.wobble.geometry.Numbers;
import app.wobble.scene.frame.Frame;

/**
 * The stretch of time that the track shows, in frames. It grows in jumps, so that the cursor is seen to move.
 *
 * @param tick frames between two labels
 */
record Span(int from, int to, int tick) {
    /** Seconds between labels. */
    private static final int[] TICKS = {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600};

    private static final int TICKS_SHOWN = 10;

    static Span holding(int first, int last) {
        Span span = new Span(0, 0, 1);
        for (int i = 0; i < TICKS.length && span.to <= last; i++) {
            int tick = TICKS[i] * Frame.PER_SECOND;
            span = new Span(first - first % tick, first - first % tick + TICKS_SHOWN * tick, tick);
        }
        return span;
    }

    /** From 0 at its beginning to 1 at its end. */
    double shareOf(int frame) {
        return Numbers.clamp(((double) frame - from) / (double) (to - from), 0, 1);
    }

    int frameAt(double share) {
        return from + (int) Math.round(Numbers.clamp(share, 0, 1) * (to - from));
    }
}
