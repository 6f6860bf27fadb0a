package app.wobble.editor.gestures;

import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;

/**
 * A press of the main button, and where the pointer is since.
 *
 * @param dragged whether it has ever left the place of the press; if not, this is a click
 */
public record Gesture(Pointer start, Pointer now, boolean dragged) {
    public Gesture movedTo(Pointer pointer) {
        return new Gesture(start, pointer, dragged || pointer.isFarFrom(start));
    }

    public Vec2 from() {
        return start.at();
    }

    public Vec2 to() {
        return now.at();
    }

    /** m from the press to now. */
    public Vec2 offset() {
        return to().minus(from());
    }

    public Box box() {
        return Box.between(from(), to());
    }
}
