package app.wobble.editor.tools;

import app.wobble.editor.Editor;
import app.wobble.editor.Selection;
import app.wobble.editor.controls.Control;
import app.wobble.editor.controls.Scale;
import app.wobble.editor.controls.Setting;
import app.wobble.editor.drawing.Drawings;
import app.wobble.editor.gestures.Gesture;
import app.wobble.editor.gestures.Overlay;
import app.wobble.editor.gestures.Pointer;
import app.wobble.generate.BodyKind;
import app.wobble.generate.Jelly;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.render.Palette;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws an outline freehand, by corners or both, and fills it with jelly. With Shift it cuts the outline out. */
final class PenTool implements Tool {
    /** Points within which the pointer is on a corner that is already there. */
    private static final double SNAP = 9;

    /** Points between the samples of a stroke. */
    private static final double SPACING = 6;

    /** Radians. A stroke that turns by less at a sample is shaking, and by more has a corner. */
    private static final double SHAKE = Math.toRadians(50);

    private final Editor editor;
    private final Setting<Double> meshSize = new Setting<>(Jelly.DEFAULT.meshSize());
    private final Setting<BodyKind> kind = new Setting<>(BodyKind.SOLID);
    private final List<Vec2> outline = new ArrayList<>();
    private final List<Vec2> stroke = new ArrayList<>();
    private boolean cutting;

    PenTool(Editor editor) {
        this.editor = editor;
    }

    @Override
    public void press(Gesture gesture) {
        cutting = gesture.start().shift() || (cutting && !outline.isEmpty());
        if (cutting) {
            // Or the body would move away from under the pen.
            editor.setPlaying(false);
        }
        stroke.clear();
        stroke.add(gesture.from());
    }

    /** Corners snap, but a stroke follows the hand. */
    @Override
    public void drag(Gesture gesture) {
        Vec2 hand = editor.camera().viewport().toWorld(gesture.now().pixel());
        if (editor.camera().pointsBetween(stroke.get(stroke.size() - 1), hand) >= SPACING) {
            stroke.add(hand);
        }
    }

    /** A first stroke closes as it ends. After a click, the outline stays open until it returns to its start. */
    @Override
    public void release(Gesture gesture) {
        cutting |= gesture.now().shift();
        // A click that slips by a few points is still a corner.
        boolean stroked = stroke.size() > 3;
        boolean closing = outline.isEmpty()
                ? stroked
                : isOn(0, gesture.to()) || (!stroked && isOn(outline.size() - 1, gesture.to()));
        if (stroked) {
            outline.addAll(steadied());
        } else if (!closing) {
            outline.add(gesture.to());
        }
        stroke.clear();
        if (closing && outline.size() >= 3) {
            finish();
        }
    }

    @Override
    public void finish() {
        List<Vec2> path = List.copyOf(outline);
        double size = meshSize.get();
        if (path.size() >= 3
                && (cutting
                        ? editor.edit("Cut out", scene -> Drawings.withCutout(editor.frame(), path, size))
                        : editor.edit("Draw jelly", scene -> Drawings.withJelly(scene, path, size, kind.get())))) {
            editor.select(Selection.NONE);
        }
        cancel();
    }

    @Override
    public boolean cancel() {
        boolean underWay = !outline.isEmpty();
        outline.clear();
        stroke.clear();
        return underWay;
    }

    @Override
    public void paint(Overlay overlay, Pointer pointer, @Nullable Gesture gesture) {
        List<Vec2> path = new ArrayList<>(outline);
        path.addAll(stroke);
        int color = pointer.shift() || (cutting && !path.isEmpty()) ? Overlay.DANGER : Palette.ACCENT;
        if (path.isEmpty()) {
            overlay.circle(pointer.at(), meshSize.get() / 2, Palette.faded(color, 0.6));
            return;
        }
        boolean closing = path.size() >= 3 && editor.camera().pointsBetween(path.get(0), pointer.at()) < SNAP;
        path.add(closing ? path.get(0) : pointer.at());
        overlay.path(path, color);
        overlay.line(path.get(path.size() - 1), path.get(0), 1.5, Overlay.FAINT);
        overlay.dot(path.get(0), closing ? 6 : 4, color);
    }

    @Override
    public List<Control> options() {
        return List.of(
                new Control.Choice(
                        "Draws",
                        "An elastic solid, a mesh of springs, or one rigid piece.",
                        BodyKind.words(),
                        () -> kind.get().word(),
                        word -> kind.set(BodyKind.named(word))),
                meshSize.knob(
                        "Mesh size",
                        "The side of a cell. Thin parts and tight curves get shorter ones.",
                        Scale.logarithmic("m", 0.08, 1).accepting(1e-6, 1e6),
                        size -> size,
                        (old, size) -> size));
    }

    private List<Vec2> steadied() {
        List<Vec2> steady = new ArrayList<>(stroke);
        for (int i = 1; i + 1 < stroke.size(); i++) {
            Vec2 before = stroke.get(i - 1);
            Vec2 after = stroke.get(i + 1);
            // Samples far apart come from a quick hand, which does not shake.
            if (editor.camera().pointsBetween(before, after) < 5 * SPACING
                    && Math.abs(Polygons.turn(before, stroke.get(i), after)) < SHAKE) {
                steady.set(i, stroke.get(i).toward(before.toward(after, 0.5), 0.5));
            }
        }
        return steady;
    }

    private boolean isOn(int corner, Vec2 point) {
        return editor.camera().pointsBetween(outline.get(corner), point) < SNAP;
    }
}
