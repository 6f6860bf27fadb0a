package app.wobble.editor.tools;

import app.wobble.editor.Editor;
import app.wobble.editor.gestures.Gesture;
import app.wobble.editor.gestures.Overlay;
import app.wobble.editor.gestures.Pointer;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.render.Palette;
import app.wobble.scene.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds a solid polygon, corner by corner. */
final class PolygonTool implements Tool {
    /** Points within which a click is on a corner that is already there. */
    private static final double SNAP = 9;

    private final Editor editor;
    private final List<Vec2> corners = new ArrayList<>();

    PolygonTool(Editor editor) {
        this.editor = editor;
    }

    /** A click on the first corner closes it, and so does a second click on the last. */
    @Override
    public void release(Gesture gesture) {
        if (corners.isEmpty() || !(isOn(0, gesture.to()) || isOn(corners.size() - 1, gesture.to()))) {
            corners.add(gesture.to());
        } else if (corners.size() >= 3) {
            finish();
        }
    }

    @Override
    public void finish() {
        if (corners.size() >= 3) {
            ObstacleTool.add(editor, "polygon", () -> new Shape.Polygon(corners));
        }
        corners.clear();
    }

    @Override
    public boolean cancel() {
        boolean underWay = !corners.isEmpty();
        corners.clear();
        return underWay;
    }

    @Override
    public void paint(Overlay overlay, Pointer pointer, @Nullable Gesture gesture) {
        if (corners.isEmpty()) {
            return;
        }
        boolean closing = isOn(0, pointer.at());
        List<Vec2> path = closing
                ? corners
                : Stream.concat(corners.stream(), Stream.of(pointer.at())).toList();
        int color = Polygons.crossesItself(path) ? Overlay.DANGER : Palette.ACCENT;
        overlay.path(path, color);
        overlay.line(path.get(path.size() - 1), path.get(0), 1.5, closing ? color : Overlay.FAINT);
        overlay.dot(corners.get(0), closing ? 6 : 4, color);
    }

    private boolean isOn(int corner, Vec2 point) {
        return editor.camera().pointsBetween(corners.get(corner), point) < SNAP;
    }
}
