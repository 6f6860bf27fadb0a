package app.wobble.editor;

import app.wobble.playback.Playback;
import app.wobble.scene.frame.Frame;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;

/**
 * The shift of one step of history, and which frames of the run have had it. Those from before it was made have not,
 * nor has a run that was played on from them, and there an undo must leave the particles alone.
 */
final class RunningMove {
    /** From this frame on the run has the move, or lacks it. A branch further back replaces the frame before. */
    private record Turn(int frame, WeakReference<Frame> before, boolean made) {}

    private final Playback playback;
    private final Shift shift;
    private final List<Turn> turns = new ArrayList<>();
    private WeakReference<Frame> origin;
    private boolean madeAtOrigin;
    private boolean made = true;

    /** For a shift that has just reached the frame on screen. */
    RunningMove(Playback playback, Shift shift) {
        this.playback = playback;
        this.shift = shift;
        origin = new WeakReference<>(recorded(0));
        noteTurn();
    }

    /** Undoes it or makes it again, and returns how the particles on screen must move to follow. */
    Shift toggle() {
        boolean shown = isShown();
        made = !made;
        noteTurn();
        return shown == made ? Shift.NONE : made ? shift : shift.reversed();
    }

    private boolean isShown() {
        // A run that has begun afresh began from the scene as it stood.
        if (!origin.refersTo(recorded(0))) {
            origin = new WeakReference<>(recorded(0));
            madeAtOrigin = made;
            turns.clear();
        }
        turns.removeIf(
                turn -> turn.frame > playback.latest().number() || !turn.before.refersTo(recorded(turn.frame - 1)));
        return turns.isEmpty() ? madeAtOrigin : turns.get(turns.size() - 1).made;
    }

    private void noteTurn() {
        int frame = playback.latest().number();
        turns.add(new Turn(frame, new WeakReference<>(recorded(frame - 1)), made));
    }

    private Frame recorded(int number) {
        return playback.recording().frame(number);
    }
}
