package app.wobble.editor.gestures;

import app.wobble.editor.Editor;
import app.wobble.geometry.Box;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;

/** The size that a gesture gives to what it adds. */
public final class DragSize {
    /** Points: the least size that a drag can give. */
    private static final double SMALLEST = 12;

    private DragSize() {}

    /** m: the length of a drag, or for a click the usual radius. */
    public static double radius(Editor editor, Gesture gesture, double usual) {
        return gesture.dragged()
                ? Numbers.rounded(Math.max(gesture.offset().length(), smallest(editor) / 2), 3)
                : usual;
    }

    /** The box that a drag spans, or for a click one of the usual size around it. */
    public static Box box(Editor editor, Gesture gesture, double usualWidth, double usualHeight) {
        Box box = gesture.box();
        Vec2 half = gesture.dragged()
                ? new Vec2(Math.max(box.width(), smallest(editor)), Math.max(box.height(), smallest(editor))).times(0.5)
                : new Vec2(usualWidth / 2, usualHeight / 2);
        return Box.between(box.center().minus(half), box.center().plus(half));
    }

    private static double smallest(Editor editor) {
        return SMALLEST / editor.camera().viewport().scale();
    }
}
