package app.wobble.editor.tools;

import app.wobble.editor.Editor;
import app.wobble.editor.gestures.Gesture;
import app.wobble.editor.gestures.Overlay;
import app.wobble.editor.gestures.Pointer;
import org.jspecify.annotations.Nullable;

/** Stands in for every tool in play mode. It can only grab. */
final class PlayTool implements Tool {
    private final Editor editor;

    PlayTool(Editor editor) {
        this.editor = editor;
    }

    @Override
    public boolean snaps() {
        return false;
    }

    @Override
    public void press(Gesture gesture) {
        editor.picker()
                .anything(gesture.from())
                .filter(hit -> editor.playback().playing())
                .ifPresent(hit -> Grabbing.take(editor, hit, gesture.from()));
    }

    @Override
    public void drag(Gesture gesture) {
        editor.playback().dragTo(gesture.to());
    }

    @Override
    public void release(Gesture gesture) {
        editor.playback().release();
    }

    @Override
    public boolean cancel() {
        editor.playback().release();
        return true;
    }

    @Override
    public void paint(Overlay overlay, Pointer pointer, @Nullable Gesture gesture) {
        Grabbing.paint(editor, overlay, pointer);
    }
}
