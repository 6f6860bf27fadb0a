package app.wobble.export.encode;

/** Frame lengths for formats that count in whole ticks. */
final class Delays {
    private Delays() {}

    /** Rounds each frame's start rather than its length, so that the error never adds up. */
    static long of(int index, int fps, int ticksPerSecond) {
        return Math.round((index + 1.0) * ticksPerSecond / fps) - Math.round((double) index * ticksPerSecond / fps);
    }
}
