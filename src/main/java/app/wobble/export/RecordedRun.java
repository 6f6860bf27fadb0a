package app.wobble.export;

import app.wobble.scene.frame.Frame;
import java.util.List;

/** Frames that have run already, with whatever was done to them. There is at least one, and they have no gaps. */
public record RecordedRun(List<Frame> frames) implements Run {
    @Override
    public int first() {
        return frames.get(0).number();
    }

    @Override
    public int last() {
        return first() + frames.size() - 1;
    }

    @Override
    public void stepTo(int number) {
        // Every frame is at hand.
    }

    /** A number outside the recording gives its nearest end. */
    @Override
    public Frame frame(int number) {
        return frames.get(Math.max(0, Math.min(number - first(), frames.size() - 1)));
    }

    @Override
    public Run restarted() {
        return this;
    }
}
