package app.wobble.export;

import app.wobble.geometry.Numbers;
import app.wobble.scene.frame.Frame;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The frames of a clip, made one at a time and in order. Only the latest two of the run's are kept. */
public final class Reel {
    /** Frames: a time this near to a whole frame means that frame, as 60 × 0.1 need not be exactly 6. */
    private static final double ROUNDING = 1e-6;

    private final Run run;
    private final Clip clip;
    private final Progress progress;
    /** The frames that are shown to the observer: all from this number on. */
    private int firstObserved = Integer.MAX_VALUE;

    private Consumer<Frame> observer = frame -> {};
    private int stepped;
    private @Nullable Frame earlier;
    private @Nullable Frame latest;

    public Reel(Run run, Clip clip, Progress progress) {
        this.run = run;
        this.clip = clip;
        this.progress = progress;
        stepped = run.first() - 1;
    }

    /** Shows someone each of the run's frames as it is reached, from so many before the clip. */
    void observe(int lead, Consumer<Frame> each) {
        firstObserved = (int) clip.position(0) - lead;
        observer = each;
    }

    /** Between two of the run's frames, positions are interpolated. */
    public Frame frame(int index) {
        double position = clip.position(index);
        int whole = (int) (position + ROUNDING);
        double share = position - whole;
        report(stepped);
        Frame before = wholeFrame(whole);
        return share < ROUNDING ? before : wholeFrame(whole + 1).blendedFrom(before, share);
    }

    /** The run's own frame that is nearest to the moment. */
    Frame nearestFrame(int index) {
        return wholeFrame((int) (clip.position(index) + 0.5 + ROUNDING));
    }

    private Frame wholeFrame(int number) {
        if (earlier != null && earlier.number() == number) {
            return earlier;
        }
        if (latest == null || latest.number() != number) {
            while (stepped < number) {
                report(stepped);
                run.stepTo(++stepped);
                if (stepped >= firstObserved) {
                    observer.accept(run.frame(stepped));
                }
            }
            earlier = latest;
            latest = run.frame(number);
        }
        return latest;
    }

    private void report(int number) {
        progress.reached(Numbers.clamp(
                (number - run.first()) / Math.max(1, clip.position(clip.count()) - run.first()), 0, 1));
    }
}
