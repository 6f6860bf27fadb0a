package app.wobble.editor.tools;

import app.wobble.editor.controls.Control;
import app.wobble.editor.gestures.Gesture;
import app.wobble.editor.gestures.Overlay;
import app.wobble.editor.gestures.Pointer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the pointer does on the canvas. After a press come any number of drags, and then a release or a cancel. */
interface Tool {
    default void activate() {}

    /** Whether its pointer is drawn to the grid and to particles. A tool that aims at what is there says no. */
    default boolean snaps() {
        return true;
    }

    default void press(Gesture gesture) {}

    default void drag(Gesture gesture) {}

    default void release(Gesture gesture) {}

    /** Esc: gives up whatever is under way, and says whether anything was. */
    default boolean cancel() {
        return false;
    }

    /** Enter, or a change of tool: completes whatever is under way. */
    default void finish() {
        cancel();
    }

    /** Draws what is under way, or what a click would do. */
    void paint(Overlay overlay, Pointer pointer, @Nullable Gesture gesture);

    /** Draws what stays when the pointer has left the canvas. */
    default void paintAlways(Overlay overlay) {}

    default List<Control> options() {
        return List.of();
    }
}
