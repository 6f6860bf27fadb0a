package app.wobble.editor.tools;

import app.wobble.editor.Editor;
import app.wobble.editor.edits.Poses;
import app.wobble.editor.edits.Riding;
import app.wobble.editor.gestures.Gesture;
import app.wobble.editor.gestures.Overlay;
import app.wobble.editor.gestures.Pointer;
import app.wobble.render.Palette;
import app.wobble.scene.frame.Frame;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Pins a particle where it is, or frees it. A pin on an obstacle rides on that. */
final class PinTool implements Tool {
    private final Editor editor;

    PinTool(Editor editor) {
        this.editor = editor;
    }

    @Override
    public boolean snaps() {
        return false;
    }

    /** On the press, since a running particle will have moved on by the release. */
    @Override
    public void press(Gesture gesture) {
        Frame frame = editor.frame();
        editor.picker()
                .particle(gesture.from())
                .ifPresent(hit -> editor.preview(
                        hit.design(frame).pinned() ? "Unpin" : "Pin",
                        scene -> Riding.dropped(
                                editor,
                                Poses.withPinToggled(
                                        frame, hit.body(), hit.design(frame).id()),
                                Map.of(hit.design(frame).id(), hit.position(frame)))));
    }

    @Override
    public void release(Gesture gesture) {
        editor.commit();
    }

    @Override
    public boolean cancel() {
        editor.cancel();
        return false;
    }

    @Override
    public void paint(Overlay overlay, Pointer pointer, @Nullable Gesture gesture) {
        editor.picker().particle(pointer.at()).ifPresent(hit -> overlay.highlight(hit, Palette.WHITE));
    }
}
