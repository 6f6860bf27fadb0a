package app.wobble.editor.tools;

import app.wobble.editor.Editor;
import app.wobble.editor.Selection;
import app.wobble.editor.controls.Section;
import app.wobble.editor.direction.DirectionMarks;
import app.wobble.editor.gestures.EditingMarks;
import app.wobble.editor.gestures.Gesture;
import app.wobble.editor.gestures.Overlay;
import app.wobble.editor.gestures.Pointer;
import app.wobble.geometry.Vec2;
import app.wobble.render.Look;
import app.wobble.render.Viewport;
import app.wobble.render.surface.Surface;
import app.wobble.scene.frame.Frame;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Hands the pointer and the keys to the current tool, and draws the scene with what the tool shows over it. */
public final class Toolbox {
    private final Editor editor;
    private final Map<ToolKind, Tool> tools = new EnumMap<>(ToolKind.class);
    private final Tool playing;
    private ToolKind kind = ToolKind.SELECT;
    private @Nullable Gesture gesture;

    /** Absent while the pointer is off the canvas. */
    private @Nullable Pointer pointer;

    public Toolbox(Editor editor) {
        this.editor = editor;
        playing = new PlayTool(editor);
        editor.beforeOpen(this::escape);
    }

    public ToolKind kind() {
        return kind;
    }

    public Ruler ruler() {
        return (Ruler) tool(ToolKind.RULER);
    }

    public void choose(ToolKind chosen) {
        interrupt();
        editor.playMode().end();
        tool().finish();
        kind = chosen;
        tool().activate();
        editor.changed();
    }

    /** The options of each tool that has some. Only those of the current tool are relevant. */
    public List<Section> sections() {
        return Arrays.stream(ToolKind.values())
                .map(each -> new Section(
                        each.title(),
                        () -> "tool",
                        () -> kind == each,
                        tool(each).options()))
                .filter(section -> !section.controls().isEmpty())
                .toList();
    }

    /** The main button goes down at a point of the canvas. */
    public void press(Vec2 pixel, boolean shift) {
        interrupt();
        editor.commit();
        editor.playback().catchUp();
        Pointer pressed = track(pixel, shift);
        gesture = new Gesture(pressed, pressed, false);
        tool().press(gesture);
        editor.changed();
    }

    /** The pointer moves, with or without the button. */
    public void move(Vec2 pixel, boolean shift) {
        Pointer moved = track(pixel, shift);
        editor.playMode().point(moved.at());
        if (gesture != null) {
            gesture = gesture.movedTo(moved);
            tool().drag(gesture);
        }
        editor.changed();
    }

    public void release(Vec2 pixel, boolean shift) {
        move(pixel, shift);
        Gesture ended = gesture;
        gesture = null;
        if (ended != null) {
            tool().release(ended);
            editor.changed();
        }
    }

    /** Where the pointer is in the scene, unless it is off the canvas. */
    public Optional<Vec2> pointerPlace() {
        return Optional.ofNullable(pointer)
                .map(now -> editor.camera().viewport().toWorld(now.pixel()));
    }

    public void leave() {
        pointer = gesture == null ? null : pointer;
        editor.playMode().point(pointerPlace().orElse(null));
        editor.changed();
    }

    /** Esc: cancels what is under way, or else clears the selection. */
    public void escape() {
        boolean dragging = gesture != null;
        gesture = null;
        if (!tool().cancel() && !dragging) {
            editor.select(Selection.NONE);
        }
        editor.changed();
    }

    /** Begins play mode, or ends it. */
    public void togglePlayMode() {
        finish();
        if (editor.playMode().isOn()) {
            editor.playMode().end();
        } else {
            editor.playMode().begin();
        }
    }

    /** Enter: completes what is under way. */
    public void finish() {
        interrupt();
        tool().finish();
        editor.changed();
    }

    /** Cancels a drag, as is needed before any command that changes the scene under it. */
    public void interrupt() {
        if (gesture != null) {
            escape();
        }
    }

    /** Draws on a surface that has {@code density} pixels to a point. */
    public void paint(Surface surface, double density) {
        Frame frame = editor.playback().shown();
        editor.playMode().frame(frame);
        Viewport viewport = editor.camera().viewport().magnified(density);
        Look look = editor.look().withDensity(density);
        editor.paint(surface, viewport, look, frame);
        Overlay overlay = new Overlay(surface, viewport, look, frame);
        if (!editor.playMode().isOn()) {
            DirectionMarks.paint(overlay, editor.selection());
        }
        overlay.selection(editor.selection());
        EditingMarks marks = new EditingMarks(editor, overlay);
        marks.springs(editor.selection());
        if (editor.snapping().toGrid() && !editor.playMode().isOn()) {
            marks.grid(editor.snapping().step());
        }
        tool().paintAlways(overlay);
        if (pointer != null) {
            Pointer now = track(pointer.pixel(), pointer.shift());
            tool().paint(overlay, now, gesture);
            if (!now.at().equals(editor.camera().viewport().toWorld(now.pixel()))) {
                marks.snapped(now.at());
            }
        }
    }

    private Pointer track(Vec2 pixel, boolean shift) {
        Vec2 at = editor.camera().viewport().toWorld(pixel);
        pointer = new Pointer(tool().snaps() ? editor.snapping().snapped(at) : at, pixel, shift);
        return pointer;
    }

    private Tool tool() {
        return editor.playMode().isOn() ? playing : tool(kind);
    }

    private Tool tool(ToolKind which) {
        return tools.computeIfAbsent(which, each -> each.create(editor));
    }
}
