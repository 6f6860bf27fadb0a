package app.wobble.bench.engines;

import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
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

    public double[] lastPose() {
        return poses.get(poses.size() - 1);
    }

    /** Milliseconds per frame over the first so many. */
    public double mean(int frames) {
        return total(0, frames) / frames;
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

    /**
     * Joins two runs of the same thing, taking each second of the scene from the one that was faster in it. A busy
     * machine only ever adds time, and would spoil a long run more surely than a short one.
     */
    public Run orFaster(Run other) {
        if (other.frames() > frames()) {
            return other.orFaster(this);
        }
        List<Double> best = new ArrayList<>();
        for (int from = 0; from < other.frames(); from += Frame.PER_SECOND) {
            int end = Math.min(from + Frame.PER_SECOND, other.frames());
            Run faster = total(from, end) <= other.total(from, end) ? this : other;
            best.addAll(faster.millis.subList(from, end));
        }
        best.addAll(millis.subList(other.frames(), frames()));
        return new Run(best, poses);
    }

    private double total(int from, int end) {
        return millis.subList(from, end).stream()
                .mapToDouble(Double::doubleValue)
                .sum();
    }
}
