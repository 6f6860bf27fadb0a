package app.wobble.editor.tools;

import app.wobble.editor.Editor;
import app.wobble.editor.Hit;
import app.wobble.editor.Selection;
import app.wobble.editor.gestures.Gesture;
import app.wobble.editor.gestures.Overlay;
import app.wobble.editor.gestures.Pointer;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Label;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Adds a label. One that is put on a body travels with it. */
final class LabelTool implements Tool {
    /** Points: how high a new one is on the canvas. */
    private static final double SIZE = 22;

    private final Editor editor;

    LabelTool(Editor editor) {
        this.editor = editor;
    }

    @Override
    public void release(Gesture gesture) {
        Integer body = bodyAt(gesture.to());
        Label label = Label.of("Label", gesture.to().minus(editor.frame().travelOf(body)))
                .withBody(body)
                .withSize(Numbers.rounded(SIZE / editor.camera().viewport().scale(), 2));
        if (editor.edit("Add label", scene -> scene.plus(label))) {
            editor.select(Selection.ofScenery(label.id()));
        }
    }

    @Override
    public void paint(Overlay overlay, Pointer pointer, @Nullable Gesture gesture) {
        Integer body = bodyAt(pointer.at());
        if (body != null) {
            overlay.highlight(new Hit.OnBody(body), Overlay.FAINT);
        }
    }

    private @Nullable Integer bodyAt(Vec2 point) {
        return Arrays.stream(editor.picker().bodiesAt(point))
                .boxed()
                .findFirst()
                .orElse(null);
    }
}
