package app.wobble.editor.tools;

import app.wobble.editor.Editor;
import app.wobble.editor.gestures.Anchor;
import app.wobble.editor.gestures.Gesture;
import app.wobble.editor.gestures.Overlay;
import app.wobble.editor.gestures.Pointer;
import app.wobble.geometry.Vec2;
import app.wobble.instruments.RulerEnds;
import app.wobble.instruments.RulerEnds.End;
import app.wobble.instruments.RulerPainter;
import app.wobble.instruments.Subject;
import app.wobble.render.Look;
import app.wobble.render.Palette;
import app.wobble.render.Viewport;
import app.wobble.render.surface.Surface;
import app.wobble.scene.frame.Frame;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Measures length and angle. It stays while other tools are used, and is no part of the scene. */
public final class Ruler implements Tool {
    /** Points within which a press takes hold of an end. */
    private static final double REACH = 10;

    private final Editor editor;

    /** None, or two. */
    private List<End> ends = List.of();

    /** During a gesture: the ends as they were before it, and which of them it took hold of, or -1. */
    private @Nullable List<End> before;

    private int taken = -1;
    private End pressed = new End(Vec2.ZERO, null);

    Ruler(Editor editor) {
        this.editor = editor;
        editor.addOverprint(this::print);
        editor.beforeOpen(this::remove);
    }

    public Optional<RulerEnds> ends() {
        return ends.isEmpty() ? Optional.empty() : Optional.of(new RulerEnds(ends.get(0), ends.get(1)));
    }

    public Optional<RulerEnds.Reading> reading(Frame frame) {
        return ends().map(ruler -> ruler.readIn(frame));
    }

    public void remove() {
        ends = List.of();
        editor.changed();
    }

    @Override
    public void press(Gesture gesture) {
        before = ends;
        taken = endNear(gesture.from());
        pressed = endAt(gesture.start());
    }

    @Override
    public void drag(Gesture gesture) {
        if (gesture.dragged()) {
            End moved = endAt(gesture.now());
            ends = taken == 0 ? List.of(moved, ends.get(1)) : List.of(taken == 1 ? ends.get(0) : pressed, moved);
        }
    }

    @Override
    public void release(Gesture gesture) {
        before = null;
        if (!gesture.dragged() && taken < 0) {
            remove();
        }
    }

    @Override
    public boolean cancel() {
        if (before == null) {
            return false;
        }
        ends = before;
        before = null;
        return true;
    }

    @Override
    public void paint(Overlay overlay, Pointer pointer, @Nullable Gesture gesture) {
        int near = gesture == null ? endNear(pointer.at()) : -1;
        if (near >= 0) {
            overlay.dot(ends.get(near).position(editor.playback().shown()), 6, Palette.ACCENT);
        } else if (!pointer.shift()) {
            editor.picker().particle(pointer.at()).ifPresent(hit -> overlay.highlight(hit, Palette.ACCENT));
        }
    }

    private End endAt(Pointer pointer) {
        Optional<Anchor> anchor = pointer.shift() ? Optional.empty() : Anchor.at(editor, pointer.at());
        return new End(
                pointer.at(),
                anchor.map(particle -> new Subject(Set.of(particle.particleId())))
                        .orElse(null));
    }

    private int endNear(Vec2 point) {
        for (int i = ends.size() - 1; i >= 0; i--) {
            if (editor.camera().pointsBetween(ends.get(i).position(editor.frame()), point) < REACH) {
                return i;
            }
        }
        return -1;
    }

    private void print(Surface surface, Viewport viewport, Look look, Frame frame) {
        ends().ifPresent(ruler -> RulerPainter.paint(ruler, frame, surface, viewport, look));
    }
}
