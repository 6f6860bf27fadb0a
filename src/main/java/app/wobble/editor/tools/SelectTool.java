package app.wobble.editor.tools;

import app.wobble.editor.Editor;
import app.wobble.editor.Hit;
import app.wobble.editor.Selection;
import app.wobble.editor.Shift;
import app.wobble.editor.edits.Poses;
import app.wobble.geometry.Vec2;
import app.wobble.playback.Playback;
import app.wobble.render.Palette;
import app.wobble.scene.frame.Frame;
import org.jspecify.annotations.Nullable;

/** Selects, and drags: a drag is a temporary grab while the scene plays, and a move while it is paused. */
final class SelectTool implements Tool {
    private enum Mode {
        IDLE,
        BOXING,
        GRABBING,
        MOVING
    }

    private final Editor editor;
    private Mode mode = Mode.IDLE;

    /** The selection and the frame when the press came. Drags are worked out from them. */
    private Selection before = Selection.NONE;

    private Frame start;

    /** What a click selects, and what a drag moves. */
    private Selection pressed = Selection.NONE;

    private Selection moved = Selection.NONE;

    SelectTool(Editor editor) {
        this.editor = editor;
        start = editor.frame();
    }

    @Override
    public void press(Gesture gesture) {
        before = editor.selection();
        start = editor.frame();
        Hit hit = editor.picker().anything(gesture.from()).orElse(null);
        pressed = hit == null ? Selection.NONE : hit.selection(start);
        if (hit == null) {
            mode = Mode.BOXING;
        } else if (editor.playback().playing() && grab(hit, gesture.from())) {
            mode = Mode.GRABBING;
        } else {
            mode = Mode.MOVING;
            moved = before.covers(pressed) && !editor.playback().playing() ? before : dragged(hit, gesture.from());
        }
    }

    @Override
    public void drag(Gesture gesture) {
        if (mode == Mode.GRABBING) {
            editor.playback().dragTo(gesture.to());
        } else if (mode == Mode.BOXING && gesture.dragged()) {
            Selection boxed = Selection.within(editor.frame(), gesture.box());
            editor.select(gesture.start().shift() ? before.plus(boxed) : boxed);
        } else if (mode == Mode.MOVING && gesture.dragged()) {
            editor.select(moved);
            editor.preview(
                    "Move",
                    scene -> Poses.moved(start, moved.particlesAndEnds(), moved.obstacles(), gesture.offset()),
                    new Shift(moved.particlesAndEnds(), gesture.offset()));
        }
    }

    @Override
    public void release(Gesture gesture) {
        editor.playback().release();
        editor.commit();
        if (!gesture.dragged()) {
            editor.select(gesture.start().shift() ? before.toggled(pressed) : pressed);
        }
        mode = Mode.IDLE;
    }

    @Override
    public boolean cancel() {
        if (mode == Mode.IDLE) {
            return false;
        }
        editor.playback().release();
        editor.cancel();
        editor.select(before);
        mode = Mode.IDLE;
        return true;
    }

    @Override
    public void paint(Overlay overlay, Pointer pointer, @Nullable Gesture gesture) {
        if (gesture == null) {
            editor.picker()
                    .anything(pointer.at())
                    .ifPresent(hit ->
                            overlay.highlight(hit, hit instanceof Hit.OnParticle ? Palette.WHITE : Overlay.FAINT));
        } else if (mode == Mode.BOXING && gesture.dragged()) {
            overlay.box(gesture.box(), Palette.ACCENT);
        }
        editor.playback().heldPoint().ifPresent(held -> {
            overlay.spring(held, pointer.at(), Palette.WHITE);
            overlay.dot(held, 4, Palette.WHITE);
            overlay.dot(pointer.at(), 3, Palette.WHITE);
        });
    }

    /** In a dense body a press meets some particle or spring by chance, so it stands for the body. Pins are aimed at. */
    private Selection dragged(Hit hit, Vec2 point) {
        int body = hit instanceof Hit.OnParticle particle
                        && !particle.design(start).pinned()
                ? particle.body()
                : hit instanceof Hit.OnSpring spring ? spring.a().body() : -1;
        return body >= 0 && editor.picker().isDense(body, point) ? new Hit.OnBody(body).selection(start) : pressed;
    }

    /** Says whether it can be grabbed. Pins and obstacles are moved instead. */
    private boolean grab(Hit hit, Vec2 point) {
        Playback playback = editor.playback();
        int body;
        if (hit instanceof Hit.OnParticle particle && !particle.design(start).pinned()) {
            body = particle.body();
            playback.grab(body, particle.particle());
        } else if (hit instanceof Hit.OnBody filled) {
            body = filled.body();
            playback.grab(body, point);
        } else if (hit instanceof Hit.OnSpring spring) {
            body = spring.a().body();
            playback.grab(body, point);
        } else {
            return false;
        }
        pressed = new Hit.OnBody(body).selection(start);
        return true;
    }
}
