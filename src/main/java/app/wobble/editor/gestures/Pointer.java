package app.wobble.editor.gestures;

import app.wobble.geometry.Vec2;

/**
 * The pointer at one moment.
 *
 * @param at m, in the world; snapped, if the tool snaps
 * @param pixel points, on the canvas
 * @param shift whether Shift is held
 */
public record Pointer(Vec2 at, Vec2 pixel, boolean shift) {
    /** Points that the pointer may wander during a click. */
    private static final double CLICK = 5;

    public boolean isFarFrom(Pointer other) {
        return pixel.distanceTo(other.pixel) > CLICK;
    }
}
