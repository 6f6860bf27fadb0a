package app.wobble.editor.tools;

import app.wobble.editor.Editor;
import app.wobble.editor.gestures.Gesture;
import app.wobble.editor.gestures.Overlay;
import app.wobble.editor.gestures.Pointer;
import app.wobble.geometry.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Cuts the run, never the design. */
final class KnifeTool implements Tool {
    /** The blade is the last few places of the pointer, so that what moves between two of them is still cut. */
    private static final int BLADE = 6;

    private final Editor editor;
    private final List<Vec2> trail = new ArrayList<>();

    KnifeTool(Editor editor) {
        this.editor = editor;
    }

    @Override
    public boolean snaps() {
        return false;
    }

    @Override
    public void press(Gesture gesture) {
        if (editor.frame().number() == 0) {
            editor.setPlaying(true);
        }
        trail.clear();
        trail.add(gesture.from());
    }

    @Override
    public void drag(Gesture gesture) {
        trail.add(gesture.to());
        List<Vec2> blade = trail.subList(Math.max(0, trail.size() - BLADE), trail.size());
        IntStream.range(1, blade.size()).forEach(i -> editor.playback().cut(blade.get(i - 1), blade.get(i)));
    }

    @Override
    public void paint(Overlay overlay, Pointer pointer, @Nullable Gesture gesture) {
        if (gesture != null) {
            overlay.path(trail, Overlay.DANGER);
        }
        overlay.dot(pointer.at(), 2.5, Overlay.DANGER);
    }
}
