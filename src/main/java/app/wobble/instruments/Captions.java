package app.wobble.instruments;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.render.Look;
import app.wobble.render.Palette;
import app.wobble.render.surface.Surface;
import app.wobble.render.surface.Typeset;

/** Writes the small words and numbers of instruments. Places are in pixels. */
public record Captions(Surface surface, Look look) {
    /** Points. */
    private static final double TYPE = 11.5;

    private static final double PADDING = 3;

    /** Pixels. */
    public double width(String text) {
        return Typeset.of(text).width() * TYPE * look.density();
    }

    /** With {@code share} of its width to the left of a place, which is level with its middle. */
    public void write(String text, Vec2 place, double share, int color) {
        surface.text(text, place.plus(new Vec2((0.5 - share) * width(text), 0)), TYPE * look.density(), color);
    }

    /** The same on a patch of the background, so that it can be read over anything. It stays on the surface. */
    public void tag(String text, Vec2 place, double share, int color) {
        double across = width(text) / 2 + PADDING * look.density();
        double up = (TYPE / 2 + PADDING) * look.density();
        double x = Numbers.clamp(place.x() + (0.5 - share) * width(text), across, surface.width() - across);
        double y = Numbers.clamp(place.y(), up, surface.height() - up);
        surface.rectangle(
                x - across,
                y - up,
                x + across,
                y + up,
                Palette.faded(look.theme().background(), 0.8));
        write(text, new Vec2(x, y), 0.5, color);
    }
}
