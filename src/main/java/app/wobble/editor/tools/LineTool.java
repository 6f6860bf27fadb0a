package app.wobble.editor.tools;

import app.wobble.editor.Editor;
import app.wobble.editor.gestures.Gesture;
import app.wobble.editor.gestures.Overlay;
import app.wobble.editor.gestures.Pointer;
import app.wobble.geometry.Vec2;
import app.wobble.render.Palette;
import app.wobble.scene.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Adds a thin line, drawn freehand or with Shift straight. */
final class LineTool implements Tool {
    /** Points between the corners of a freehand line. Closer ones would record the shake of the hand. */
    private static final double SPACING = 14;

    private final Editor editor;
    private final List<Pointer> trail = new ArrayList<>();

    LineTool(Editor editor) {
        this.editor = editor;
    }

    @Override
    public void press(Gesture gesture) {
        trail.clear();
        trail.add(gesture.start());
    }

    @Override
    public void drag(Gesture gesture) {
        if (gesture.now().pixel().distanceTo(trail.get(trail.size() - 1).pixel()) >= SPACING) {
            trail.add(gesture.now());
        }
    }

    @Override
    public void release(Gesture gesture) {
        List<Vec2> points = points(gesture);
        if (points.size() >= 2) {
            ObstacleTool.add(editor, "line", () -> new Shape.Line(points));
        }
    }

    @Override
    public void paint(Overlay overlay, Pointer pointer, @Nullable Gesture gesture) {
        if (gesture != null) {
            overlay.path(points(gesture), Palette.ACCENT);
        }
    }

    private List<Vec2> points(Gesture gesture) {
        List<Pointer> kept = new ArrayList<>(gesture.now().shift() ? trail.subList(0, 1) : trail);
        if (gesture.now().isFarFrom(kept.get(kept.size() - 1))) {
            kept.add(gesture.now());
        }
        // Snapping can bring neighbours to one place.
        return IntStream.range(0, kept.size())
                .filter(i -> i == 0 || !kept.get(i).at().equals(kept.get(i - 1).at()))
                .mapToObj(i -> kept.get(i).at())
                .toList();
    }
}
