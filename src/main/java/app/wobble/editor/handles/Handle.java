package app.wobble.editor.handles;

import app.wobble.editor.Selection;
import app.wobble.geometry.Vec2;

/**
 * A point on the canvas by which something is reshaped.
 *
 * @param at m: where it is drawn
 * @param selects what is selected once it has been clicked or dragged
 */
public record Handle(Kind kind, Vec2 at, Selection selects, Drag drag) {
    public enum Kind {
        SCALE,
        TURN,
        CORNER,
        NEW_CORNER,
        RADIUS,
        STOP
    }

    /** Previews an edit, always from the scene that the drag began with. */
    public interface Drag {
        /** The pointer has come this many metres from the press. */
        void by(Vec2 offset, boolean shift);
    }
}
