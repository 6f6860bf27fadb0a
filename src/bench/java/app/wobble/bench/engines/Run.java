package app.wobble.bench.engines;

import java.util.List;

/**
 * What a timed run gave.
 *
 * @param millis what each frame took
 * @param poses from its last second, oldest first
 */
public record Run(List<Double> millis, List<double[]> poses) {
    public int frames() {
        return millis.size();
    }

    /** Milliseconds per frame over the first so many. */
    public double mean(int frames) {
        return millis.stream().limit(frames).mapToDouble(Double::doubleValue).sum() / frames;
    }

    /** How many frames both runs reached. Cost changes as a scene settles, so only these can be compared. */
    public int sharedFrames(Run other) {
        return Math.min(frames(), other.frames());
    }

    /** How many times as long as the other this run took, over the frames that both reached. */
    public double over(Run other) {
        int shared = sharedFrames(other);
        return mean(shared) / other.mean(shared);
    }
}
