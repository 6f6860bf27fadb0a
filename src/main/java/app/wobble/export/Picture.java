package app.wobble.export;

import app.wobble.geometry.Box;
import app.wobble.render.Framing;
import app.wobble.render.Look;
import app.wobble.render.ScenePainter;
import app.wobble.render.Theme;
import app.wobble.render.Viewport;
import app.wobble.render.surface.RasterSurface;
import app.wobble.render.surface.Surface;
import app.wobble.scene.Rgba;
import app.wobble.scene.frame.Frame;
import org.jspecify.annotations.Nullable;

/**
 * How to draw a frame for a file.
 *
 * @param size in pixels
 * @param region m: shown whole and centred, with more around it where the picture's proportions differ
 * @param follows whether the region travels with the body that the scene's view follows
 * @param look what is drawn, and on what
 * @param backdrop an opaque colour that takes the place of the background, the grid and the walls
 */
public record Picture(
        PictureSize size,
        Box region,
        boolean follows,
        Look look,
        @Nullable Rgba backdrop) {
    public Viewport viewport(Frame frame) {
        return Viewport.fitting(follows ? Framing.following(region, frame) : region, size.width(), size.height());
    }

    public void paint(Frame frame, Surface surface) {
        Viewport viewport = viewport(frame);
        if (backdrop == null) {
            new ScenePainter(surface, viewport, look).paint(frame);
        } else {
            surface.clear(backdrop.argb());
            new ScenePainter(surface, viewport, look.withTheme(themeOn(backdrop.argb()))).paintContents(frame);
        }
    }

    public RasterSurface blankSurface() {
        return new RasterSurface(size.width(), size.height());
    }

    /** The same picture with fewer pixels, and lines that are thinner to match. */
    public Picture reducedTo(int width, int height) {
        double factor = Math.min(1, Math.min((double) width / size.width(), (double) height / size.height()));
        PictureSize reduced = new PictureSize((int) Math.max(1, Math.round(size.width() * factor)), (int)
                Math.max(1, Math.round(size.height() * factor)));
        return new Picture(reduced, region, follows, look.withDensity(look.density() * factor), backdrop);
    }

    public static Theme themeOn(int color) {
        double brightness = 0.21 * (color >> 16 & 255) + 0.72 * (color >> 8 & 255) + 0.07 * (color & 255);
        return brightness < 128 ? Theme.DARK : Theme.LIGHT;
    }
}
