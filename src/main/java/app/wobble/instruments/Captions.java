package app.wobble.instruments;

import app.wobble.geometry.Box;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.render.Look;
import app.wobble.render.Palette;
import app.wobble.render.surface.Surface;
import app.wobble.render.surface.Typeset;
import java.util.ArrayList;
import java.util.List;

/** Writes the small words and numbers of instruments. Places are in pixels. */
public final class Captions {
    /** Points. */
    private static final double TYPE = 11.5;

    private static final double PADDING = 3;

    private final Surface surface;
    private final Look look;
    private final List<Box> tagged = new ArrayList<>();

    public Captions(Surface surface, Look look) {
        this.surface = surface;
        this.look = look;
    }

    /** Pixels. */
    public double width(String text) {
        return Typeset.of(text).width() * TYPE * look.density();
    }

    /** As much of the end of a text as fits into so many pixels. */
    public String endOf(String text, double room) {
        String shown = text;
        for (int cut = text.length() - (int) (text.length() * room / width(text));
                cut < text.length() && width(shown) > room;
                cut++) {
            shown = "…" + text.substring(cut);
        }
        return shown;
    }

    /** With {@code share} of its width to the left of a place, which is level with its middle. */
    public void write(String text, Vec2 place, double share, int color) {
        surface.text(text, place.plus(new Vec2((0.5 - share) * width(text), 0)), TYPE * look.density(), color);
    }

    /** The same on a patch of the background, so that it can be read over anything. It stays on the surface, and goes below a tag that is in its way. */
    public void tag(String text, Vec2 place, double share, int color) {
        double across = width(text) / 2 + PADDING * look.density();
        double up = (TYPE / 2 + PADDING) * look.density();
        double x = Numbers.clamp(place.x() + (0.5 - share) * width(text), across, surface.width() - across);
        double y = Numbers.clamp(place.y(), up, surface.height() - up);
        for (int tries = 0; tries < tagged.size(); tries++) {
            for (Box other : tagged) {
                if (other.left() < x + across
                        && x - across < other.right()
                        && Math.abs(other.center().y() - y) < 1.6 * up) {
                    y = other.center().y() + 1.7 * up;
                }
            }
        }
        tagged.add(new Box(x - across, y - up, x + across, y + up));
        surface.rectangle(
                x - across,
                y - up,
                x + across,
                y + up,
                Palette.faded(look.theme().background(), 0.8));
        write(text, new Vec2(x, y), 0.5, color);
    }
}
