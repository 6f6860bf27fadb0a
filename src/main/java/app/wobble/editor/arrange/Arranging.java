package app.wobble.editor.arrange;

import app.wobble.editor.Commands;
import app.wobble.editor.Editor;
import app.wobble.editor.Selection;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.Frame;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The commands that nudge, turn, scale and flip the selection. */
public final class Arranging {
    /** Radians: a twenty-fourth of a turn, which is 15°. */
    public static final double TURN_STEP = Numbers.TAU / 24;

    private static final double SCALE_STEP = 1.25;

    /** Nudges from one snapping point to the next, which makes each one or two points long. */
    private static final int NUDGES_PER_STEP = 25;

    private static final int NUDGES_PER_STRIDE = 10;

    /** Nudges that are not yet committed: the frame that they began with, their sum, and the scene that they made. */
    private record Held(Frame start, Selection selection, Vec2 offset, Scene made) {}

    private final Editor editor;
    private final Snapping snapping;
    private @Nullable Held held;

    public Arranging(Editor editor) {
        this.editor = editor;
        snapping = editor.snapping();
    }

    /** Moves the selection a little. A key that is held down nudges again and again, until {@link #endNudge}. */
    public void nudge(Vec2 direction, boolean far) {
        if (!hasSelection()) {
            return;
        }
        Held before = heldNudges().orElseGet(() -> new Held(settled(), editor.selection(), Vec2.ZERO, editor.scene()));
        double step = snapping.step() / (snapping.toGrid() ? 1 : NUDGES_PER_STEP) * (far ? NUDGES_PER_STRIDE : 1);
        Vec2 offset = before.offset.plus(direction.times(step));
        boolean allowed = Corner.selectedIn(before.start, before.selection)
                .map(corner -> editor.preview(
                        "Nudge corner", scene -> corner.movedTo(corner.place().plus(offset))))
                .orElseGet(() -> new Transformed(before.start, before.selection, Transform.move(offset))
                        .preview(editor, "Nudge"));
        if (allowed) {
            held = new Held(before.start, before.selection, offset, editor.scene());
        }
    }

    /** Makes the nudges so far one step of history. */
    public void endNudge() {
        if (heldNudges().isPresent()) {
            editor.commit();
        }
        held = null;
    }

    /** By steps of 15°, counter-clockwise. */
    public void turn(int steps) {
        apply("Rotate", middle -> Transform.turn(middle, steps * TURN_STEP));
    }

    /** By steps of a quarter, or down again if negative. */
    public void scale(int steps) {
        double factor = StrictMath.pow(SCALE_STEP, steps);
        apply("Scale", middle -> Transform.stretch(middle, factor, factor));
    }

    public void flipHorizontally() {
        apply("Flip", middle -> Transform.stretch(middle, -1, 1));
    }

    public void flipVertically() {
        apply("Flip", middle -> Transform.stretch(middle, 1, -1));
    }

    private void apply(String name, Function<Vec2, Transform> about) {
        if (hasSelection()) {
            Frame frame = settled();
            Selection selection = editor.selection();
            new Transformed(
                            frame,
                            selection,
                            about.apply(Extent.of(frame, selection).center()))
                    .preview(editor, name);
            editor.commit();
        }
    }

    // By identity: any other edit, an undo or a commit since then ends the series.
    @SuppressWarnings("ReferenceEquality")
    private Optional<Held> heldNudges() {
        return Optional.ofNullable(held)
                .filter(nudges -> nudges.made == editor.scene()
                        && nudges.made != editor.document().committed()
                        && nudges.selection == editor.selection());
    }

    private Frame settled() {
        editor.commit();
        editor.playback().catchUp();
        return editor.frame();
    }

    private boolean hasSelection() {
        if (editor.selection().isEmpty()) {
            editor.notice(Commands.NOTHING_SELECTED);
        }
        return !editor.selection().isEmpty();
    }
}
