package app.wobble.editor.tools;

import app.wobble.editor.Editor;
import app.wobble.editor.Selection;
import app.wobble.editor.edits.Additions;
import app.wobble.editor.gestures.DragSize;
import app.wobble.editor.gestures.Gesture;
import app.wobble.editor.gestures.Overlay;
import app.wobble.editor.gestures.Pointer;
import app.wobble.render.Palette;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Shape;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Adds an obstacle that one drag describes. */
final class ObstacleTool implements Tool {
    private final Editor editor;
    private final String kind;
    private final Function<Gesture, Shape> make;

    private ObstacleTool(Editor editor, String kind, Function<Gesture, Shape> make) {
        this.editor = editor;
        this.kind = kind;
        this.make = make;
    }

    static Tool box(Editor editor) {
        return new ObstacleTool(
                editor,
                "box",
                gesture -> new Shape.Polygon(
                        DragSize.box(editor, gesture, 2.5, 0.3).corners()));
    }

    static Tool circle(Editor editor) {
        return new ObstacleTool(
                editor, "circle", gesture -> new Shape.Circle(gesture.from(), DragSize.radius(editor, gesture, 0.5)));
    }

    /** Adds it and selects it, which brings up its controls. Says whether it was allowed. */
    static boolean add(Editor editor, String kind, Supplier<Shape> shape) {
        boolean added =
                editor.edit("Add " + kind + " obstacle", scene -> Additions.withObstacle(scene, kind, shape.get()));
        if (added) {
            List<Obstacle> obstacles = editor.scene().obstacles();
            editor.select(Selection.of(obstacles.get(obstacles.size() - 1)));
        }
        return added;
    }

    @Override
    public void release(Gesture gesture) {
        add(editor, kind, () -> make.apply(gesture));
    }

    @Override
    public void paint(Overlay overlay, Pointer pointer, @Nullable Gesture gesture) {
        if (gesture != null) {
            overlay.shape(make.apply(gesture), Palette.ACCENT);
        }
    }
}
