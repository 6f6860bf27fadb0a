package app.wobble.editor.tools;

import app.wobble.editor.Editor;
import app.wobble.editor.Hit;
import app.wobble.editor.Join;
import app.wobble.editor.Picker;
import app.wobble.editor.Selection;
import app.wobble.editor.edits.Hinges;
import app.wobble.editor.gestures.EditingMarks;
import app.wobble.editor.gestures.Gesture;
import app.wobble.editor.gestures.Overlay;
import app.wobble.editor.gestures.Pointer;
import app.wobble.editor.handles.Handle;
import app.wobble.editor.handles.HingeHandles;
import app.wobble.render.Palette;
import app.wobble.scene.Link;
import app.wobble.scene.frame.Frame;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Hinges the two topmost bodies at a point, or one body to the room. It also works the stops of a selected hinge. */
final class HingeTool implements Tool {
    private final Editor editor;
    private @Nullable Handle held;

    HingeTool(Editor editor) {
        this.editor = editor;
    }

    @Override
    public boolean snaps() {
        return false;
    }

    /** On the press, since running bodies will have moved on by the release. */
    @Override
    public void press(Gesture gesture) {
        held = HingeHandles.of(editor).at(gesture.from()).orElse(null);
        if (held != null) {
            return;
        }
        Frame frame = editor.frame();
        Picker picker = editor.picker();
        Optional<Link> known = picker.hinge(gesture.from());
        int[] bodies = picker.bodiesAt(gesture.from());
        if (known.isPresent()) {
            editor.select(Selection.of(Join.of(frame.scene(), known.get())));
        } else if (bodies.length == 0) {
            editor.notice("A hinge needs a body. Click on one, or where two overlap.");
        } else if (editor.preview(
                "Add hinge",
                scene -> Hinges.between(
                        frame, bodies.length > 1 ? bodies[1] : -1, bodies[0], gesture.from(), picker.reach()))) {
            List<Link> links = editor.scene().links();
            editor.select(Selection.of(Join.of(editor.scene(), links.get(links.size() - 1))));
        }
    }

    @Override
    public void drag(Gesture gesture) {
        if (held != null && gesture.dragged()) {
            held.drag().by(gesture.offset(), gesture.now().shift());
        }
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
    public void paintAlways(Overlay overlay) {
        new EditingMarks(editor, overlay).handles(HingeHandles.of(editor));
    }

    @Override
    public void paint(Overlay overlay, Pointer pointer, @Nullable Gesture gesture) {
        int[] bodies = gesture == null ? editor.picker().bodiesAt(pointer.at()) : new int[0];
        Arrays.stream(bodies).limit(2).forEach(body -> overlay.highlight(new Hit.OnBody(body), Palette.ACCENT));
        if (bodies.length > 0) {
            overlay.circle(pointer.at(), editor.picker().reach(), Palette.WHITE);
        }
    }
}
