package app.wobble.editor.tools;

import app.wobble.editor.Editor;
import app.wobble.editor.Hit;
import app.wobble.editor.edits.Removal;
import app.wobble.editor.gestures.Gesture;
import app.wobble.editor.gestures.Overlay;
import app.wobble.editor.gestures.Pointer;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Erases what the pointer passes over. One sweep erases one kind of thing, so a slip does not take a whole body. */
final class EraseTool implements Tool {
    /** Points between the places that a sweep tries: less than the picker's reach, so that it leaves no gaps. */
    private static final double STRIDE = 4;

    private final Editor editor;
    private @Nullable Hit first;
    private @Nullable Pointer swept;

    EraseTool(Editor editor) {
        this.editor = editor;
    }

    @Override
    public boolean snaps() {
        return false;
    }

    @Override
    public void press(Gesture gesture) {
        first = null;
        swept = null;
        erase(gesture.now());
    }

    @Override
    public void drag(Gesture gesture) {
        if (gesture.dragged()) {
            sweep(swept == null ? gesture.start() : swept, gesture.now());
            swept = gesture.now();
        }
    }

    @Override
    public void release(Gesture gesture) {
        first = null;
        editor.commit();
    }

    @Override
    public boolean cancel() {
        first = null;
        editor.cancel();
        return false;
    }

    @Override
    public void paint(Overlay overlay, Pointer pointer, @Nullable Gesture gesture) {
        target(pointer).ifPresent(hit -> overlay.highlight(hit, Overlay.DANGER));
    }

    private Optional<Hit> target(Pointer pointer) {
        Hit model = first;
        Optional<Hit> hit = pointer.shift()
                ? editor.picker().spring(pointer.at()).map(Hit.class::cast)
                : editor.picker().anything(pointer.at());
        return hit.filter(found -> model == null || found.getClass() == model.getClass());
    }

    /** A quick hand is reported only every few dozen points. */
    private void sweep(Pointer from, Pointer to) {
        int strides = Math.max(1, (int) Math.ceil(from.pixel().distanceTo(to.pixel()) / STRIDE));
        for (int stride = 1; stride <= strides; stride++) {
            double share = (double) stride / strides;
            erase(new Pointer(from.at().toward(to.at(), share), from.pixel().toward(to.pixel(), share), to.shift()));
        }
    }

    private void erase(Pointer pointer) {
        editor.playback().catchUp();
        target(pointer).ifPresent(hit -> {
            first = hit;
            editor.preview("Erase", committed -> Removal.of(editor.frame().scene(), hit.selection(editor.frame())));
        });
    }
}
