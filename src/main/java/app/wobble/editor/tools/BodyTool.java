package app.wobble.editor.tools;

import app.wobble.editor.Editor;
import app.wobble.editor.Selection;
import app.wobble.editor.controls.Control;
import app.wobble.editor.edits.Additions;
import app.wobble.editor.gestures.Gesture;
import app.wobble.editor.gestures.Overlay;
import app.wobble.editor.gestures.Pointer;
import app.wobble.scene.Body;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Adds a generated body: a click drops it as the options say, and a drag shapes it. */
final class BodyTool implements Tool {
    private final Editor editor;
    private final String kind;
    private final List<Control> options;
    private final Function<Gesture, Body> make;
    private Runnable afterwards = () -> {};
    private BiConsumer<Overlay, Gesture> guide = (overlay, gesture) -> {};

    /** @param kind what the body is called */
    BodyTool(Editor editor, String kind, List<Control> options, Function<Gesture, Body> make) {
        this.editor = editor;
        this.kind = kind;
        this.options = options;
        this.make = make;
    }

    /** Also does this after each body. */
    BodyTool then(Runnable action) {
        afterwards = action;
        return this;
    }

    /** Also draws this during a drag. */
    BodyTool guidedBy(BiConsumer<Overlay, Gesture> painter) {
        guide = painter;
        return this;
    }

    @Override
    public void release(Gesture gesture) {
        if (editor.edit("Add " + kind, scene -> Additions.withBody(scene, kind, make.apply(gesture)))) {
            // Or the sliders would seem to ignore the new body.
            editor.select(Selection.NONE);
            afterwards.run();
        }
    }

    @Override
    public void paint(Overlay overlay, Pointer pointer, @Nullable Gesture gesture) {
        if (gesture == null) {
            return;
        }
        overlay.preview(make.apply(gesture));
        if (gesture.dragged()) {
            guide.accept(overlay, gesture);
        }
    }

    @Override
    public List<Control> options() {
        return options;
    }
}
