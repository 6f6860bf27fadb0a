package app.wobble.editor.tools;

import app.wobble.editor.Editor;
import app.wobble.editor.Hit;
import app.wobble.editor.Selection;
import app.wobble.editor.arrange.Extent;
import app.wobble.editor.arrange.Transform;
import app.wobble.editor.arrange.Transformed;
import app.wobble.editor.gestures.Aim;
import app.wobble.editor.gestures.EditingMarks;
import app.wobble.editor.gestures.Gesture;
import app.wobble.editor.gestures.Overlay;
import app.wobble.editor.gestures.Pointer;
import app.wobble.editor.handles.Handle;
import app.wobble.editor.handles.Handles;
import app.wobble.editor.handles.Wall;
import app.wobble.geometry.Vec2;
import app.wobble.render.Palette;
import app.wobble.scene.frame.Frame;
import java.util.Comparator;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Selects, and drags: a drag is a temporary grab while the scene plays, and a move while it is paused. It also works
 * the selection's handles and the walls.
 */
final class SelectTool implements Tool {
    private enum Mode {
        IDLE,
        BOXING,
        GRABBING,
        EDITING
    }

    private final Editor editor;
    private final Aim aim;
    private Mode mode = Mode.IDLE;

    /** The selection and the frame when the press came. Drags are worked out from them. */
    private Selection before = Selection.NONE;

    private Frame start;

    /** What a click selects, and the edit that a drag previews. */
    private Selection pressed = Selection.NONE;

    private Consumer<Gesture> edit = gesture -> {};
    private @Nullable Handle handle;
    private @Nullable Wall wall;

    SelectTool(Editor editor) {
        this.editor = editor;
        aim = new Aim(editor);
        start = editor.frame();
    }

    /** It snaps what it moves, not the pointer. */
    @Override
    public boolean snaps() {
        return false;
    }

    @Override
    public void press(Gesture gesture) {
        before = editor.selection();
        start = editor.frame();
        Vec2 point = gesture.from();
        Handles handles = Handles.of(editor);
        Hit hit = editor.picker().anything(point).orElse(null);
        // A zone may fill the view, so a drag within one still selects a box unless it has been clicked.
        Selection around = editor.picker()
                .zoneAround(point)
                .map(zone -> zone.selection(start))
                .orElse(Selection.NONE);
        pressed = hit == null ? around : aim.clicked(hit, gesture.start()).selection(start);
        handle = handles.at(point).orElse(null);
        wall = handle == null && hit == null ? Wall.at(editor, point).orElse(null) : null;
        mode = Mode.EDITING;
        if (handle != null) {
            takeHandle(handle);
        } else if (wall != null) {
            Wall held = wall;
            edit = drag -> held.drag(editor, point, drag.offset());
        } else if (hit == null && (handles.isOnOutline(point) || (!around.isEmpty() && before.covers(around)))) {
            takeToMove(before, point);
        } else if (hit == null) {
            mode = Mode.BOXING;
        } else if (editor.playback().playing() && grab(hit, point)) {
            mode = Mode.GRABBING;
        } else {
            takeToMove(
                    isSelected(hit) && !editor.playback().playing() ? before : aim.dragged(hit, point, start), point);
        }
    }

    @Override
    public void drag(Gesture gesture) {
        if (mode == Mode.GRABBING) {
            editor.playback().dragTo(gesture.to());
        } else if (mode == Mode.BOXING && gesture.dragged()) {
            Selection boxed = Selection.within(editor.frame(), gesture.box());
            editor.select(gesture.start().shift() ? before.plus(boxed) : boxed);
        } else if (mode == Mode.EDITING && gesture.dragged()) {
            edit.accept(gesture);
        }
    }

    @Override
    public void release(Gesture gesture) {
        Handle held = handle;
        if (held != null && !gesture.dragged() && held.kind() == Handle.Kind.NEW_CORNER) {
            held.drag().by(Vec2.ZERO, false);
        }
        boolean edited = !editor.scene().equals(editor.document().committed());
        editor.playback().release();
        editor.commit();
        if (held != null && (edited || held.kind() == Handle.Kind.CORNER)) {
            editor.select(held.selects());
        } else if (!gesture.dragged()) {
            editor.select(gesture.start().shift() ? before.toggled(pressed) : held == null ? pressed : before);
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
    public void paintAlways(Overlay overlay) {
        if (mode != Mode.BOXING) {
            new EditingMarks(editor, overlay).handles(Handles.of(editor));
        }
    }

    @Override
    public void paint(Overlay overlay, Pointer pointer, @Nullable Gesture gesture) {
        if (gesture == null) {
            paintHover(overlay, pointer);
        } else if (mode == Mode.BOXING && gesture.dragged()) {
            overlay.box(gesture.box(), Palette.ACCENT);
        } else if (wall != null) {
            new EditingMarks(editor, overlay).wall(wall, pointer.at());
        }
        Grabbing.paint(editor, overlay, pointer);
    }

    private void paintHover(Overlay overlay, Pointer pointer) {
        EditingMarks marks = new EditingMarks(editor, overlay);
        Optional<Handle> hovered = Handles.of(editor).at(pointer.at());
        if (hovered.isPresent()) {
            marks.handle(hovered.get(), true);
            return;
        }
        editor.picker()
                .anything(pointer.at())
                .map(hit -> aim.clicked(hit, pointer))
                .ifPresentOrElse(
                        hit -> overlay.highlight(hit, hit instanceof Hit.OnParticle ? Palette.WHITE : Overlay.FAINT),
                        () -> Wall.at(editor, pointer.at()).ifPresent(side -> marks.wall(side, pointer.at())));
    }

    private void takeHandle(Handle held) {
        edit = drag -> held.drag().by(drag.offset(), drag.now().shift());
    }

    /** The particle or corner nearest to the press is the one that snaps. */
    private void takeToMove(Selection moved, Vec2 point) {
        Vec2 lead = Extent.points(start, moved).stream()
                .min(Comparator.comparingDouble(point::distanceTo))
                .orElse(point);
        edit = drag -> {
            Vec2 free = lead.plus(drag.offset());
            Vec2 snapped = editor.snapping().snapped(free, moved.particlesAndEnds());
            editor.select(moved.withoutCorner());
            new Transformed(start, moved, Transform.move(snapped.equals(free) ? drag.offset() : snapped.minus(lead)))
                    .preview(editor, "Move");
        };
    }

    private boolean isSelected(Hit hit) {
        Selection own = hit.selection(start);
        return before.covers(own) || own.springs().stream().anyMatch(before::has);
    }

    /** Says whether it can be grabbed. Pins and obstacles are moved instead. */
    private boolean grab(Hit hit, Vec2 point) {
        OptionalInt body = Grabbing.take(editor, hit, point);
        body.ifPresent(index -> pressed = new Hit.OnBody(index).selection(start));
        return body.isPresent();
    }
}
